// Beside the replay of a race: its clock, the gap, and the plan of the route.
import type { Contest, Ghost } from "../protocol";
import { useSignal } from "../signal";
import { say } from "../words";
import { shown } from "./Hud";
import { Plan } from "./Plan";
import { clamp, type Playback } from "./playback";
import type { Racing } from "./showing";

/** As a timer shows it: 7.25, or 1:07.25. */
function clock(seconds: number): string {
  const hundredths = Math.round(100 * seconds);
  const rest = ((hundredths % 6000) / 100).toFixed(2);
  return hundredths < 6000 ? rest : `${Math.floor(hundredths / 6000)}:${rest.padStart(5, "0")}`;
}

const heldAt = (values: number[], at: number) => values.at(clamp(at, 0, values.length - 1));

function Times({ playback, contest, ghost }: { playback: Playback; contest?: Contest; ghost?: Ghost }) {
  useSignal(playback);
  const timer = contest && heldAt(contest.timer, playback.index - contest.stretch[0]);
  const gap = shown(ghost && heldAt(ghost.line.behind, playback.index - ghost.line.first), 2);
  const way = +gap > 0 ? "behind" : +gap < 0 ? "ahead" : "level";
  return (
    <dl class="times">
      <div>
        <dt>{say("web-race-timer")}</dt>
        <dd data-value="timer">{timer === undefined ? "–" : clock(timer)}</dd>
      </div>
      <div class={way}>
        <dt>{say("web-race-gap", { way })}</dt>
        <dd data-value="gap">{way === "behind" ? `+${gap}` : gap}</dd>
      </div>
    </dl>
  );
}

export function RaceBoard({
  playback,
  racing,
  ghost,
}: {
  playback: Playback;
  racing: Racing;
  ghost?: Ghost;
}) {
  return (
    <div class="race-board">
      <Times playback={playback} contest={racing.contest} ghost={ghost} />
      <Plan playback={playback} racing={racing} ghost={ghost} />
    </div>
  );
}
