// The timelines, in step with the replay.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { FONT, inks } from "../inks";
import { IconButton } from "../parts/Icon";
import { PictureButtons } from "../parts/PictureButtons";
import type { Ghost } from "../protocol";
import { blank, pngOf } from "../saving";
import { useSession } from "../session";
import { useSignal } from "../signal";
import type { Playback } from "../stage/playback";
import { language, say } from "../words";
import { listenForGestures } from "./gestures";
import { lanesPlot } from "./lanes";
import { OTHERS, SPEED } from "./panels";
import { dataOf, plotOf } from "./plot";
import { GUTTER, type Mark, RIGHT_PADDING, type Scene } from "./scene";

interface Props {
  playback: Playback;
  ghost?: Ghost;
  marks: Mark[];
  name: string;
}

export function Timelines({ playback, ghost, marks, name }: Props) {
  const { isDark } = useSession();
  const [second, setSecond] = useState(0);
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef({ ghost, marks });
  const update = useRef(() => {});
  shown.current = { ghost, marks };

  useEffect(() => {
    const colours = inks();
    const scene = (): Scene => {
      const { ghost, marks } = shown.current;
      return { track: playback.track, zoom: playback.zoom, inks: colours, ghost: ghost?.line, marks };
    };
    const panels = [SPEED, OTHERS[second]];
    const hosts = [...root.current!.querySelectorAll<HTMLElement>(".plot")];
    const size = (at: number) => ({ width: hosts[at].clientWidth, height: hosts[at].clientHeight });
    const data = (at: number): uPlot.AlignedData =>
      panels[at] ? dataOf(scene(), panels[at]) : [playback.zoom, [0, 0]];
    const options = [...panels.map((panel, at) => plotOf(panel, scene, at === 0)), lanesPlot(scene)];
    const plots = options.map((option, at) => new uPlot({ ...option, ...size(at) }, data(at), hosts[at]));

    let zoom = playback.zoom;
    update.current = () => plots.forEach((plot, at) => (plot.setData(data(at)), plot.redraw(false, true)));
    const resizing = new ResizeObserver(() => plots.forEach((plot, at) => plot.setSize(size(at))));
    resizing.observe(root.current!);
    const stops = [
      playback.track.listen(update.current),
      playback.listen(() => zoom !== playback.zoom && ((zoom = playback.zoom), update.current())),
      () => resizing.disconnect(),
      ...plots.map((plot) => () => plot.destroy()),
    ];
    return () => stops.forEach((stop) => stop());
  }, [playback, second, isDark, language()]);
  useEffect(() => update.current(), [ghost?.line, JSON.stringify(marks)]);

  const titles = [say(SPEED.title), say(OTHERS[second].title), ""];
  return (
    <div class="timelines" ref={root}>
      <div class="plot-title">
        <span>{titles[0]}</span>
        <span class="legend">
          <i />
          <span>
            <i class="gain" /> {say("web-gains")} <i class="loss" /> {say("web-loses")}
          </span>
        </span>
        <IconButton icon="minus" label={say("web-zoom-out")} onClick={() => playback.zoomBy(2)} />
        <IconButton icon="plus" label={say("web-zoom-in")} onClick={() => playback.zoomBy(0.5)} />
        <PictureButtons name={`${name}-timelines`} draw={() => picture(root, titles)} />
      </div>
      <div class="plot speed" />
      <div class="plot-title">
        <select
          aria-label={say("web-second-plot")}
          onChange={(event) => setSecond(event.currentTarget.selectedIndex)}
        >
          {OTHERS.map((panel, at) => (
            <option selected={at === second}>{say(panel.title)}</option>
          ))}
        </select>
      </div>
      <div class="plot second" />
      <div class="plot lanes" />
      <Overlay playback={playback} />
    </div>
  );
}

/** The playhead, and what takes the pointer. */
function Overlay({ playback }: { playback: Playback }) {
  useSignal(playback);
  const area = useRef<HTMLDivElement>(null);
  const [selected, select] = useState<[number, number] | null>(null);
  useLayoutEffect(() => listenForGestures(area.current!, playback, select), [playback]);
  const [from, to] = playback.zoom;
  const percent = (share: number) => `${100 * share}%`;
  return (
    <div
      class="overlay"
      ref={area}
      style={{ left: `${GUTTER}px`, right: `${RIGHT_PADDING}px` }}
      title={say("web-timelines-hint")}
      data-zoom={`${playback.track.numberOf(from)}-${playback.track.numberOf(to - 1)}`}
    >
      <div class="playhead" style={{ left: percent((playback.position + 0.5 - from) / (to - from)) }} />
      {selected && (
        <div
          class="selected"
          style={{ left: percent(selected[0]), width: percent(selected[1] - selected[0]) }}
        />
      )}
    </div>
  );
}

function picture(root: RefObject<HTMLDivElement | null>, titles: string[]): Promise<Blob> {
  const canvases = [...root.current!.querySelectorAll("canvas")];
  const [line, { paper, text }] = [22 * devicePixelRatio, inks()];
  const context = blank(
    canvases[0].width,
    canvases.reduce((sum, canvas) => sum + canvas.height + line, 0),
  );
  context.fillStyle = paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  Object.assign(context, { fillStyle: text, font: `600 ${0.55 * line}px ${FONT}` });
  let top = 0;
  canvases.forEach((canvas, at) => {
    context.fillText(titles[at], line / 2, top + 0.8 * line);
    context.drawImage(canvas, 0, (top += titles[at] ? line : line / 2));
    top += canvas.height;
  });
  return pngOf(context.canvas);
}
