// The 3-D view with its scenery, or a note in its place.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FONT, inks } from "../inks";
import { IconButton } from "../parts/Icon";
import { PictureButtons } from "../parts/PictureButtons";
import type { Ghost } from "../protocol";
import { Replay } from "../replay/replay";
import { Tags } from "../replay/tags";
import { blank, pngOf } from "../saving";
import { useAnswer, useSession } from "../session";
import { say } from "../words";
import { Hud, shown } from "./Hud";
import { CAMERAS, type Playback } from "./playback";
import { listenForPrinting } from "./printing";

interface Props {
  playback: Playback;
  ghost?: Ghost;
  toggleSize(): void;
  name: string;
  /** Goes beside the choice of camera. */
  children: ComponentChildren;
}

export function Viewport({ playback, ghost, toggleSize, name, children }: Props) {
  const { isDark } = useSession();
  const { track } = playback;
  const canvas = useRef<HTMLCanvasElement>(null);
  const tags = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState(playback.camera);
  const [replay, setReplay] = useState<Replay | null>();
  const levelNow = () =>
    Math.max(
      0,
      track.summary.levels.findLastIndex((level) => level.first <= playback.index),
    );
  const [level, setLevel] = useState(levelNow);
  const { value, bytes } = useAnswer(replay ? { ask: "scenery", demo: track.demo, level } : null);

  useEffect(() => {
    let release = () => {};
    // Starting WebGL takes a moment, and the answer is shown first.
    const timer = setTimeout(() => {
      const replay = Replay.on(canvas.current!, new Tags(tags.current!), playback);
      setReplay(replay);
      if (!replay) return;
      const resizing = new ResizeObserver(([{ contentRect }]) =>
        replay.resize(contentRect.width, contentRect.height),
      );
      resizing.observe(canvas.current!);
      const stops = [
        listenForPrinting(replay),
        track.listen(replay.retrace),
        playback.listen(() => (setLevel(levelNow()), replay.redraw())),
      ];
      setLevel(levelNow());
      release = () => (stops.forEach((stop) => stop()), resizing.disconnect(), replay.release());
    }, 30);
    return () => (clearTimeout(timer), release());
  }, [playback]);
  useEffect(() => replay?.setTheme(isDark), [replay, isDark]);
  useEffect(() => replay?.setScenery(value && { value, bytes: bytes! }), [replay, value]);
  useEffect(() => replay?.setGhost(ghost?.line), [replay, ghost?.line]);
  useEffect(() => {
    setCamera(playback.camera);
    return playback.listen(() => setCamera(playback.camera));
  }, [playback]);

  const names = {
    whole: say("web-camera-whole"),
    follow: say("web-camera-follow"),
    eyes: say("web-camera-eyes"),
  };
  return (
    <div
      class={`viewport ${replay === null ? "flat" : ""}`}
      data-scenery={value && (value.is_revealed ? "revealed" : "map")}
    >
      <canvas ref={canvas} role="img" aria-label={say("web-replay")} />
      <div class="tags" ref={tags} aria-hidden="true">
        <div class="tag player" />
        <div class="tag ghost" />
        <div class="pointer" />
        <div class="inset">
          <span>{ghost?.label}</span>
        </div>
      </div>
      {replay === null && <p class="instead">{say("web-no-webgl")}</p>}
      {replay && camera === "eyes" && <div class="crosshair" />}
      <Hud playback={playback} ghost={ghost} />
      <div class="viewport-tools">
        {replay && (
          <div class="segments" role="group" aria-label={say("web-camera")}>
            {CAMERAS.map((each) => (
              <button
                aria-pressed={each === camera}
                onClick={() => (playback.setCamera(each), replay.reset())}
              >
                {names[each]}
              </button>
            ))}
          </div>
        )}
        {children}
        {replay && (
          <span class="segments end">
            <IconButton icon="expand" label={say("web-resize")} onClick={toggleSize} />
            <PictureButtons name={`${name}-replay`} draw={() => snapshot(replay, playback)} />
          </span>
        )}
      </div>
    </div>
  );
}

function snapshot(replay: Replay, { track, index }: Playback): Promise<Blob> {
  const { width, height } = replay.canvas;
  const context = blank(width, height);
  // The canvas can be read only in the task that draws it.
  replay.draw();
  context.drawImage(replay.canvas, 0, 0);
  const [line, { paper, text }] = [Math.max(24, width / 32), inks()];
  const speed = `${shown(track.columns.speed[index], 0)} ${say("web-unit-speed")}`;
  context.fillStyle = paper;
  context.fillRect(0, height - line, width, line);
  Object.assign(context, { fillStyle: text, font: `${line / 2}px ${FONT}` });
  const caption = [track.summary.title, `${say("web-axis-frame")} ${track.numberOf(index)}`, speed];
  context.fillText(caption.join("  ·  "), line / 2, height - line / 3, width - line);
  return pngOf(context.canvas);
}
