// What lies over the replay: the speed, the keys and the mouse.
import type { Ghost } from "../protocol";
import { useSignal } from "../signal";
import { say } from "../words";
import { clamp, type Playback } from "./playback";
import { FLAGS, KEYS } from "./track";

/** A turn of this much in one frame fills the mouse's bar. */
const FULL_TURN_DEG = 4;

export const shown = (value: number | null | undefined, decimals: number) =>
  value == null || Number.isNaN(value) ? "–" : value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");

export function Hud({ playback, ghost }: { playback: Playback; ghost?: Ghost }) {
  useSignal(playback);
  useSignal(playback.track);
  const { track, index } = playback;
  const { keys, speed, turn } = track.columns;
  const trend = track.has(index, FLAGS.gains) ? "gain" : track.has(index, FLAGS.loses) ? "loss" : "";
  const reach = 50 * clamp((turn[index] || 0) / FULL_TURN_DEG, -1, 1);
  const ghostSpeed = ghost?.line.speed[index - ghost.line.first];
  const key = (name: keyof typeof KEYS, label: string = name) => (
    <kbd class={keys[index] & KEYS[name] ? "down" : ""} style={{ gridArea: name }}>
      {label}
    </kbd>
  );
  return (
    <div class="hud" aria-hidden="true">
      <div class="pad">
        {(["W", "A", "S", "D"] as const).map((name) => key(name))}
        {key("duck", say("web-key-duck"))}
        {key("jump", say("web-key-jump"))}
        <div class="mouse">
          <i style={{ left: `${50 - Math.max(reach, 0)}%`, width: `${Math.abs(reach)}%` }} />
        </div>
      </div>
      <div class="speedometer">
        <b class={trend}>{shown(speed[index], 0)}</b>
        {ghostSpeed != null && <b class="optimum">{shown(ghostSpeed, 0)}</b>}
        <span>{say("web-unit-speed")}</span>
      </div>
      <div class="legend">
        <span>
          <i class="text" /> {say("web-velocity")}
        </span>
        <span>
          <i class="tip" /> {say("web-wish")}
        </span>
      </div>
    </div>
  );
}
