// A document of Rust's, whatever it is about. Its text is only ever text.
import { useState } from "preact/hooks";
import type { Block } from "../protocol";
import { say } from "../words";
import type { Link } from "./link";
import { Table } from "./Table";

const FIRST_ITEMS = 12;

export function Blocks({ blocks, link }: { blocks: Block[]; link: Link }) {
  return (
    <>
      {blocks.map((block) => (
        <One block={block} link={link} />
      ))}
    </>
  );
}

function One({ block, link }: { block: Block; link: Link }) {
  switch (block.type) {
    case "paragraph":
      return block.role === "usage" ? null : <p class={block.role}>{block.text}</p>;
    case "list":
      return <List items={block.items} />;
    case "readings":
      return (
        <dl class="readings">
          {block.items.map(({ label, value }) => (
            <div>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      );
    case "table":
      return <Table key={block.title} table={block} link={link} />;
    case "section": {
      const href = block.anchor ? link(block.anchor) : undefined;
      return (
        <section>
          {block.title && <h2>{href ? <a href={href}>{block.title}</a> : block.title}</h2>}
          <Blocks blocks={block.blocks} link={link} />
        </section>
      );
    }
    default:
      // The page names the demo itself.
      return null;
  }
}

function List({ items }: { items: string[] }) {
  const [limit, setLimit] = useState(FIRST_ITEMS);
  return (
    <ul class="findings">
      {items.slice(0, limit).map((item) => (
        <li>{item}</li>
      ))}
      {items.length > limit && (
        <li>
          <button class="more" onClick={() => setLimit(Infinity)}>
            {say("web-more", { count: items.length - limit })}
          </button>
        </li>
      )}
    </ul>
  );
}
