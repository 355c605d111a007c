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
import type { Racing } from "../stage/showing";
import { language, say } from "../words";
import { listenForGestures } from "./gestures";
import { lanesPlot } from "./lanes";
import { GAP, OTHERS, type Panel, SPEED } from "./panels";
import { dataOf, plotOf } from "./plot";
import { GUTTER, type Mark, RIGHT_PADDING, type Scene } from "./scene";

interface Props {
  playback: Playback;
  ghost?: Ghost;
  marks: Mark[];
  racing?: Racing;
  name: string;
}

/** A window this low has room for only one plot above the keys. */
const LOW = "screen and (min-width: 1000px) and (max-height: 760px)";

function useLow(): boolean {
  const [query] = useState(() => matchMedia(LOW));
  const [isLow, setLow] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setLow(query.matches);
    return () => void (query.onchange = null);
  }, []);
  return isLow;
}

export function Timelines({ playback, ghost, marks, racing, name }: Props) {
  const { isDark } = useSession();
  const isLow = useLow();
  const [wanted, choose] = useState<Panel>();
  const choices = [...(isLow ? [SPEED] : []), ...(racing ? [GAP] : []), ...OTHERS];
  const chosen = choices.find((panel) => panel === wanted) ?? choices[0];
  const panels = isLow ? [chosen] : [SPEED, chosen];
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef({ ghost, marks, racing });
  const update = useRef(() => {});
  shown.current = { ghost, marks, racing };

  useEffect(() => {
    const colours = inks();
    const scene = (): Scene => {
      const { ghost, marks, racing } = shown.current;
      return {
        track: playback.track,
        zoom: playback.zoom,
        inks: colours,
        ghost: ghost?.line,
        marks,
        contest: racing?.contest,
      };
    };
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
  }, [playback, chosen, isLow, isDark, language()]);
  useEffect(() => update.current(), [ghost?.line, racing?.contest, JSON.stringify(marks)]);

  const titles = [...panels.map((panel) => say(panel.title)), ""];
  const choice = (
    <select
      aria-label={say("web-second-plot")}
      value={chosen.title}
      onChange={(event) => choose(choices[event.currentTarget.selectedIndex])}
    >
      {choices.map(({ title }) => (
        <option key={title} value={title}>
          {say(title)}
        </option>
      ))}
    </select>
  );
  return (
    <div class="timelines" ref={root}>
      <div class="plot-title">
        {isLow ? choice : <span>{titles[0]}</span>}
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
      {!isLow && <div class="plot-title">{choice}</div>}
      {!isLow && <div class="plot second" />}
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
