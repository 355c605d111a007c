// The whole viewer: its language and theme, and which screen the address names.
import { useEffect, useState } from "preact/hooks";
import { Waiting } from "./parts/Waiting";
import { recall, remember } from "./preferences";
import type { Language } from "./protocol";
import { type Route, useRoute } from "./route";
import { useScrollMemory } from "./scrolling";
import { SessionContext, useAnswer } from "./session";
import { useSignal } from "./signal";
import type { Keeper } from "./source/kept";
import { Library } from "./source/library";
import { type Demo, named, type Source } from "./source/source";
import { DemoScreen } from "./views/DemoScreen";
import { Gone } from "./views/Gone";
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

/** The demo that the address names, or the key of one that it names in vain. */
function sought(source: Source, route: Route): { demo?: Demo; gone?: string } {
  if (route.demo === undefined) return source instanceof Library ? {} : { demo: source.demos[0] };
  const demo = named(source.demos, route.demo);
  if (!demo) return { gone: route.demo };
  return route.other === undefined || named(source.rivalsOf(demo), route.other)
    ? { demo }
    : { gone: route.other };
}

export function App({ source, keeper }: { source: Source; keeper?: Keeper }) {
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
  useScrollMemory(route);

  const library = source instanceof Library ? source : null;
  const isSheet = library && route.view === "demos" && library.demos.length + library.lacking.length > 0;
  const { demo, gone } = isSheet ? {} : sought(source, route);
  const isReading = library !== null && (library.progress !== null || !keeper?.isRestored);
  useEffect(() => {
    if (!library || isReading) return;
    const shown = [route.demo, route.other].flatMap((key) => named(library.demos, key) ?? []);
    const count = library.demos.length;
    keeper?.keep(shown).then(() => (document.documentElement.dataset.kept = String(count)));
  }, [isReading, source.demos, route.demo, route.other]);
  useEffect(() => void (demo || (document.title = "kzdem")), [demo]);

  const screen = () => {
    if (isSheet) return <Sheet library={library} keeper={keeper!} />;
    if (demo) return <Opened demo={demo} />;
    // While files are read, the one that the address names may yet come.
    if (isReading && (gone ?? route.view) !== undefined) return <main class="page" />;
    return gone === undefined ? <Start library={library!} /> : <Gone wanted={gone} />;
  };
  return (
    <SessionContext.Provider value={{ source, route, isDark, announce }}>
      <Header demo={demo} setLanguage={setLanguage} setDark={setDark} />
      {library && <Intake library={library} />}
      {screen()}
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
  if (summary.value) return <DemoScreen key={demo.id} demo={demo} summary={summary.value} />;
  return (
    <main class="page">
      <Waiting asked={summary} />
    </main>
  );
}
