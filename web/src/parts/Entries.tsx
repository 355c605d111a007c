// A list of jumps or contacts, each of which opens.
import { useState } from "preact/hooks";
import type { Entry } from "../protocol";
import { href } from "../route";
import type { Demo } from "../source/source";
import { say } from "../words";
import { Icon } from "./Icon";

const FIRST_ENTRIES = 8;

export function Entries({ title, entries, demo }: { title: string; entries: Entry[]; demo: Demo }) {
  const [limit, setLimit] = useState(FIRST_ENTRIES);
  if (entries.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="entries">
        {entries.slice(0, limit).map(({ part, name, figure, note, time }) => (
          <li>
            <a href={href({ demo: demo.key, part })}>
              <span class="name">
                {name} <small>{time}</small>
              </span>
              <span class="value" title={figure.label}>
                <b>{figure.value}</b> {figure.unit}
              </span>
              <span class="note">{note}</span>
              <Icon icon="forward" />
            </a>
          </li>
        ))}
      </ul>
      {entries.length > limit && (
        <button class="more" onClick={() => setLimit(limit + 100)}>
          {say("web-more", { count: entries.length - limit })}
        </button>
      )}
    </section>
  );
}
