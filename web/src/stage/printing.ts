// The replay on paper. A WebGL canvas is blank there, since it keeps its picture only until that is shown.
import type { Replay } from "../replay/replay";
import { blank } from "../saving";

/** Puts a light copy of the picture beside the canvas for as long as the page is printed. */
export function listenForPrinting(replay: Replay): () => void {
  const { dataset } = document.documentElement;
  const drawIn = (theme: string | undefined) => {
    dataset.theme = theme;
    replay.setTheme(theme === "dark");
    replay.draw();
  };
  let still: HTMLCanvasElement | undefined;
  const remove = () => still?.remove();
  const add = () => {
    remove();
    const { theme } = dataset;
    const context = blank(replay.canvas.width, replay.canvas.height);
    drawIn("light");
    context.drawImage(replay.canvas, 0, 0);
    drawIn(theme);
    still = Object.assign(context.canvas, { className: "printed" });
    replay.canvas.after(still);
  };
  const leaving = new AbortController();
  addEventListener("beforeprint", add, { signal: leaving.signal });
  addEventListener("afterprint", remove, { signal: leaving.signal });
  return () => (leaving.abort(), remove());
}
