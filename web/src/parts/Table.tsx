// A table that sorts, whose rows lead to what they are about, and that becomes cards where it does not fit.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table as Content } from "../protocol";
import { say } from "../words";
import type { Link } from "./link";

const FIRST_ROWS = 50;
const MORE_ROWS = 500;
/** A cell with more letters than this is a sentence, and may wrap. */
const MAX_LABEL = 18;

/** A figure or a clock time as a number. */
function amount(cell: string): number {
  const [, minutes = "0", rest] = /^[#±]?(?:(\d+):)?(.*)$/s.exec(cell)!;
  return 60 * +minutes + parseFloat(rest);
}

function sorted({ rows, columns }: Content, order: { column: number; sign: number } | undefined) {
  if (!order) return rows;
  const { column, sign } = order;
  return rows.toSorted(({ cells: { [column]: a } }, { cells: { [column]: b } }) => {
    if (!columns[column].is_figures) return sign * a.localeCompare(b, undefined, { numeric: true });
    // What is not known comes last either way.
    return +Number.isNaN(amount(a)) - +Number.isNaN(amount(b)) || sign * (amount(a) - amount(b)) || 0;
  });
}

/** Whether the table in `frame` is too wide for it. */
function useStacking(table: Content) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    let [width, request] = [-1, 0];
    const fit = () => {
      if (width === element.clientWidth) return;
      width = element.clientWidth;
      element.classList.remove("stacked");
      element.classList.toggle("stacked", element.scrollWidth > width + 1);
    };
    fit();
    const resizing = new ResizeObserver(() => (request = requestAnimationFrame(fit)));
    resizing.observe(element);
    return () => (resizing.disconnect(), cancelAnimationFrame(request));
  }, [table]);
  return frame;
}

export function Table({ table, link }: { table: Content; link: Link }) {
  const [order, setOrder] = useState<{ column: number; sign: number }>();
  const [limit, setLimit] = useState(FIRST_ROWS);
  const frame = useStacking(table);
  const { title, columns, rows } = table;
  const kind = (at: number) => (columns[at].is_figures ? "figures" : "words");
  const sort = (column: number) =>
    setOrder({ column, sign: order?.column === column ? -order.sign : columns[column].is_figures ? -1 : 1 });
  return (
    <section class="table">
      {title && <h3>{title}</h3>}
      <div ref={frame}>
        <table>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th
                  scope="col"
                  class={kind(at)}
                  aria-sort={order?.column !== at ? undefined : order.sign > 0 ? "ascending" : "descending"}
                >
                  <button onClick={() => sort(at)}>{column.heading_lines.join("\n")}</button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted(table, order)
              .slice(0, limit)
              .map(({ cells, anchor }) => {
                const href = anchor ? link(anchor) : undefined;
                const follow = () => href && getSelection()?.isCollapsed !== false && (location.hash = href);
                return (
                  <tr class={href && "leads"} onClick={follow}>
                    {cells.map((cell, at) => (
                      <td
                        class={`${kind(at)} ${cell.length > MAX_LABEL ? "long" : ""} ${cell ? "" : "empty"}`}
                        data-heading={columns[at].heading}
                      >
                        {href && at === 0 ? <a href={href}>{cell}</a> : cell}
                      </td>
                    ))}
                  </tr>
                );
              })}
          </tbody>
        </table>
      </div>
      {rows.length > limit && (
        <button class="more" onClick={() => setLimit(limit + MORE_ROWS)}>
          {say("web-more", { count: rows.length - limit })}
        </button>
      )}
    </section>
  );
}
