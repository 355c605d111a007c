// What is shown, kept in the address so that Back and Reload return to it.
import { useEffect, useState } from "preact/hooks";
import type { Stretch } from "./protocol";

export interface Route {
  demo?: string;
  view?: "run" | "practice" | "race" | "details" | "demos";
  part?: string;
  objective?: string;
  other?: string;
  /** The indices of a stretch that was chosen in a table. */
  show?: string;
  /** The index of the frame that is held, and the stretch that is zoomed to. */
  at?: string;
  zoom?: string;
  camera?: string;
  rate?: string;
  ghost?: string;
  /** If it is there, the replay starts to play. It is then taken out. */
  play?: string;
}

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function href(route: Route): string {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value !== undefined))}`;
}

/** Browsers limit how often the address may change. */
const NOTE_MS = 150;

export function go(route: Route) {
  location.hash = href(route);
}

/** Changes the address with no step in the history, and nothing is drawn again. */
export function amend(change: Route) {
  history.replaceState(history.state, "", href({ ...currentRoute(), ...change }));
}

/** Changes the address with no step in the history, and shows what it then names. */
export function revise(change: Route) {
  amend(change);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** `soon` has `note` called once things are still, or before a click or a choice can lead elsewhere. */
export function noting(note: () => void): { soon(): void; stop(): void } {
  let timer = 0;
  const drop = () => void (timer = (clearTimeout(timer), 0));
  const now = () => timer && (drop(), note());
  const leaving = new AbortController();
  const options = { capture: true, signal: leaving.signal };
  for (const type of ["click", "change", "drop"]) addEventListener(type, now, options);
  // The address is then another page's.
  addEventListener("popstate", drop, options);
  return {
    soon: () => void (timer = (drop(), window.setTimeout(now, NOTE_MS))),
    stop: () => (drop(), leaving.abort()),
  };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = () => setRoute(currentRoute());
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return route;
}

/** The stretch that `text` names, as far as it lies in `within`. */
export function stretchIn(text: string | undefined, within: Stretch): Stretch | undefined {
  const [from, to] = (text ?? "").split("-").map((end) => parseInt(end));
  const stretch: Stretch = [Math.max(from, within[0]), Math.min(to, within[1])];
  return stretch[0] < stretch[1] ? stretch : undefined;
}
