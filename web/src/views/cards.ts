// The cards that a demo has to share.
import type { Drawing, Picture, Summary } from "../protocol";
import { useAnswer, useSession } from "../session";
import type { Demo } from "../source/source";
import { say } from "../words";

const isJump = (part: string) => part.startsWith("jump-");

/** The first is the card of what the view is about. */
export function useCards(demo: Demo, summary: Summary): Picture[] {
  const { route } = useSession();
  const part = route.view === undefined ? route.part : undefined;
  const sheet = useAnswer(part ? { ask: "part", demo: demo.id, part } : null).value;
  // A slide's card is that of its jump.
  const viewed = part && sheet && [part, ...sheet.related.map((entry) => entry.part)].find(isJump);
  const aim = viewed === part ? sheet?.objectives.find((each) => each === route.objective) : undefined;

  const card = (label: string, drawing: Drawing) => ({ label, drawing });
  const ofJump = (part: string) =>
    card(say("web-card-jump", { id: part.replace("jump-", "") }), {
      kind: "card",
      part,
      objective: aim ?? "distance",
    });
  const session = card(say("web-card-session"), { kind: "session_card" });
  const isPractice = route.view === "practice";
  return [
    viewed && ofJump(viewed),
    isPractice && session,
    summary.run && card(say("web-card-run"), { kind: "run_card" }),
    !isPractice && summary.has_practice && session,
    !viewed && summary.jumps.length > 0 && ofJump(summary.jumps[0].part),
  ].flatMap((card) => card || []);
}
