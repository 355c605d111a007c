// From where a path is best seen.
import * as THREE from "three";

/** Degrees round from the way of travel, and above the level. The first that is clear is taken. */
// prettier-ignore
const CHOICES = [[105, 24], [140, 24], [-105, 24], [70, 24], [165, 20], [-140, 24], [105, 50], [-105, 50], [20, 20], [150, 70]];
const SAMPLES = 5;
/** A later choice must be this much clearer to be preferred. */
const MIN_GAIN = 0.1;

export function direction(yawDeg: number, riseDeg: number): THREE.Vector3 {
  const [yaw, rise] = [yawDeg, riseDeg].map(THREE.MathUtils.degToRad);
  return new THREE.Vector3(Math.cos(yaw) * Math.cos(rise), Math.sin(yaw) * Math.cos(rise), Math.sin(rise));
}

/** How far it is along `ray` to the nearest triangle. */
function distanceAlong(ray: THREE.Ray, geometry: THREE.BufferGeometry): number {
  const [a, b, c, hit] = [0, 1, 2, 3].map(() => new THREE.Vector3());
  const [places, indices] = [geometry.getAttribute("position"), geometry.index!.array];
  let nearest = Infinity;
  for (let at = 0; at < indices.length; at += 3) {
    a.fromBufferAttribute(places, indices[at]);
    b.fromBufferAttribute(places, indices[at + 1]);
    c.fromBufferAttribute(places, indices[at + 2]);
    if (ray.intersectTriangle(a, b, c, false, hit)) nearest = Math.min(nearest, hit.distanceTo(ray.origin));
  }
  return nearest;
}

/** The direction to a camera from which the scenery hides least of `path`. `side` is 1 to try its left first, or -1. */
export function vantageOf(
  path: THREE.Vector3[],
  side: number,
  scenery: THREE.BufferGeometry | undefined,
): THREE.Vector3 {
  const travel = path.at(-1)!.clone().sub(path[0]);
  const heading = THREE.MathUtils.radToDeg(Math.atan2(travel.y, travel.x));
  const reach = THREE.MathUtils.clamp(travel.length(), 400, 900);
  const samples = Array.from(
    { length: SAMPLES },
    (_, at) => path[Math.floor(((at + 0.5) * path.length) / SAMPLES)],
  );
  let best = { way: direction(heading + side * CHOICES[0][0], CHOICES[0][1]), clear: -1 };
  for (const [round, rise] of CHOICES) {
    if (!scenery || best.clear > 1 - MIN_GAIN) break;
    const way = direction(heading + side * round, rise);
    const share = (point: THREE.Vector3) =>
      Math.min(1, distanceAlong(new THREE.Ray(point, way), scenery) / reach);
    const clear = samples.reduce((sum, point) => sum + share(point) / SAMPLES, 0);
    if (clear > best.clear + MIN_GAIN) best = { way, clear };
  }
  return best.way;
}
