// The camera: around the whole path, around the player, or in the player's eyes.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Point, Pose } from "../stage/pose";
import { eyeHeight } from "./figure";

export const CAMERAS = ["whole", "follow", "eyes"] as const;
export type Camera = (typeof CAMERAS)[number];

const ORBIT_FOV_DEG = 40;
/** The game's 90° across a 4:3 screen. */
const GAME_FOV_DEG = 73.74;
const FOLLOW_DISTANCE = 520;
const { degToRad } = THREE.MathUtils;

function direction(yawDeg: number, riseDeg: number): THREE.Vector3 {
  const [yaw, rise] = [degToRad(yawDeg), degToRad(riseDeg)];
  return new THREE.Vector3(Math.cos(yaw) * Math.cos(rise), Math.sin(yaw) * Math.cos(rise), Math.sin(rise));
}

export class Rig {
  readonly camera = new THREE.PerspectiveCamera(ORBIT_FOV_DEG, 1, 4, 40_000);
  mode: Camera = "whole";
  /** The user has moved it, so it is not framed again. */
  isMoved = false;
  #controls: OrbitControls;

  constructor(canvas: HTMLCanvasElement, redraw: () => void) {
    this.camera.up.set(0, 0, 1);
    this.#controls = new OrbitControls(this.camera, canvas);
    this.#controls.maxDistance = 20_000;
    this.#controls.addEventListener("change", redraw);
    this.#controls.addEventListener("start", () => (this.isMoved = true));
    // A finger that moves up or down scrolls the page.
    canvas.style.touchAction = "pan-y";
  }

  setMode(mode: Camera) {
    [this.mode, this.isMoved] = [mode, false];
    this.#controls.enabled = mode !== "eyes";
    this.#controls.enablePan = mode === "whole";
    this.camera.fov = mode === "eyes" ? GAME_FOV_DEG : ORBIT_FOV_DEG;
    this.camera.updateProjectionMatrix();
  }

  /** Looks at all of `points` from the side that `open` leans to, or from behind the player. */
  frame(points: Point[], pose: Pose | null, open: Point) {
    if (this.isMoved || this.mode === "eyes" || points.length === 0) return;
    const target = this.#controls.target;
    if (this.mode === "follow") {
      target.set(...(pose?.origin ?? points[0]));
      this.camera.position
        .copy(target)
        .addScaledVector(direction((pose?.yaw ?? 0) + 195, 22), FOLLOW_DISTANCE);
    } else {
      const corners = points.map((point) => new THREE.Vector3(...point));
      new THREE.Box3().setFromPoints(corners).getCenter(target);
      const travel = corners.at(-1)!.clone().sub(corners[0]);
      const heading = THREE.MathUtils.radToDeg(Math.atan2(travel.y, travel.x));
      const side = travel.x * open[1] - travel.y * open[0] > 0 ? 1 : -1;
      const back = direction(heading + side * 105, 24);
      this.camera.position.copy(target).addScaledVector(back, this.#distanceToSee(corners, back));
    }
    this.#controls.update();
  }

  #distanceToSee(corners: THREE.Vector3[], back: THREE.Vector3): number {
    const right = new THREE.Vector3(0, 0, 1).cross(back).normalize();
    const up = back.clone().cross(right);
    const slope = Math.tan(degToRad(ORBIT_FOV_DEG / 2));
    const needed = (corner: THREE.Vector3) => {
      const offset = corner.clone().sub(this.#controls.target);
      const across = (1.1 * Math.abs(offset.dot(right)) + 60) / this.camera.aspect;
      return offset.dot(back) + Math.max(across, 1.2 * Math.abs(offset.dot(up)) + 80) / slope;
    };
    return corners.reduce((most, corner) => Math.max(most, needed(corner)), 200);
  }

  follow(pose: Pose) {
    const origin = new THREE.Vector3(...pose.origin);
    if (this.mode === "eyes") {
      this.camera.position.copy(origin).z += eyeHeight(pose);
      this.camera.lookAt(direction(pose.yaw, -pose.pitch).add(this.camera.position));
    } else if (this.mode === "follow") {
      this.camera.position.add(origin.clone().sub(this.#controls.target));
      this.#controls.target.copy(origin);
    }
  }

  release() {
    this.#controls.dispose();
  }
}
