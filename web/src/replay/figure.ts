// A player as the game's physics sees one: a box, with the way that it looks. And the arrows from it.
//
// Their outlines are drawn through the map, and have a casing that sets them off from a wall of their own colour.
import * as THREE from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Point, Pose } from "../stage/pose";

export const eyeHeight = (pose: Pose) => (pose.isDucked ? 12 : 17);

const ON_TOP = { depthTest: false, transparent: true };

export class Figure extends THREE.Group {
  #fill = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.3, depthWrite: false });
  #casing = new LineMaterial({ linewidth: 3.5, opacity: 0.7, ...ON_TOP });
  #stroke = new LineMaterial({ linewidth: 2, ...ON_TOP });
  #solid = new THREE.MeshBasicMaterial();
  #hull = new THREE.Mesh(new THREE.BoxGeometry(32, 32, 72), this.#fill);
  #gaze = new THREE.Mesh(new THREE.ConeGeometry(4.5, 14, 12).rotateZ(-Math.PI / 2), this.#solid);

  /** One of a higher `layer` is drawn over the others. */
  constructor(layer: number) {
    super();
    const edges = new LineSegmentsGeometry().fromEdgesGeometry(new THREE.EdgesGeometry(this.#hull.geometry));
    for (const [at, material] of [this.#casing, this.#stroke].entries())
      this.#hull.add(Object.assign(new LineSegments2(edges, material), { renderOrder: at + 1 }));
    this.add(this.#hull, this.#gaze);
    this.renderOrder = layer;
  }

  paint(ink: string, casing: string) {
    [this.#fill, this.#stroke, this.#solid].forEach((material) => material.color.set(ink));
    this.#casing.color.set(casing);
  }

  take(pose: Pose | null) {
    this.visible = pose !== null;
    if (!pose) return;
    this.position.set(...pose.origin);
    this.#hull.scale.z = pose.isDucked ? 0.5 : 1;
    this.#gaze.position.z = eyeHeight(pose);
    this.#gaze.rotation.z = THREE.MathUtils.degToRad(pose.yaw);
  }
}

const HEAD = 10;
/** How far the casing stands out. */
const CASING = 1;

export class Arrow extends THREE.Group {
  /** The casing, and the arrow over it. */
  #layers = [CASING, 0].map((more, order) => {
    const material = new THREE.MeshBasicMaterial(ON_TOP);
    const shaft = new THREE.CylinderGeometry(1.4 + more, 1.4 + more, 1, 8).translate(0, 0.5, 0);
    const head = new THREE.ConeGeometry(4.2 + 1.5 * more, HEAD + 4 * more, 12).translate(
      0,
      more - HEAD / 2,
      0,
    );
    const mesh = (shape: THREE.BufferGeometry) =>
      Object.assign(new THREE.Mesh(shape, material), { renderOrder: order });
    return { material, shaft: mesh(shaft), head: mesh(head) };
  });

  constructor(layer: number) {
    super();
    this.add(...this.#layers.flatMap(({ shaft, head }) => [shaft, head]));
    this.renderOrder = layer;
  }

  paint(ink: string, casing: string) {
    [casing, ink].forEach((colour, at) => this.#layers[at].material.color.set(colour));
  }

  /** It is hidden if `vector` is not known, or too short to draw. */
  point(from: THREE.Vector3, vector: Point, scale: number) {
    const way = new THREE.Vector3(...vector);
    const length = way.length();
    this.visible = length > HEAD;
    if (!this.visible) return;
    this.position.copy(from);
    this.scale.setScalar(scale);
    this.quaternion.setFromUnitVectors(new THREE.Vector3(0, 1, 0), way.divideScalar(length));
    for (const { shaft, head } of this.#layers) [shaft.scale.y, head.position.y] = [length - HEAD, length];
  }
}
