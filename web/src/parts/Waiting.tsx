import type { Topic } from "../protocol";
import { type Asked, useSession } from "../session";
import { Stopped } from "../source/engine";
import { Library } from "../source/library";
import type { Demo } from "../source/source";
import { language, say } from "../words";

interface Props {
  asked: Omit<Asked<Topic>, "value">;
  label?: string;
  /** The demo whose search the user may stop. */
  searched?: Demo;
}

/** Stands in for an answer that is on its way, or that cannot be had. */
export function Waiting({ asked, label = say("web-working"), searched }: Props) {
  const { source } = useSession();
  if (asked.refusal) {
    return (
      <p class="refusal">
        {asked.refusal.said[language()]}
        {asked.refusal instanceof Stopped && <button onClick={asked.again}>{say("web-again")}</button>}
      </p>
    );
  }
  if (!asked.isPending) return null;
  return (
    <p class="waiting" role="status">
      <i class="spinner" />
      {label}
      {searched && source instanceof Library && (
        <button onClick={() => source.stopSearching(searched)}>{say("web-cancel")}</button>
      )}
    </p>
  );
}
