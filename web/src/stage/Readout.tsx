// The frame that is held, in words.
import { useSignal } from "../signal";
import { say } from "../words";
import { shown } from "./Hud";
import type { Playback } from "./playback";
import { FLAGS, type Track } from "./track";

function stateOf(track: Track, index: number): string {
  const has = (flag: number) => track.has(index, flag);
  if (track.isRefused(index)) return say("web-frame-not-in-report");
  if (Number.isNaN(track.columns.flags[index])) return "";
  if (has(FLAGS.lost)) return say("web-frame-lost");
  const place = has(FLAGS.ramp) ? "ramp" : has(FLAGS.wall) ? "wall" : has(FLAGS.ground) ? "ground" : "air";
  const notes = [
    say("web-place", { place }),
    has(FLAGS.dead) && say("web-frame-dead"),
    has(FLAGS.noKey) && say("web-frame-no-key"),
    has(FLAGS.rebuilt) && say("web-frame-rebuilt"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** A race has its own clock, beside which the demo's would only mislead. */
export function Readout({ playback, hasTime }: { playback: Playback; hasTime: boolean }) {
  useSignal(playback);
  useSignal(playback.track);
  const { track, index } = playback;
  const { time, speed, gain, dv, vz, vertical_gain, z, u, u_best } = track.columns;
  const degrees = (value: number) => shown(value, 1) + (Number.isNaN(value) ? "" : "°");
  const signed = (value: number) => (value >= 0.005 ? "+" : "") + shown(value, 2);
  const values = [
    ["frame", say("web-axis-frame"), String(track.numberOf(index))],
    ...(hasTime ? [["time", say("web-read-time"), shown(time[index], 2)]] : []),
    ["speed", say("web-read-speed"), shown(speed[index], 1)],
    ["gain", say("web-read-gain"), signed(gain[index]), say("web-read-gain-means")],
    ["dv", "dV", shown(dv[index], 2), say("web-read-dv-means")],
    ["u", say("web-read-u"), degrees(u[index]), say("web-term-u-means")],
    ["best", say("web-read-best-u"), degrees(u_best[index]), say("web-term-best-u-means")],
    ["vz", say("web-read-upward"), shown(vz[index], 1)],
    [
      "vertical_gain",
      say("web-read-vertical-gain"),
      signed(vertical_gain[index]),
      say("web-read-vertical-gain-means"),
    ],
    ["z", say("web-read-height"), shown(z[index], 1)],
  ];
  return (
    <div class="readout" role="group" aria-label={say("web-this-frame")}>
      <dl aria-live={playback.isPlaying ? "off" : "polite"}>
        {values.map(([name, label, value, meaning]) => (
          <div title={meaning}>
            <dt>{label}</dt>
            <dd data-value={name}>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{stateOf(track, index)}</p>
    </div>
  );
}
