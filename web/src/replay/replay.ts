// The 3-D view. It is drawn only when something has changed.
import * as THREE from "three";
import { type Inks, inks } from "../inks";
import type { Answer, Line, Stretch } from "../protocol";
import type { Playback } from "../stage/playback";
import { ghostPoseOf, type Point, poseOf } from "../stage/pose";
import { FLAGS } from "../stage/track";
import { Arrow, Figure } from "./figure";
import { type Camera, Rig } from "./rig";
import { SceneryMesh } from "./scenery";
import { Trail } from "./trail";

/** Of a longer stretch, the trail is this many frames around the player. */
const MAX_TRAIL_FRAMES = 4000;
/** The velocity's arrow reaches as far as the player gets in this time. */
const ARROW_S = 0.22;
const WISH_LENGTH = 48;

// The maps' light and the style sheet's colours are both made for the screen as they are.
THREE.ColorManagement.enabled = false;

export class Replay {
  #renderer: THREE.WebGLRenderer;
  #scene = new THREE.Scene();
  #rig: Rig;
  #scenery?: SceneryMesh;
  #figures = { player: new Figure(), ghost: new Figure() };
  #arrows = { velocity: new Arrow(), wish: new Arrow() };
  #trails = { player: new Trail(3.5), ghost: new Trail(2.5) };
  #traced: Stretch = [0, 0];
  #line?: Line;
  #inks: Inks = inks();
  #isDark = false;
  #request = 0;

  /** Nothing if the browser has no WebGL 2. */
  static on(canvas: HTMLCanvasElement, playback: Playback): Replay | null {
    const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
    return context && new Replay(canvas, context, playback);
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private playback: Playback,
  ) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, context });
    this.#renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    this.#rig = new Rig(canvas, this.redraw);
    this.#scene.add(...[this.#figures, this.#arrows, this.#trails].flatMap(Object.values));
    canvas.addEventListener("webglcontextrestored", this.redraw);
  }

  resize(width: number, height: number) {
    if (width * height === 0) return;
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.#rig.camera.aspect = width / height;
    this.#rig.camera.updateProjectionMatrix();
    this.retrace();
  }

  setTheme(isDark: boolean) {
    [this.#inks, this.#isDark] = [inks(), isDark];
    this.#scene.background = new THREE.Color(this.#inks.sky);
    this.#scenery?.setTheme(isDark);
    this.#figures.player.paint(this.#inks.gain);
    this.#figures.ghost.paint(this.#inks.optimum);
    this.#arrows.velocity.paint(this.#inks.text);
    this.#arrows.wish.paint(this.#inks.tip);
    Object.values(this.#trails).forEach((trail) => trail.paint(this.#inks.paper));
    this.retrace();
  }

  setScenery(scenery: Answer<"scenery"> | undefined) {
    this.#scenery?.removeFromParent().release();
    this.#scenery = scenery && new SceneryMesh(scenery);
    this.#scenery?.setTheme(this.#isDark);
    if (this.#scenery) this.#scene.add(this.#scenery);
    this.retrace();
  }

  setGhost(line: Line | undefined) {
    this.#line = line;
    this.retrace();
  }

  setCamera(mode: Camera) {
    this.#rig.setMode(mode);
    this.retrace();
  }

  /** The frames, or the stretch of them, have changed. */
  retrace = () => {
    const points = this.#trace();
    const { track, position } = this.playback;
    const { wish, flags } = track.columns;
    // A ramp or wall is seen from its open side, and the keys point into it.
    const open: Point = [0, 0, 0];
    for (let index = this.#traced[0]; index < this.#traced[1]; index++) {
      if (!(flags[index] & (FLAGS.ramp | FLAGS.wall)) || Number.isNaN(wish[index])) continue;
      open[0] -= Math.cos(wish[index]);
      open[1] -= Math.sin(wish[index]);
    }
    this.#scenery?.setDatum(points[0]?.[2] ?? 0);
    this.#rig.frame(points, poseOf(track, position), open);
    this.redraw();
  };

  #trace(): Point[] {
    const { track, stretch, index } = this.playback;
    const { x, y, z } = track.columns;
    const from = Math.max(stretch[0], Math.min(index - MAX_TRAIL_FRAMES / 2, stretch[1] - MAX_TRAIL_FRAMES));
    this.#traced = [from, Math.min(stretch[1], from + MAX_TRAIL_FRAMES)];
    const { gain, loss, faint, optimum } = this.#inks;
    const own = (at: number): Point => [x[at], y[at], z[at]];
    const inkAt = (at: number) =>
      track.has(at, FLAGS.gains) ? gain : track.has(at, FLAGS.loses) ? loss : faint;
    this.#trails.player.trace(this.#traced, own, inkAt);
    const line = this.#line;
    const ghost = (at: number) =>
      [line?.x, line?.y, line?.z].map((axis) => axis?.[at - line!.first] ?? NaN) as Point;
    this.#trails.ghost.trace(this.#traced, ghost, () => optimum);
    const indices = Array.from({ length: this.#traced[1] - from }, (_, at) => from + at);
    return [...indices.map(ghost), ...indices.map(own)].filter(([x]) => !Number.isNaN(x));
  }

  redraw = () => {
    this.#request ||= requestAnimationFrame(() => this.draw());
  };

  draw() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { track, stretch, position, index } = this.playback;
    const [from, to] = this.#traced;
    const margin = MAX_TRAIL_FRAMES / 4;
    if ((from > stretch[0] && index < from + margin) || (to < stretch[1] && index > to - margin))
      this.#trace();

    const pose = poseOf(track, position);
    const isInside = this.#rig.mode === "eyes";
    const { camera } = this.#rig;
    if (pose) this.#rig.follow(pose);
    const origin = new THREE.Vector3(...(pose?.origin ?? [NaN, NaN, NaN]));
    const ghost = this.#line ? ghostPoseOf(this.#line, position) : null;
    const isInTheWay = isInside && ghost && origin.distanceTo(new THREE.Vector3(...ghost.origin)) < 40;
    this.#figures.player.take(isInside ? null : pose);
    this.#figures.ghost.take(isInTheWay ? null : ghost);
    this.#scenery?.reveal(isInside || !pose ? null : origin);

    const { vx, vy, vz, wish } = track.columns;
    // In first person the arrows float ahead, below the crosshair.
    const foot = isInside ? camera.localToWorld(new THREE.Vector3(0, -22, -60)) : origin;
    const scale = isInside ? 0.2 : Math.max(1, camera.position.distanceTo(origin) / 900);
    const velocity = [vx, vy, vz].map((axis) => axis[index] * ARROW_S) as Point;
    this.#arrows.velocity.point(foot, velocity, scale);
    this.#arrows.wish.point(
      foot,
      [Math.cos(wish[index]) * WISH_LENGTH, Math.sin(wish[index]) * WISH_LENGTH, 0],
      scale,
    );
    this.#renderer.render(this.#scene, camera);
  }

  release() {
    cancelAnimationFrame(this.#request);
    this.#request = -1;
    this.#scenery?.release();
    this.#rig.release();
    this.#renderer.dispose();
    // A browser allows only a few contexts, and frees them late.
    this.#renderer.forceContextLoss();
  }
}
