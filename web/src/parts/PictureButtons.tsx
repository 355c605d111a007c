import { copy, save } from "../saving";
import { useSession } from "../session";
import { say } from "../words";
import { IconButton } from "./Icon";

/** Saves or copies a picture as PNG. */
export function PictureButtons({ name, draw }: { name: string; draw(): Promise<Blob> }) {
  const { announce } = useSession();
  const onCopy = () =>
    copy(draw()).then(
      () => announce(say("web-copied")),
      () => announce(say("web-not-copied")),
    );
  return (
    <>
      <IconButton icon="copy" label={say("web-copy-picture")} onClick={onCopy} />
      <IconButton
        icon="save"
        label={say("web-save-picture")}
        onClick={async () => save(await draw(), `${name}.png`)}
      />
    </>
  );
}
