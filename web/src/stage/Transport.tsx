// Play, step, seek and the speed of the replay.
import { IconButton } from "../parts/Icon";
import { useSignal } from "../signal";
import { say } from "../words";
import { type Playback, RATES } from "./playback";

export function Transport({ playback }: { playback: Playback }) {
  useSignal(playback);
  const { isPlaying, stretch, index, rate, track } = playback;
  return (
    <div class="transport">
      <IconButton
        class="primary"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? say("web-pause") : say("web-play")}
        onClick={playback.toggle}
      />
      <IconButton icon="back" label={say("web-previous-frame")} onClick={() => playback.step(-1)} />
      <IconButton icon="forward" label={say("web-next-frame")} onClick={() => playback.step(1)} />
      <input
        type="range"
        aria-label={say("web-axis-frame")}
        aria-valuetext={String(track.numberOf(index))}
        min={stretch[0]}
        max={stretch[1] - 1}
        value={index}
        onInput={(event) => playback.hold(event.currentTarget.valueAsNumber)}
      />
      <select
        aria-label={say("web-rate")}
        value={rate}
        onChange={(event) => playback.setRate(+event.currentTarget.value)}
      >
        {RATES.map((rate) => (
          <option value={rate}>{rate}×</option>
        ))}
      </select>
    </div>
  );
}
