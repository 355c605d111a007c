import { canCopy, copy, save } from "../saving";
import { useSession } from "../session";
import { say } from "../words";
import { IconButton } from "./Icon";

export function CopyButton({ draw }: { draw(): Promise<Blob> }) {
  const { announce } = useSession();
  const onCopy = () =>
    copy(draw()).then(
      () => announce(say("web-copied")),
      () => announce(say("web-not-copied")),
    );
  return canCopy() ? <IconButton icon="copy" label={say("web-copy-picture")} onClick={onCopy} /> : null;
}

/** Saves or copies a picture as PNG. */
export function PictureButtons({ name, draw }: { name: string; draw(): Promise<Blob> }) {
  return (
    <>
      <CopyButton draw={draw} />
      <IconButton
        icon="save"
        label={say("web-save-picture")}
        onClick={async () => save(await draw(), `${name}.png`)}
      />
    </>
  );
}
