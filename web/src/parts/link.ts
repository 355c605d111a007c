// Where the rows and the headings of a document lead.
import type { Anchor } from "../protocol";

/** The address that an anchor leads to, if it leads anywhere. */
export type Link = (anchor: Anchor) => string | undefined;

/** The indices of a part that is a stretch, as the address writes them: `100-250`. */
export function shownBy(part: string): string | undefined {
  return /^stretch-(.*)/.exec(part)?.[1];
}
