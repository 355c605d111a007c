// The cameras. The main one is beside the path, behind the player or in the player's eyes, and the inset's is behind
// the ghost.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Camera } from "../stage/playback";
import type { Pose } from "../stage/pose";
import { eyeHeight } from "./figure";
import { direction } from "./vantage";

const ORBIT_FOV_DEG = 40;
/** The game's 90° across a 4:3 screen. */
const GAME_FOV_DEG = 73.74;
/** At this distance a player is a fourteenth of the view's height. A path that needs more is travelled along. */
const MAX_DISTANCE = 1400;
const TRAVELLING_DISTANCE = { whole: 760, follow: 480, inset: 340 };
/** A travelling camera holds the ghost too up to the first of these distances, and has let it go at the second. */
const GHOST_RANGE = [450, 750] as const;

const UP = new THREE.Vector3(0, 0, 1);
const slopeOf = (fovDeg: number) => Math.tan(THREE.MathUtils.degToRad(fovDeg / 2));
const behind = (headingDeg: number) => direction(headingDeg + 190, 24);

function perspective(): THREE.PerspectiveCamera {
  const camera = new THREE.PerspectiveCamera(ORBIT_FOV_DEG, 1, 4, 40_000);
  camera.up.copy(UP);
  return camera;
}

function aim(camera: THREE.Camera, target: THREE.Vector3, back: THREE.Vector3, distance: number) {
  camera.position.copy(target).addScaledVector(back, distance);
  camera.lookAt(target);
  camera.updateMatrixWorld();
}

export class Rig {
  readonly camera = perspective();
  readonly inset = perspective();
  mode: Camera = "whole";
  /** The user has moved it, so it keeps its angle and its distance. */
  isMoved = false;
  /** In Orbit, the direction to the camera if the path is too large to be seen whole. */
  #alongside?: THREE.Vector3;
  #controls: OrbitControls;

  constructor(canvas: HTMLCanvasElement, redraw: () => void) {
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
    this.#controls.enablePan = false;
    this.camera.fov = mode === "eyes" ? GAME_FOV_DEG : ORBIT_FOV_DEG;
    this.camera.updateProjectionMatrix();
  }

  /** Beyond this distance, a player is too small to be seen well. */
  get reach(): number {
    return (MAX_DISTANCE * slopeOf(ORBIT_FOV_DEG)) / slopeOf(this.camera.fov);
  }

  /** How far from `target` it must be, in the direction `back`, to show a player at each of `points`. */
  #distanceFor(points: THREE.Vector3[], target: THREE.Vector3, back: THREE.Vector3, margin: number): number {
    const right = UP.clone().cross(back).normalize();
    const up = back.clone().cross(right);
    const slope = slopeOf(ORBIT_FOV_DEG);
    const needed = (point: THREE.Vector3) => {
      const offset = point.clone().sub(target);
      const across = (margin * Math.abs(offset.dot(right)) + 50) / this.camera.aspect;
      return offset.dot(back) + Math.max(across, (margin + 0.2) * Math.abs(offset.dot(up)) + 70) / slope;
    };
    return points.reduce((most, point) => Math.max(most, needed(point)), 200);
  }

  /**
   * Looks at all of `points` from the direction `back`, unless a player would then be too small at one of them,
   * or they are not the whole path.
   */
  frame(points: THREE.Vector3[], back: THREE.Vector3, isWhole: boolean) {
    const middle = new THREE.Box3().setFromPoints(points).getCenter(new THREE.Vector3());
    // A little below the middle, since the keys and the speed lie over the bottom of the view.
    middle.z -= 24;
    const distance = this.#distanceFor(points, middle, back, 1.05);
    const fits =
      isWhole && points.every((point) => distance - point.dot(back) + middle.dot(back) <= MAX_DISTANCE);
    this.#alongside = fits ? undefined : back;
    this.#controls.enablePan = fits;
    if (fits) aim(this.camera, this.#controls.target.copy(middle), back, distance);
  }

  /** `headingDeg` is the way that the player faces, strafes aside. */
  follow(pose: Pose, headingDeg: number, ghost?: THREE.Vector3) {
    const { camera, mode } = this;
    const { target } = this.#controls;
    const origin = new THREE.Vector3(...pose.origin);
    if (mode === "eyes") {
      const look = direction(pose.yaw, -pose.pitch);
      return aim(camera, origin.addScaledVector(UP, eyeHeight(pose)).add(look), look, -1);
    }
    const back = mode === "follow" ? behind(headingDeg) : this.#alongside;
    if (!back) return camera.updateMatrixWorld();
    if (this.isMoved) {
      const offset = camera.position.clone().sub(target);
      return aim(camera, target.copy(origin), offset, 1);
    }
    const hold = ghost ? 1 - THREE.MathUtils.smoothstep(ghost.distanceTo(origin), ...GHOST_RANGE) : 0;
    const other = origin.clone().lerp(ghost ?? origin, hold);
    target.lerpVectors(origin, other, 0.5);
    const needed = this.#distanceFor([origin, other], target, back, 1.3);
    aim(camera, target, back, THREE.MathUtils.clamp(needed, TRAVELLING_DISTANCE[mode], 0.85 * MAX_DISTANCE));
  }

  followInInset(ghost: THREE.Vector3, headingDeg: number, aspect: number) {
    this.inset.aspect = aspect;
    this.inset.updateProjectionMatrix();
    aim(this.inset, ghost, behind(headingDeg), TRAVELLING_DISTANCE.inset);
  }

  release() {
    this.#controls.dispose();
  }
}
