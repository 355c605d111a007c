// What the words mean, and what the keys do.
import { Dialog } from "../parts/Dialog";
import { say } from "../words";

/** The ids of each heading, and of the terms under it with their meanings. */
const TERMS: [string, string[][]][] = [
  [
    "web-possible",
    [
      ["web-term-hand", "web-term-hand-means"],
      ["web-term-engine", "web-term-engine-means"],
      ["web-term-bound", "web-term-bound-means"],
      ["web-term-place", "web-term-place-means"],
      ["web-ghost", "web-term-ghost-means"],
    ],
  ],
  [
    "web-terms-jumps",
    [
      ["web-term-units", "web-term-units-means"],
      ["web-term-prestrafe", "web-term-prestrafe-means"],
      ["web-term-strafe", "web-term-strafe-means"],
      ["web-term-sync", "web-term-sync-means"],
      ["web-term-fog", "web-term-fog-means"],
    ],
  ],
  [
    "web-terms-types",
    [
      ["web-type-lj", "web-type-lj-means"],
      ["web-type-cj", "web-type-cj-means"],
      ["web-type-bhop", "web-type-bhop-means"],
      ["web-type-wj", "web-type-wj-means"],
      ["web-type-ladder", "web-type-ladder-means"],
      ["web-type-slide", "web-type-slide-means"],
    ],
  ],
  [
    "web-notable-contacts",
    [
      ["web-term-contact", "web-term-contact-means"],
      ["web-term-ride", "web-term-ride-means"],
      ["web-term-vertical-gain", "web-term-vertical-gain-means"],
      ["web-term-ceiling", "web-term-ceiling-means"],
    ],
  ],
  [
    "web-terms-frames",
    [
      ["web-term-u", "web-term-u-means"],
      ["web-read-best-u", "web-term-best-u-means"],
      ["web-term-dv", "web-term-dv-means"],
      ["web-term-dead", "web-term-dead-means"],
      ["web-term-rebuilt", "web-term-rebuilt-means"],
      ["web-lane-mouse", "web-term-mouse-means"],
    ],
  ],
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
      {TERMS.map(([heading, terms]) => (
        <>
          <h3>{say(heading)}</h3>
          {list(terms.map((ids) => ids.map((id) => say(id))))}
        </>
      ))}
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
