// What lies over the 3-D view to show where the two are: a tag on each, a pointer to a ghost that is out of sight,
// and the frame of the inset that then follows it.

/** In CSS pixels from the top left. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Sight {
  player: Box | null;
  /** In the view, or in the inset. */
  ghost: Box | null;
  hasInset: boolean;
  /** The angle from the middle of the view to a ghost outside it, clockwise from the right, in radians. */
  bearing: number | null;
}

/** The room at the edges, which the tools and the keys take. */
const EDGE = { side: 20, bottom: 76 };
const GAP = 6;

export class Tags {
  constructor(private root: HTMLElement) {}

  #part = (name: string) => this.root.querySelector<HTMLElement>(`.${name}`)!;

  /** Where the inset goes: under the tools, however many rows they take. */
  get inset(): Box {
    const [inset, tools] = [
      this.#part("inset"),
      this.root.parentElement!.querySelector<HTMLElement>(".viewport-tools")!,
    ];
    const top = tools.offsetTop + tools.offsetHeight + GAP;
    inset.style.top = `${top}px`;
    return { left: inset.offsetLeft, top, width: inset.offsetWidth, height: inset.offsetHeight };
  }

  /** Whether all of `box` is in the view, and its middle is under none of the tools and figures that lie over that. */
  isClear({ left, top, width, height }: Box): boolean {
    const view = this.root.getBoundingClientRect();
    const [x, y] = [view.left + left + width / 2, view.top + top + height / 2];
    const covers = (element: Element) => {
      const box = element.getBoundingClientRect();
      return box.left - GAP < x && x < box.right + GAP && box.top - GAP < y && y < box.bottom + GAP;
    };
    const isInside = Math.min(left, top, view.width - left - width, view.height - top - height) >= 0;
    return (
      isInside &&
      ![...this.root.parentElement!.querySelectorAll(".viewport-tools > *, .hud > *")].some(covers)
    );
  }

  show({ player, ghost, hasInset, bearing }: Sight) {
    const { clientWidth, clientHeight } = this.root;
    const inset = this.inset;
    const place = (name: string, box: Partial<Box> | null) => {
      const { style } = this.#part(name);
      style.visibility = box ? "visible" : "hidden";
      for (const [side, pixels] of Object.entries(box ?? {})) style.setProperty(side, `${pixels}px`);
    };
    place("player", player);
    place("ghost", ghost);
    place("inset", hasInset ? {} : null);
    if (bearing === null) return place("pointer", null);

    const [x, y] = [Math.cos(bearing), Math.sin(bearing)];
    const room = [clientWidth / 2 - EDGE.side, clientHeight / 2 - (y < 0 ? inset.top + 12 : EDGE.bottom)];
    const reach = Math.min(room[0] / Math.abs(x), Math.max(room[1], 30) / Math.abs(y));
    const [left, top] = [clientWidth / 2 + reach * x, clientHeight / 2 + reach * y];
    const isCovered = hasInset && left > inset.left - 12 && top < inset.top + inset.height + 12;
    place("pointer", { left: isCovered ? inset.left - 14 : left, top });
    this.#part("pointer").style.rotate = `${bearing}rad`;
  }
}
