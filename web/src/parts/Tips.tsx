import { say } from "../words";
import { Icon } from "./Icon";

/** Each plays its own line beside the player's. */
export function Tips({
  tips,
  chosen,
  watch,
}: {
  tips: { text: string }[];
  chosen?: number;
  watch(at: number): void;
}) {
  return (
    <ol class="tips">
      {tips.map(({ text }, at) => (
        <li>
          <button aria-pressed={at === chosen} onClick={() => watch(at)}>
            <span class="number">{at + 1}</span>
            <span class="text">{text}</span>
            <span class="watch">
              <Icon icon="play" />
              {say("web-watch")}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
