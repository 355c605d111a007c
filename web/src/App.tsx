// The whole viewer: its language and theme, and which screen the address names.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Waiting } from "./parts/Waiting";
import { recall, remember } from "./preferences";
import type { Language } from "./protocol";
import { useRoute } from "./route";
import { SessionContext, useAnswer } from "./session";
import { useSignal } from "./signal";
import { Library } from "./source/library";
import type { Demo, Source } from "./source/source";
import { DemoScreen } from "./views/DemoScreen";
import { Header } from "./views/Header";
import { Intake } from "./views/Intake";
import { Sheet } from "./views/Sheet";
import { Start } from "./views/Start";
import { language, speak } from "./words";

const ANNOUNCEMENT_MS = 5000;

function useDark(): [boolean, (isDark: boolean) => void] {
  const [chosen, choose] = useState(recall("theme"));
  const [system] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [, redraw] = useState(system.matches);
  useEffect(() => void (system.onchange = () => redraw(system.matches)), []);
  const isDark = chosen ? chosen === "dark" : system.matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  const setDark = (isDark: boolean) => {
    remember("theme", isDark ? "dark" : "light");
    choose(isDark ? "dark" : "light");
  };
  return [isDark, setDark];
}

export function App({ source }: { source: Source }) {
  useSignal(source);
  const route = useRoute();
  const [isDark, setDark] = useDark();
  const [, redraw] = useState(language());
  const [announcement, announce] = useState("");
  const setLanguage = (chosen: Language) => (speak(chosen), remember("language", chosen), redraw(chosen));
  useEffect(() => {
    const timer = setTimeout(() => announce(""), ANNOUNCEMENT_MS);
    return () => clearTimeout(timer);
  }, [announcement]);
  useLayoutEffect(() => scrollTo(0, 0), [route.demo, route.view, route.part]);
  useEffect(() => {
    if (route.show) document.querySelector(".viewport")?.scrollIntoView({ block: "nearest" });
  }, [route.show]);

  const library = source instanceof Library ? source : null;
  const isSheet = library && route.view === "demos" && source.demos.length + source.failures.length > 0;
  const named = source.demos.find(({ name }) => name === route.demo);
  // While files are read, the one that the address names may yet come.
  const demo = isSheet ? undefined : (named ?? (library?.progress ? undefined : source.demos.at(0)));
  return (
    <SessionContext.Provider value={{ source, route, isDark, announce }}>
      <Header demo={demo} setLanguage={setLanguage} setDark={setDark} />
      {library && <Intake library={library} />}
      {isSheet ? <Sheet library={library} /> : demo ? <Opened demo={demo} /> : <Start library={library!} />}
      <div class="announcement" role="status">
        {announcement && <p>{announcement}</p>}
      </div>
    </SessionContext.Provider>
  );
}

function Opened({ demo }: { demo: Demo }) {
  const summary = useAnswer({ ask: "summary", demo: demo.id });
  useEffect(
    () => void (document.title = [summary.value?.title, "kzdem"].filter(Boolean).join(" - ")),
    [summary.value],
  );
  if (summary.value) return <DemoScreen demo={demo} summary={summary.value} />;
  return (
    <main class="page">
      <Waiting asked={summary} />
    </main>
  );
}
