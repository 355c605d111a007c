import { useRef } from "preact/hooks";
import { useSession } from "../session";
import { picked } from "../source/given";
import type { Library } from "../source/library";
import { say } from "../words";
import { open } from "./opening";

/** A button that asks for files or for a folder. */
export function Picker({
  label,
  class: kind,
  isFolder,
}: {
  label: string;
  class: string;
  isFolder?: boolean;
}) {
  const { source, announce } = useSession();
  const input = useRef<HTMLInputElement>(null);
  const take = () => {
    const files = picked(input.current!.files!);
    // The same file can then be chosen again.
    input.current!.value = "";
    if (files.length === 0) announce(say("web-nothing-found"));
    open(source as Library, files);
  };
  return (
    <>
      <button class={kind} onClick={() => input.current!.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={take}
        {...(isFolder && { webkitdirectory: true })}
      />
    </>
  );
}
