// The route from above, coloured by the time lost. A click or a drag moves along it, and a number plays its place.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Ghost, Leg } from "../protocol";
import { go, href } from "../route";
import { useSession } from "../session";
import { useSignal } from "../signal";
import { say } from "../words";
import type { Playback } from "./playback";
import { ghostPoseOf, type Pose, poseOf } from "./pose";
import { type Dot, Projection } from "./projection";
import type { Racing } from "./showing";

const MAX_BADGES = 8;
const BADGE_RADIUS = 8;
/** The share of full colour that the smallest loss has. */
const FAINTEST = 0.3;

interface Props {
  playback: Playback;
  racing: Racing;
  ghost?: Ghost;
}

function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Dot>([0, 0]);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([{ contentRect }]) =>
      setSize([contentRect.width, contentRect.height]),
    );
    resizing.observe(box.current!);
    return () => resizing.disconnect();
  }, []);
  return [box, size] as const;
}

/** Beside each of the costliest places, where it covers neither another number nor, if it can, the route. */
function badgesOf(places: Leg[], projection: Projection, size: Dot) {
  const route = projection.samples.filter((_, at) => at % 4 === 0).map(projection.at);
  const badges: { rank: number; leg: Leg; dot: Dot }[] = [];
  const room = (dots: Dot[], [x, y]: Dot) =>
    Math.min(...dots.map((dot) => Math.hypot(dot[0] - x, dot[1] - y)));
  places.slice(0, MAX_BADGES).forEach((leg, at) => {
    const [x, y] = projection.at((leg.stretch[0] + leg.stretch[1]) >> 1);
    const around = Array.from({ length: 8 }, (_, step): Dot => {
      const angle = (step * Math.PI) / 4;
      return [x + 1.7 * BADGE_RADIUS * Math.sin(angle), y - 1.7 * BADGE_RADIUS * Math.cos(angle)];
    });
    const others = badges.map((badge) => badge.dot);
    const fits = (dot: Dot) =>
      dot.every((part, axis) => BADGE_RADIUS <= part && part <= size[axis] - BADGE_RADIUS);
    const free = around.filter((dot) => fits(dot) && room(others, dot) >= 2 * BADGE_RADIUS);
    const dot = free.sort((a, b) => room(route, b) - room(route, a)).at(0);
    if (dot) badges.push({ rank: at + 1, leg, dot });
  });
  return badges;
}

function Runners({ playback, ghost, projection }: Omit<Props, "racing"> & { projection: Projection }) {
  useSignal(playback);
  const dot = (pose: Pose | null | undefined, kind: string) => {
    const [x, y] = pose ? projection.of(pose.origin[0], pose.origin[1]) : [];
    return pose && <circle class={`runner ${kind}`} cx={x} cy={y} r={5} />;
  };
  return (
    <>
      {dot(ghost && ghostPoseOf(ghost.line, playback.position), "optimum")}
      {dot(poseOf(playback.track, playback.position), "gain")}
    </>
  );
}

export function Plan({ playback, racing: { contest, leg: chosen, home, isRanked }, ghost }: Props) {
  const { route } = useSession();
  const { track } = playback;
  const loaded = useSignal(track);
  const [box, size] = useSize();
  const stretch = contest?.stretch ?? track.summary.run ?? playback.stretch;
  useEffect(() => {
    const leaving = new AbortController();
    track.load(stretch, () => playback.position, leaving.signal);
    return () => leaving.abort();
  }, [track, String(stretch)]);

  const projection = useMemo(
    () => new Projection(track, stretch, size),
    [track, loaded, String(stretch), size],
  );
  const drawn = useMemo(() => {
    const places = contest?.places ?? [];
    const most = Math.max(...places.map((leg) => Math.abs(leg.lost_s)), 0.01);
    const coloured = places.map((leg) => ({
      leg,
      path: projection.path(leg.stretch),
      opacity: FAINTEST + ((1 - FAINTEST) * Math.abs(leg.lost_s)) / most,
    }));
    return {
      whole: projection.path(stretch),
      coloured: coloured
        .filter(({ leg }) => Math.abs(leg.lost_s) >= 0.005)
        .sort((a, b) => a.opacity - b.opacity),
      badges: badgesOf((isRanked ? places : contest?.losses) ?? [], projection, size),
    };
  }, [projection, contest]);

  const seek = (event: PointerEvent) => {
    const { left, top } = box.current!.getBoundingClientRect();
    const index = projection.nearest([event.clientX - left, event.clientY - top], playback.index);
    if (index === undefined) return;
    if (playback.stretch[0] <= index && index < playback.stretch[1]) playback.hold(index);
    else if (route.show !== undefined) go({ ...home, at: String(index) });
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0 || (event.target as Element).closest("a")) return;
    box.current!.setPointerCapture(event.pointerId);
    // A finger may only be scrolling the page, so it counts once it lifts or slides sideways.
    if (event.pointerType !== "touch") seek(event);
  };
  const drag = (event: PointerEvent) => box.current!.hasPointerCapture(event.pointerId) && seek(event);
  const [start, finish] = [projection.samples.at(0), projection.samples.at(-1)].map(
    (index) => index !== undefined && projection.at(index),
  );
  return (
    <div
      class="plan"
      ref={box}
      title={say("web-plan-hint")}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={(event) => event.pointerType === "touch" && drag(event)}
    >
      {size[0] > 0 && (
        <svg role="group" aria-label={say("web-plan")}>
          <path class="route" d={drawn.whole} />
          {drawn.coloured.map(({ leg, path, opacity }) => (
            <path
              class={`${leg.lost_s > 0 ? "lost" : "won"} ${leg === chosen ? "chosen" : ""}`}
              d={path}
              opacity={opacity}
            />
          ))}
          {start && <circle class="end" cx={start[0]} cy={start[1]} r={3} />}
          {finish && <rect class="end finish" x={finish[0] - 3} y={finish[1] - 3} width={6} height={6} />}
          <Runners playback={playback} ghost={ghost} projection={projection} />
          {drawn.badges.map(({ rank, leg, dot: [x, y] }) => (
            <a
              href={href({ ...home, show: leg.stretch.join("-") })}
              aria-label={say("web-place-rank", { rank })}
              aria-current={leg === chosen || undefined}
            >
              <circle cx={x} cy={y} r={BADGE_RADIUS} />
              <text x={x} y={y}>
                {rank}
              </text>
            </a>
          ))}
        </svg>
      )}
    </div>
  );
}
