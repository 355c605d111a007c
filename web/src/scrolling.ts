// Keeps the reader's place: through Back and Reload, and while what they were reading is worked out again.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { noting, type Route } from "./route";

/** Keeps the page long enough to be scrolled this far, whatever it holds for the moment. */
function reserve(top: number) {
  const { clientHeight } = document.documentElement;
  document.body.style.setProperty("--reach", top > 0 ? `${Math.floor(top) + clientHeight}px` : "0px");
}

export function useScrollMemory(route: Route) {
  const page = JSON.stringify([route.demo, route.view, route.part]);
  const last = useRef(page);
  useLayoutEffect(() => {
    const top: number | undefined = history.state?.scroll ?? (last.current === page ? undefined : 0);
    last.current = page;
    if (top === undefined) return;
    reserve(top);
    scrollTo(0, top);
  }, [route]);

  useEffect(() => {
    history.scrollRestoration = "manual";
    const note = noting(() => history.replaceState({ ...history.state, scroll: scrollY }, ""));
    const moved = () => {
      reserve(scrollY);
      note.soon();
    };
    const leaving = new AbortController();
    addEventListener("scroll", moved, { signal: leaving.signal });
    addEventListener("hashchange", note.soon, { signal: leaving.signal });
    return () => [note.stop, () => leaving.abort()].forEach((end) => end());
  }, []);
}
