// Sorts the tables, and links the contacts, the timelines and the values of a frame.

/** @typedef {number | string | null} Cell */
/** @typedef {{id: number, from: number, to: number}} Band A contact, with its ends in seconds. */
/** @typedef {[column: string, label: string, colour: string]} Curve */

const MIN_SPAN_S = 0.05;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} name */
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} text
 */
function append(parent, tag, text) {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** @type {{columns: [string, Cell[]][], contacts: Band[], words: Record<string, string>}} */
const series = JSON.parse(byId("series").textContent ?? "");
const { words } = series;
/** @type {[title: string, curves: Curve[]][]} */
const PANELS = [
  [words.speed, [["speed", "", "gain"]]],
  [words.verticalSpeed, [["vz", "", "gain"]]],
  ["u, °", [["u_deg", words.yours, "gain"], ["best_u_deg", words.best, "poor"]]],
  [words.verticalGain, [["vertical_gain", words.yours, "gain"], ["vertical_gain_ceiling", words.ceiling, "loss"]]],
  [words.height, [["z", "", "gain"]]],
];
/**
 * @param {string} phrase
 * @param {Cell} low
 * @param {Cell} high
 */
const between = (phrase, low, high) => phrase.replace("{low}", `${low}`).replace("{high}", `${high}`);
const columns = new Map(series.columns);
/** @param {string} name */
const numbers = (name) => /** @type {number[]} */ (columns.get(name));
const times = numbers("time_s");
const whole = { min: times[0] ?? 0, max: Math.max(times.at(-1) ?? 0, (times[0] ?? 0) + MIN_SPAN_S) };
let view = whole;
let cursor = 0;

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const body = /** @type {HTMLTableElement} */ (heading.closest("table")).tBodies[0];
  const sign = heading.ariaSort === "descending" ? 1 : -1;
  for (const other of heading.parentElement?.children ?? []) other.removeAttribute("aria-sort");
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  /** @param {HTMLTableRowElement} row */
  const text = (row) => row.cells[heading.cellIndex].textContent ?? "";
  /** @param {HTMLTableRowElement} row */
  const number = (row) => parseFloat(text(row).replace(/^[#±]/, ""));
  // What is not known goes last, either way.
  const rows = [...body.rows].sort((a, b) =>
    Number(isNaN(number(a))) - Number(isNaN(number(b))) || sign * (number(a) - number(b) || text(a).localeCompare(text(b))));
  for (const row of rows) body.append(row);
}

const valueCells = [...columns.keys()].filter((name) => !/_(low|high)$/.test(name)).map((name) => {
  append(byId("values"), "dt", name);
  return { name, cell: append(byId("values"), "dd", "") };
});

/** @param {number} index */
function showValues(index) {
  cursor = index;
  for (const { name, cell } of valueCells) {
    const [value, low, high] = ["", "_low", "_high"].map((end) => columns.get(name + end)?.[index] ?? null);
    cell.textContent = `${value ?? "-"}${low === null ? "" : ` (${between(words.bounds, low, high)})`}`;
  }
}

/** @param {uPlot} plot */
function shadeContacts(plot) {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.fillStyle = colour("contact");
  for (const { from, to } of series.contacts.filter((band) => band.to >= view.min && band.from <= view.max)) {
    const [left, right] = [Math.max(from, view.min), Math.min(to, view.max)].map((time) => plot.valToPos(time, "x", true));
    ctx.fillRect(left, bbox.top, Math.max(right - left, 2), bbox.height);
  }
  ctx.restore();
}

/**
 * A range that the few frames of a landing or of a change of keys do not flatten.
 * @param {uPlot} plot
 * @returns {[number, number]}
 */
function usualRange(plot) {
  const values = plot.data.slice(1).flatMap((column) =>
    times.flatMap((time, index) => (time >= view.min && time <= view.max ? (column[index] ?? []) : [])));
  values.sort((a, b) => a - b);
  const [low, high] = [0.05, 0.95].map((share) => values[Math.floor(share * values.length)] ?? 0);
  const spare = Math.max(0.5 * (high - low), 0.5);
  return [Math.max(low - spare, (values[0] ?? 0) - 0.3), Math.min(high + spare, (values.at(-1) ?? 0) + 0.3)];
}

const plots = PANELS.map(([title, curves], at) => {
  const heading = append(byId("plots"), "h3", title);
  for (const [, label, ink] of curves.filter(([, label]) => label)) append(heading, "span", label).style.borderColor = `var(--${ink})`;
  const isLast = at === PANELS.length - 1;
  const axis = { stroke: () => colour("muted"), grid: { stroke: () => colour("grid"), width: 1 }, ticks: { show: false } };
  /** @type {uPlot.Options} */
  const options = {
    width: byId("plots").clientWidth,
    height: isLast ? 150 : 115,
    padding: [6, 16, 0, 0],
    legend: { show: false },
    cursor: {
      y: false,
      // The plots share their cursor, and `zoom` sets all their scales.
      sync: { key: "frames", filters: { pub: (type) => type === "mousemove", sub: () => true } },
      drag: { setScale: false },
      bind: { dblclick: () => () => (zoom(whole.min, whole.max), null) },
    },
    scales: { x: { time: false }, y: curves.length > 1 ? { range: usualRange } : {} },
    axes: [{ ...axis, size: isLast ? 26 : 6, ...(isLast ? { label: words.time, labelSize: 18 } : { values: [] }) }, { ...axis, size: 52, space: 22 }],
    series: [{}, ...curves.map(([, , ink]) => ({ stroke: () => colour(ink), width: 1.5, points: { show: false } }))],
    hooks: {
      drawClear: [shadeContacts],
      setCursor: [(plot) => typeof plot.cursor.idx === "number" && showValues(plot.cursor.idx)],
      setSelect: [(plot) => {
        const { left, width } = plot.select;
        if (width > 2) zoom(plot.posToVal(left, "x"), plot.posToVal(left + width, "x"));
        plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
      }],
    },
  };
  return new uPlot(options, [times, ...curves.map(([column]) => numbers(column))], byId("plots"));
});

/**
 * @param {number} from
 * @param {number} to
 */
function zoom(from, to) {
  const span = Math.min(Math.max(to - from, MIN_SPAN_S), whole.max - whole.min);
  const min = Math.max(whole.min, Math.min(from, whole.max - span));
  view = { min, max: min + span };
  const kept = cursor;
  for (const plot of plots) plot.batch(() => plot.setScale("x", view));
  placeCursor(kept);
  byId("shown").textContent = between(words.shown, view.min.toFixed(2), view.max.toFixed(2));
}

/** @param {number} index */
function moveCursor(index) {
  const at = Math.max(0, Math.min(index, times.length - 1));
  const half = (view.max - view.min) / 2;
  if (times[at] < view.min || times[at] > view.max) zoom(times[at] - half, times[at] + half);
  placeCursor(at);
}

/** @param {number} index */
function placeCursor(index) {
  const isShown = times[index] >= view.min && times[index] <= view.max;
  for (const plot of plots) plot.setCursor({ left: isShown ? plot.valToPos(times[index], "x") : -10, top: 0 }, false);
  showValues(index);
}

/**
 * @param {string} key
 * @param {number} frames How far an arrow moves.
 * @returns {boolean} Whether the key does something.
 */
function press(key, frames) {
  const span = view.max - view.min;
  const centre = times[cursor] > view.min && times[cursor] < view.max ? times[cursor] : view.min + span / 2;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowLeft: () => moveCursor(cursor - frames),
    ArrowRight: () => moveCursor(cursor + frames),
    "+": () => zoom(centre - span / 4, centre + span / 4),
    "-": () => zoom(centre - span, centre + span),
    PageUp: () => zoom(view.min - span / 2, view.max - span / 2),
    PageDown: () => zoom(view.min + span / 2, view.max + span / 2),
    0: () => zoom(whole.min, whole.max),
  };
  const action = actions[key === "=" ? "+" : key];
  action?.();
  return action !== undefined;
}

/** @param {string} hash */
function goToContact(hash) {
  const band = series.contacts.find(({ id }) => hash === `#contact-${id}`);
  if (!band) return;
  for (const link of document.querySelectorAll("#contacts a")) {
    link.closest("tr")?.setAttribute("aria-current", String(link.getAttribute("href") === hash));
  }
  showDetails(band);
  const margin = 0.15 * (band.to - band.from);
  zoom(band.from - margin, band.to + margin);
  moveCursor(times.findIndex((time) => time >= band.from));
  byId("timelines").scrollIntoView();
  byId("plots").focus({ preventScroll: true });
}

/** @param {Band | undefined} band */
function showDetails(band) {
  for (const section of document.querySelectorAll("section.contact")) section.toggleAttribute("hidden", section.id !== `details-${band?.id}`);
}

for (const heading of document.querySelectorAll("th")) heading.addEventListener("click", () => sortBy(heading));
for (const row of document.querySelectorAll("#contacts tbody tr")) {
  row.addEventListener("click", (event) => {
    event.preventDefault();
    goToContact(row.querySelector("a")?.hash ?? "");
  });
}
for (const button of document.querySelectorAll(".tools button")) {
  button.addEventListener("click", () => press(button.getAttribute("data-key") ?? "", 1));
}
byId("plots").addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event.key, event.shiftKey ? 10 : 1)) event.preventDefault();
});
new ResizeObserver(() => plots.forEach((plot) => plot.setSize({ width: byId("plots").clientWidth, height: plot.height }))).observe(byId("plots"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plots.forEach((plot) => plot.redraw()));

zoom(whole.min, whole.max);
showDetails(series.contacts[0]);
goToContact(location.hash);
