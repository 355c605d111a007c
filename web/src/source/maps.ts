// Which map belongs to which demo.
import type { Level } from "../protocol";

export interface MapFile {
  name: string;
  blob: Blob;
  checksum: number;
}

export type Played = Pick<Level, "map" | "checksum"> & Partial<Level>;

export const stem = (name: string) => name.replace(/^.*[/\\]|\.bsp(\.\w+)?$/gi, "").toLowerCase();

export const isSame = (a: MapFile, b: MapFile) => a.checksum === b.checksum && stem(a.name) === stem(b.name);

/** One that only has the right name may be it too: the engine then says what is wrong with it. */
export const mayBe = (file: MapFile, level: Played) =>
  level.checksum === file.checksum || !level.map || stem(level.map) === stem(file.name);

/** Whether the engine took it. A server's replay has no checksum. */
export const isUsed = (file: MapFile, level: Played) =>
  Boolean(level.has_map) && (level.checksum ? level.checksum === file.checksum : mayBe(file, level));
