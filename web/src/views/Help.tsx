// What the words mean, and what the keys do.
import { Dialog } from "../parts/Dialog";
import { say } from "../words";

const TERMS = [
  ["web-term-units", "web-term-units-means"],
  ["web-term-u", "web-term-u-means"],
  ["web-read-best-u", "web-term-best-u-means"],
  ["web-term-dead", "web-term-dead-means"],
  ["web-term-hand", "web-term-hand-means"],
  ["web-term-engine", "web-term-engine-means"],
  ["web-term-bound", "web-term-bound-means"],
  ["web-term-contact", "web-term-contact-means"],
  ["web-term-ride", "web-term-ride-means"],
  ["web-term-ceiling", "web-term-ceiling-means"],
  ["web-term-sync", "web-term-sync-means"],
  ["web-term-fog", "web-term-fog-means"],
  ["web-term-rebuilt", "web-term-rebuilt-means"],
  ["web-lane-mouse", "web-term-mouse-means"],
];

export function Help({ onClose }: { onClose(): void }) {
  const keys = [
    [say("web-key-space"), say("web-keys-play")],
    ["← →", say("web-keys-step")],
    ["[ ]", say("web-rate")],
    ["+ − 0", say("web-keys-zoom")],
    ["C", say("web-camera")],
  ];
  const list = (rows: string[][]) => (
    <dl class="terms">
      {rows.map(([term, meaning]) => (
        <div>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <Dialog title={say("web-help")} onClose={onClose}>
      {list(TERMS.map((ids) => ids.map((id) => say(id))))}
      <h3>{say("web-controls")}</h3>
      {list(keys)}
      <p>{say("web-timelines-hint")}</p>
      <p class="aside">{say("web-credit", { version: document.body.dataset.version! })}</p>
      <details>
        <summary>{say("web-licences")}</summary>
        <pre>{document.getElementById("notices")?.textContent}</pre>
      </details>
    </Dialog>
  );
}
