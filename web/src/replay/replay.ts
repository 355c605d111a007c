// The 3-D view. It is drawn only when something has changed.
import * as THREE from "three";
import { type Inks, inks } from "../inks";
import type { Answer, Line, Stretch } from "../protocol";
import type { Playback } from "../stage/playback";
import { ghostPoseOf, headingOf, type Point, poseOf } from "../stage/pose";
import { FLAGS } from "../stage/track";
import { Arrow, Figure } from "./figure";
import { type Camera, Rig } from "./rig";
import { SceneryMesh } from "./scenery";
import { Trail } from "./trail";
import { vantageOf } from "./vantage";

/** Of a longer stretch, the trail is this many frames around the player. */
const TRAIL_FRAMES = { whole: 6000, follow: 800, eyes: 800 };
/** The cosine of the angle within which the map is cut away. */
const CUTAWAY = { whole: 0.96, follow: 0.8, eyes: 2 };
/** The velocity's arrow reaches as far as the player gets in this time. */
const ARROW_S = 0.22;
const WISH_LENGTH = 48;
const MAP_SKY = "#7f97b3";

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
  #vantage?: { of: string; way: THREE.Vector3 };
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
    const [path, ghost] = this.#trace().map((points) => points.map((point) => new THREE.Vector3(...point)));
    this.#scenery?.setDatum(path[0]?.z ?? 0);
    if (this.#rig.mode === "whole" && !this.#rig.isMoved && path.length > 0) {
      const of = `${this.#traced} ${path.length} ${this.#scenery?.id}`;
      if (this.#vantage?.of !== of)
        this.#vantage = { of, way: vantageOf(path, this.#openSide(), this.#scenery?.geometry) };
      this.#rig.frame([...path, ...ghost], this.#vantage.way);
    }
    this.redraw();
  };

  /** 1 if the ramps and walls are on the right, which is where the keys then push, and else -1. */
  #openSide(): number {
    const { track } = this.playback;
    const { vx, vy, wish } = track.columns;
    let rightward = 0;
    for (let at = this.#traced[0]; at < this.#traced[1]; at++) {
      if (!track.has(at, FLAGS.ramp | FLAGS.wall)) continue;
      rightward += Math.sign(vy[at] * Math.cos(wish[at]) - vx[at] * Math.sin(wish[at])) || 0;
    }
    return rightward > 0 ? 1 : -1;
  }

  /** Gives the points of the player's trail, and of the ghost's. */
  #trace(): Point[][] {
    const { track, stretch, index } = this.playback;
    const { x, y, z } = track.columns;
    const from = Math.max(
      stretch[0],
      Math.min(index - TRAIL_FRAMES[this.#rig.mode] / 2, stretch[1] - TRAIL_FRAMES[this.#rig.mode]),
    );
    this.#traced = [from, Math.min(stretch[1], from + TRAIL_FRAMES[this.#rig.mode])];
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
    return [own, ghost].map((pointAt) => indices.map(pointAt).filter(([x]) => !Number.isNaN(x)));
  }

  redraw = () => {
    this.#request ||= requestAnimationFrame(() => this.draw());
  };

  draw() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { track, stretch, position, index } = this.playback;
    const [from, to] = this.#traced;
    const margin = TRAIL_FRAMES[this.#rig.mode] / 4;
    if ((from > stretch[0] && index < from + margin) || (to < stretch[1] && index > to - margin))
      this.#trace();

    const pose = poseOf(track, position);
    const isInside = this.#rig.mode === "eyes";
    const { camera } = this.#rig;
    if (pose) this.#rig.follow(pose, headingOf(track, position));
    const origin = new THREE.Vector3(...(pose?.origin ?? [NaN, NaN, NaN]));
    const ghost = this.#line ? ghostPoseOf(this.#line, position) : null;
    const isInTheWay = isInside && ghost && origin.distanceTo(new THREE.Vector3(...ghost.origin)) < 40;
    this.#figures.player.take(isInside ? null : pose);
    this.#figures.ghost.take(isInTheWay ? null : ghost);
    this.#scenery?.reveal(origin, CUTAWAY[pose ? this.#rig.mode : "eyes"]);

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
    this.#renderer.setClearColor(this.#scenery?.isLit ? MAP_SKY : this.#inks.sky);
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
