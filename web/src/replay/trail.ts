// A path through the air, as a line of even width.
import * as THREE from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Stretch } from "../protocol";
import type { Point } from "../stage/pose";

/** A longer step is a teleport, and is not drawn. */
const MAX_STEP = 100;

export class Trail extends LineSegments2 {
  /** Sets the line off from a map of its own colour. */
  #casing: LineSegments2;

  /** Where two trails run together, that of the higher `layer` shows. */
  constructor(width: number, layer: number) {
    super(
      new LineSegmentsGeometry(),
      new LineMaterial({ linewidth: width, vertexColors: true, depthWrite: false }),
    );
    this.frustumCulled = false;
    this.visible = false;
    this.#casing = new LineSegments2(
      this.geometry,
      new LineMaterial({ linewidth: width + 2, depthWrite: false }),
    );
    Object.assign(this.#casing, { frustumCulled: false, renderOrder: 1 });
    this.renderOrder = 1 + layer;
    this.add(this.#casing);
  }

  paint(casing: string) {
    this.#casing.material.color.set(casing);
  }

  trace([from, to]: Stretch, pointAt: (index: number) => Point, inkAt: (index: number) => string) {
    const [positions, colours] = [[] as number[], [] as number[]];
    const colour = new THREE.Color();
    for (let index = from + 1; index < to; index++) {
      const [start, end] = [pointAt(index - 1), pointAt(index)];
      if (!(Math.hypot(...end.map((part, axis) => part - start[axis])) < MAX_STEP)) continue;
      const { r, g, b } = colour.set(inkAt(index));
      positions.push(...start, ...end);
      colours.push(r, g, b, r, g, b);
    }
    this.visible = positions.length > 0;
    if (!this.visible) return;
    this.geometry.dispose();
    this.geometry = new LineSegmentsGeometry().setPositions(positions).setColors(colours);
    this.#casing.geometry = this.geometry;
  }
}
