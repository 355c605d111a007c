// The replay's keys, which work wherever the focus does not need them.
import { CAMERAS, type Playback, RATES, clamp } from "./playback";

function actionOf(event: KeyboardEvent, playback: Playback) {
  const frames = event.shiftKey ? 10 : 1;
  const faster = (steps: number) =>
    playback.setRate(RATES[clamp(RATES.indexOf(playback.rate) + steps, 0, RATES.length - 1)]);
  // By their place on the keyboard, so that they work in a Russian layout too.
  const actions: Record<string, () => void> = {
    Space: playback.toggle,
    ArrowLeft: () => playback.step(-frames),
    ArrowRight: () => playback.step(frames),
    BracketLeft: () => faster(-1),
    BracketRight: () => faster(1),
    Equal: () => playback.zoomBy(0.5),
    Minus: () => playback.zoomBy(2),
    Digit0: () => playback.zoomBy(Infinity),
    KeyC: () => playback.setCamera(CAMERAS[(CAMERAS.indexOf(playback.camera) + 1) % CAMERAS.length]),
  };
  return actions[event.code.replace("NumpadAdd", "Equal").replace("NumpadSubtract", "Minus")];
}

/** A control that was reached with Tab keeps the keys that work it. One that was clicked does not. */
const OWNERS = { Space: "button, summary, select, [type=checkbox]", others: "select" };

let isPointing = false;
addEventListener("pointerdown", () => (isPointing = true), true);
addEventListener("keydown", (event) => event.key === "Tab" && (isPointing = false), true);

export function listenForShortcuts(playback: Playback): () => void {
  const listener = (event: KeyboardEvent) => {
    const target = event.target instanceof HTMLElement ? event.target : null;
    const control = target?.closest<HTMLElement>(event.code === "Space" ? OWNERS.Space : OWNERS.others);
    const isOwned = target?.closest("dialog") || (control && !isPointing);
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isOwned) return;
    const action = actionOf(event, playback);
    if (!action) return;
    event.preventDefault();
    // Firefox would work the control all the same.
    control?.blur();
    action();
  };
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}
