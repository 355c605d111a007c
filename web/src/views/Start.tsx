// The page before it has a demo.
import { type Library, MAX_FILE_MIB } from "../source/library";
import { say } from "../words";
import { EXAMPLES, openExample } from "./opening";
import { Picker } from "./Picker";

export function Start({ library }: { library: Library }) {
  return (
    <main class="start">
      <svg class="arcs" viewBox="0 0 360 110" aria-hidden="true">
        <path class="floor" d="M0 100h62M252 100h108" />
        <path class="best" d="M50 96Q190-72 330 96" />
        <path class="own" d="M50 96Q165-56 280 96" />
      </svg>
      <h1>{say("web-headline")}</h1>
      <p class="pitch">{say("web-pitch")}</p>
      <div class="dropzone">
        <p>{say("web-drop-here")}</p>
        <div>
          <Picker class="button primary" label={say("web-choose-files")} />
          <Picker class="button folder" label={say("web-choose-folder")} isFolder />
        </div>
        <small>{say("web-accepted", { mib: MAX_FILE_MIB })}</small>
      </div>
      <div class="examples" role="group" aria-label={say("web-examples")}>
        <span>{say("web-examples")}</span>
        {EXAMPLES.map((name, at) => (
          <button
            class="button"
            id={at === 0 ? "try" : `try-${name}`}
            onClick={() => openExample(library, name)}
          >
            {say("web-example", { name })}
          </button>
        ))}
      </div>
      <p class="aside">{say("web-private")}</p>
      <p class="aside">{say("web-how-to-record")}</p>
    </main>
  );
}
