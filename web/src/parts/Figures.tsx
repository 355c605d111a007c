// The few numbers that a view is about.
import type { Figure } from "../protocol";

interface Props {
  figures: Figure[];
  /** What was within reach. */
  gap?: Figure | null;
  /** These follow it. */
  more?: Figure[];
}

export function Figures({ figures, gap, more = [] }: Props) {
  const one = ({ label, value, unit }: Figure, kind?: string) => (
    <div class={kind}>
      <dt>{label}</dt>
      <dd>
        <b>{value}</b> {unit}
      </dd>
    </div>
  );
  return (
    <dl class="figures-row">
      {figures.map((figure) => one(figure))}
      {gap && one(gap, "gap")}
      {more.map((figure) => one(figure, "beyond"))}
    </dl>
  );
}

/** A bar for each figure, from `floor` to its amount. */
export function Bars({
  figures,
  floor,
  kind,
}: {
  figures: (Figure & { amount: number })[];
  floor: number;
  kind: string;
}) {
  const most = Math.max(...figures.map((figure) => figure.amount - floor), 1e-9);
  return (
    <dl class={`bars ${kind}`}>
      {figures.map(({ label, value, amount }) => (
        <div>
          <dt>{label}</dt>
          <dd>
            <i style={{ width: `${Math.max(0, (100 * (amount - floor)) / most)}%` }} />
          </dd>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
