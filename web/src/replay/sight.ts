// Where on the screen a camera shows a player.
import * as THREE from "three";
import type { Pose } from "../stage/pose";
import type { Box } from "./tags";

/** The box around the hull in a view that fills `frame`. Nothing if the hull's middle is outside that. */
export function boxOf(pose: Pose | null, camera: THREE.Camera, frame: Box): Box | null {
  if (!pose) return null;
  const origin = new THREE.Vector3(...pose.origin);
  const middle = origin.clone().project(camera);
  if (Math.max(...middle.toArray().map(Math.abs)) > 1) return null;
  const around = new THREE.Box3();
  for (let corner = 0; corner < 8; corner++) {
    const half = [16, 16, pose.isDucked ? 18 : 36].map((size, axis) => (corner & (1 << axis) ? size : -size));
    around.expandByPoint(new THREE.Vector3(...half).add(origin).project(camera));
  }
  const { min, max } = around;
  return {
    left: frame.left + ((1 + min.x) * frame.width) / 2,
    top: frame.top + ((1 - max.y) * frame.height) / 2,
    width: ((max.x - min.x) * frame.width) / 2,
    height: ((max.y - min.y) * frame.height) / 2,
  };
}

/** The way to turn to see `point`, clockwise from the right, in radians. What is behind the camera is below. */
export function bearingOf(point: THREE.Vector3, camera: THREE.Camera): number {
  const { x, y, z } = camera.worldToLocal(point.clone());
  return Math.atan2(Math.max(z, 0) - y, x);
}
