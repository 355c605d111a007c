import { useState } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import type { Language } from "../protocol";
import { go, href } from "../route";
import { useSession } from "../session";
import { Library } from "../source/library";
import type { Demo } from "../source/source";
import { language, LANGUAGES, say } from "../words";
import { Help } from "./Help";
import { Picker } from "./Picker";

interface Props {
  demo?: Demo;
  setLanguage(language: Language): void;
  setDark(isDark: boolean): void;
}

export function Header({ demo, setLanguage, setDark }: Props) {
  const { source, route, isDark } = useSession();
  const [isHelping, help] = useState(false);
  const { demos } = source;
  const count = source instanceof Library ? source.count : 0;
  const isOpen = count > 0;
  return (
    <header class="top">
      <b class="brand">kzdem</b>
      <div class="files">
        {demo && demos.length === 1 && <span class="file">{demo.name}</span>}
        {demo && demos.length > 1 && (
          <select
            class="file"
            aria-label={say("web-demo")}
            value={demo.key}
            onChange={(event) => go({ demo: event.currentTarget.value })}
          >
            {demos.map(({ name, key }) => (
              <option value={key}>{name}</option>
            ))}
          </select>
        )}
        {isOpen && route.view !== "demos" && (
          <a class="quiet" href={href({ view: "demos" })}>
            {say("web-all-demos", { count })}
          </a>
        )}
        {isOpen && <Picker class="quiet" label={say("web-add-files")} />}
      </div>
      <select
        id="language"
        aria-label={say("web-language")}
        value={language()}
        onChange={(event) => setLanguage(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([code, { name, tag }]) => (
          <option value={code} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <IconButton
        icon="theme"
        label={isDark ? say("web-light") : say("web-dark")}
        onClick={() => setDark(!isDark)}
      />
      <IconButton icon="help" label={say("web-help")} onClick={() => help(true)} />
      {isHelping && <Help onClose={() => help(false)} />}
    </header>
  );
}
