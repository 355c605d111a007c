// The replay's keys, which work wherever the focus does not need them.
import { type Playback, RATES, clamp } from "./playback";

function actionOf(event: KeyboardEvent, playback: Playback, nextCamera: () => void) {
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
    KeyC: nextCamera,
  };
  return actions[event.code.replace("NumpadAdd", "Equal").replace("NumpadSubtract", "Minus")];
}

export function listenForShortcuts(playback: Playback, nextCamera: () => void): () => void {
  const listener = (event: KeyboardEvent) => {
    const owners = event.code === "Space" ? "button, summary, select, dialog" : "select, dialog";
    const isOwned = event.target instanceof Element && event.target.closest(owners);
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isOwned) return;
    const action = actionOf(event, playback, nextCamera);
    if (action) (event.preventDefault(), action());
  };
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}
