// The pointer on the timelines. A click holds a frame, and a mouse drags out a stretch to zoom to.
// One finger moves the frame, and two zoom.
import { clamp, type Playback } from "../stage/playback";

const MIN_DRAG_PIXELS = 6;

/** `select` is given the shares of the width between which the mouse is dragging. */
export function listenForGestures(
  area: HTMLElement,
  playback: Playback,
  select: (shares: [number, number] | null) => void,
): () => void {
  const pointers = new Map<number, number>();
  let start = 0;
  let pinch: { pivot: number; span: number } | null = null;

  const length = () => playback.zoom[1] - playback.zoom[0];
  const indexAt = (share: number) => playback.zoom[0] + share * length();
  const hold = (share: number) => playback.hold(Math.min(Math.floor(indexAt(share)), playback.zoom[1] - 1));
  const isDrag = (share: number) => Math.abs(share - start) * area.clientWidth >= MIN_DRAG_PIXELS;
  const shareOf = (event: MouseEvent) => {
    const { left, width } = area.getBoundingClientRect();
    return clamp((event.clientX - left) / width, 0, 1);
  };
  const fingers = () => {
    const [a, b] = pointers.values();
    return { middle: (a + b) / 2, apart: Math.max(Math.abs(a - b), 0.02) };
  };

  const leaving = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => area.addEventListener(type, listener, { signal: leaving.signal, passive: false });

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    // The drag goes on outside the timelines.
    area.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, (start = shareOf(event)));
    pinch =
      pointers.size === 2 ? { pivot: indexAt(fingers().middle), span: fingers().apart * length() } : null;
  });
  on("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const share = shareOf(event);
    pointers.set(event.pointerId, share);
    if (pinch) {
      if (pointers.size === 2)
        playback.zoomAbout(pinch.pivot, fingers().middle, pinch.span / fingers().apart);
    } else if (event.pointerType === "touch") {
      if (isDrag(share)) hold(share);
    } else {
      select(isDrag(share) ? [Math.min(start, share), Math.max(start, share)] : null);
    }
  });
  on("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || pinch) return;
    const share = shareOf(event);
    select(null);
    if (event.pointerType === "touch" || !isDrag(share)) return hold(share);
    playback.zoomAbout(indexAt((start + share) / 2), 0.5, Math.abs(share - start) * length());
    playback.hold(clamp(playback.index, playback.zoom[0], playback.zoom[1] - 1));
  });
  on("pointercancel", (event) => (pointers.delete(event.pointerId), select(null)));
  on("dblclick", () => playback.zoomBy(Infinity));
  on("wheel", (event) => {
    // A pinch on a touchpad comes as this too.
    if (!event.ctrlKey) return;
    event.preventDefault();
    const share = shareOf(event);
    playback.zoomAbout(indexAt(share), share, length() * (event.deltaY > 0 ? 1.2 : 1 / 1.2));
  });
  return () => leaving.abort();
}
