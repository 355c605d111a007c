// A document of Rust's, whatever it is about. Its text is only ever text.
import type { Anchor, Block } from "../protocol";
import { Table } from "./Table";

/** The address that an anchor leads to, if it leads anywhere. */
export type Link = (anchor: Anchor) => string | undefined;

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
      return (
        <ul class="findings">
          {block.items.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      );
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
