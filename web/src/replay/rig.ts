// The camera: around the whole path, behind the player, or in the player's eyes.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Pose } from "../stage/pose";
import { eyeHeight } from "./figure";
import { direction } from "./vantage";

export const CAMERAS = ["whole", "follow", "eyes"] as const;
export type Camera = (typeof CAMERAS)[number];

const ORBIT_FOV_DEG = 40;
/** The game's 90° across a 4:3 screen. */
const GAME_FOV_DEG = 73.74;
const FOLLOW_DISTANCE = 420;

export class Rig {
  readonly camera = new THREE.PerspectiveCamera(ORBIT_FOV_DEG, 1, 4, 40_000);
  mode: Camera = "whole";
  /** The user has moved it, so it keeps its angle and its distance. */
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

  /** Looks at all of `points` from the direction `back`. */
  frame(points: THREE.Vector3[], back: THREE.Vector3) {
    const { target } = this.#controls;
    // A little below the middle, since the keys and the speed lie over the bottom of the view.
    new THREE.Box3().setFromPoints(points).getCenter(target).z -= 24;
    const right = new THREE.Vector3(0, 0, 1).cross(back).normalize();
    const up = back.clone().cross(right);
    const slope = Math.tan(THREE.MathUtils.degToRad(ORBIT_FOV_DEG / 2));
    const needed = (point: THREE.Vector3) => {
      const offset = point.clone().sub(target);
      const across = (1.05 * Math.abs(offset.dot(right)) + 50) / this.camera.aspect;
      return offset.dot(back) + Math.max(across, 1.2 * Math.abs(offset.dot(up)) + 70) / slope;
    };
    this.#place(
      back,
      points.reduce((most, point) => Math.max(most, needed(point)), 200),
    );
  }

  /** `headingDeg` is the way that the player faces, strafes aside. */
  follow(pose: Pose, headingDeg: number) {
    const origin = new THREE.Vector3(...pose.origin);
    if (this.mode === "eyes") {
      this.camera.position.copy(origin).z += eyeHeight(pose);
      this.camera.lookAt(direction(pose.yaw, -pose.pitch).add(this.camera.position));
    } else if (this.mode === "follow") {
      const offset = this.camera.position.clone().sub(this.#controls.target);
      this.#controls.target.copy(origin);
      if (this.isMoved) this.#place(offset, 1);
      else this.#place(direction(headingDeg + 190, 24), FOLLOW_DISTANCE);
    }
  }

  #place(back: THREE.Vector3, distance: number) {
    this.camera.position.copy(this.#controls.target).addScaledVector(back, distance);
    this.camera.lookAt(this.#controls.target);
  }

  release() {
    this.#controls.dispose();
  }
}
