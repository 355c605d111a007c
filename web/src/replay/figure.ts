// A player as the game's physics sees one: a box, with the way that it looks. And the arrows from it.
import * as THREE from "three";
import type { Point, Pose } from "../stage/pose";

export const eyeHeight = (pose: Pose) => (pose.isDucked ? 12 : 17);

export class Figure extends THREE.Group {
  #fill = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.22, depthWrite: false });
  #stroke = new THREE.LineBasicMaterial();
  #solid = new THREE.MeshBasicMaterial();
  #hull = new THREE.Mesh(new THREE.BoxGeometry(32, 32, 72), this.#fill);
  #gaze = new THREE.Mesh(new THREE.ConeGeometry(4.5, 14, 12).rotateZ(-Math.PI / 2), this.#solid);

  constructor() {
    super();
    this.#hull.add(new THREE.LineSegments(new THREE.EdgesGeometry(this.#hull.geometry), this.#stroke));
    this.add(this.#hull, this.#gaze);
  }

  paint(ink: string) {
    [this.#fill, this.#stroke, this.#solid].forEach((material) => material.color.set(ink));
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

export class Arrow extends THREE.Group {
  #material = new THREE.MeshBasicMaterial({ depthTest: false, transparent: true });
  #shaft = new THREE.Mesh(new THREE.CylinderGeometry(1.1, 1.1, 1, 8).translate(0, 0.5, 0), this.#material);
  #head = new THREE.Mesh(new THREE.ConeGeometry(3.6, HEAD, 12).translate(0, -HEAD / 2, 0), this.#material);

  constructor() {
    super();
    this.add(this.#shaft, this.#head);
    this.renderOrder = 2;
  }

  paint(ink: string) {
    this.#material.color.set(ink);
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
    this.#shaft.scale.y = length - HEAD;
    this.#head.position.y = length;
  }
}
