// The style sheet's colours, for what is drawn on a canvas.

const NAMES = [
  "paper",
  "sky",
  "grid",
  "text",
  "muted",
  "faint",
  "gain",
  "loss",
  "optimum",
  "contact",
  "ground",
  "tip",
] as const;

export type Inks = Record<(typeof NAMES)[number], string>;

export function inks(): Inks {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()])) as Inks;
}

export const FONT = "system-ui, sans-serif";
