// The 3-D view. It is drawn only when something has changed.
import * as THREE from "three";
import { type Inks, inks } from "../inks";
import type { Answer, Line, Stretch } from "../protocol";
import type { Playback } from "../stage/playback";
import { coursesOf, ghostPoseOf, headingOf, type Point, type Pose, poseOf } from "../stage/pose";
import { FLAGS } from "../stage/track";
import { Arrow, Figure } from "./figure";
import { Rig } from "./rig";
import { SceneryMesh } from "./scenery";
import { bearingOf, boxOf } from "./sight";
import type { Box, Tags } from "./tags";
import { Trail } from "./trail";
import { vantageOf } from "./vantage";

/** Of a longer stretch, the trail is this many seconds around the player. */
const TRAIL_S = { whole: 20, follow: 8, eyes: 8 };
/** A ghost's trail reaches back to where the player is, if that was no longer ago than this. */
const MAX_LEAD_S = 30;
/** The radius around a player within which the map is cut away. */
const CUTAWAY = 90;
/** In first person, a ghost that is nearer than this would fill the view. */
const MIN_GHOST_DISTANCE = 40;
/** A nearer ghost is all but where the player is, and gets no inset. */
const MIN_INSET_DISTANCE = 150;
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
  #figures = { player: new Figure(2), ghost: new Figure(1) };
  #arrows = { velocity: new Arrow(3), wish: new Arrow(4) };
  #trails = { player: new Trail(3.5, 2), ghost: new Trail(2.5, 1) };
  #traced: Stretch = [0, 0];
  #vantage?: { of: string; way: THREE.Vector3 };
  #line?: Line;
  #courses: number[] = [];
  #frame: Box = { left: 0, top: 0, width: 1, height: 1 };
  /** The camera and the stretch that the rig was set for. */
  #setFor = "";
  #inks: Inks = inks();
  #isDark = false;
  #request = 0;

  /** Nothing if the browser has no WebGL 2. */
  static on(canvas: HTMLCanvasElement, tags: Tags, playback: Playback): Replay | null {
    const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
    return context && new Replay(canvas, context, tags, playback);
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private tags: Tags,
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
    this.#frame = { left: 0, top: 0, width, height };
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.#rig.camera.aspect = width / height;
    this.#rig.camera.updateProjectionMatrix();
    this.retrace();
  }

  setTheme(isDark: boolean) {
    [this.#inks, this.#isDark] = [inks(), isDark];
    this.#scenery?.setTheme(isDark);
    const { gain, optimum, text, tip, paper } = this.#inks;
    this.#figures.player.paint(gain, paper);
    this.#figures.ghost.paint(optimum, paper);
    this.#arrows.velocity.paint(text, paper);
    this.#arrows.wish.paint(tip, paper);
    Object.values(this.#trails).forEach((trail) => trail.paint(paper));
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
    [this.#line, this.#courses] = [line, line ? coursesOf(line) : []];
    this.retrace();
  }

  /** Takes the playback's camera, and undoes what the user did to it. */
  reset() {
    this.#rig.setMode(this.playback.camera);
    this.#setFor = `${this.playback.camera} ${this.playback.stretch}`;
    this.retrace();
  }

  /** The frames, or the stretch of them, have changed. */
  retrace = () => {
    if (this.#setFor !== `${this.playback.camera} ${this.playback.stretch}`) return this.redraw();
    const [path, ghost] = this.#trace().map((points) => points.map((point) => new THREE.Vector3(...point)));
    this.#scenery?.setDatum(path[0]?.z ?? 0);
    if (this.#rig.mode === "whole" && !this.#rig.isMoved && path.length > 0) {
      const of = `${this.playback.stretch} ${path.length} ${this.#scenery?.id}`;
      if (this.#vantage?.of !== of)
        this.#vantage = { of, way: vantageOf(path, this.#openSide(), this.#scenery?.geometry) };
      this.#rig.frame(
        [...path, ...ghost],
        this.#vantage.way,
        String(this.#traced) === String(this.playback.stretch),
      );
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

  get #trailFrames(): number {
    return Math.round(TRAIL_S[this.#rig.mode] * this.playback.track.fps);
  }

  /** Gives the points of the player's trail, and of the ghost's. */
  #trace(): Point[][] {
    const { track, stretch, index } = this.playback;
    const { x, y, z } = track.columns;
    const frames = this.#trailFrames;
    const from = Math.max(stretch[0], Math.min(index - (frames >> 1), stretch[1] - frames));
    this.#traced = [from, Math.min(stretch[1], from + frames)];
    const { gain, loss, faint, optimum } = this.#inks;
    const own = (at: number): Point => [x[at], y[at], z[at]];
    const inkAt = (at: number) =>
      track.has(at, FLAGS.gains) ? gain : track.has(at, FLAGS.loses) ? loss : faint;
    this.#trails.player.trace(this.#traced, own, inkAt);
    const line = this.#line;
    const ghost = (at: number) =>
      [line?.x, line?.y, line?.z].map((axis) => axis?.[at - line!.first] ?? NaN) as Point;
    const lead = Math.round(
      Math.min(Math.max(line?.behind[index - line.first] ?? 0, 0), MAX_LEAD_S) * track.fps,
    );
    this.#trails.ghost.trace([Math.max(stretch[0], from - lead), this.#traced[1]], ghost, () => optimum);
    const indices = Array.from({ length: this.#traced[1] - from }, (_, at) => from + at);
    return [own, ghost].map((pointAt) => indices.map(pointAt).filter(([x]) => !Number.isNaN(x)));
  }

  redraw = () => {
    this.#request ||= requestAnimationFrame(() => this.draw());
  };

  draw() {
    const { track, stretch, position, index, camera: mode } = this.playback;
    if (this.#setFor !== `${mode} ${stretch}`) this.reset();
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const [[from, to], margin] = [this.#traced, this.#trailFrames / 4];
    if ((from > stretch[0] && index < from + margin) || (to < stretch[1] && index > to - margin))
      this.#trace();

    const { camera, inset } = this.#rig;
    const isInside = mode === "eyes";
    const [pose, ghost] = [poseOf(track, position), this.#line ? ghostPoseOf(this.#line, position) : null];
    const [here, there] = [pose, ghost].map((each) => (each ? new THREE.Vector3(...each.origin) : undefined));
    if (pose) this.#rig.follow(pose, headingOf(track.columns.yaw, position, track.fps), there);
    const apart = here && there ? here.distanceTo(there) : 0;
    const outside = isInside && apart < MIN_GHOST_DISTANCE ? null : ghost;
    const seen = boxOf(outside, camera, this.#frame);
    // A camera that the user has drawn back shows both small, and needs no inset for that.
    const reach = Math.max(this.#rig.reach, here ? 1.5 * camera.position.distanceTo(here) : 0);
    const isLost = () => !seen || !this.tags.isClear(seen) || camera.position.distanceTo(there!) > reach;
    const hasInset = apart > MIN_INSET_DISTANCE && isLost();

    this.#renderer.setClearColor(this.#scenery?.isLit ? MAP_SKY : this.#inks.sky);
    this.#pointArrows(here, isInside);
    const revealed = isInside ? [] : [here, seen && !hasInset && there].filter((point) => !!point);
    this.#render(camera, this.#frame, [isInside ? null : pose, outside], revealed);
    const corner = this.tags.inset;
    if (hasInset) {
      const heading = headingOf(this.#courses, position - this.#line!.first, track.fps);
      this.#rig.followInInset(there!, heading, corner.width / corner.height);
      this.#pointArrows(undefined, false);
      this.#render(inset, corner, [pose, ghost], [there!]);
    }
    this.tags.show({
      player: isInside ? null : boxOf(pose, camera, this.#frame),
      ghost: hasInset ? boxOf(ghost, inset, corner) : seen,
      hasInset,
      bearing: outside && !seen ? bearingOf(there!, camera) : null,
    });
  }

  #pointArrows(origin: THREE.Vector3 | undefined, isInside: boolean) {
    Object.values(this.#arrows).forEach((arrow) => (arrow.visible = false));
    if (!origin) return;
    const { camera } = this.#rig;
    const { track, index } = this.playback;
    const { vx, vy, vz, wish } = track.columns;
    // In first person the arrows float ahead, below the crosshair.
    const foot = isInside ? camera.localToWorld(new THREE.Vector3(0, -22, -60)) : origin;
    const scale = isInside ? 0.2 : Math.max(1, camera.position.distanceTo(origin) / 800);
    const velocity = [vx, vy, vz].map((axis) => axis[index] * ARROW_S) as Point;
    const push: Point = [Math.cos(wish[index]) * WISH_LENGTH, Math.sin(wish[index]) * WISH_LENGTH, 0];
    this.#arrows.velocity.point(foot, velocity, scale);
    this.#arrows.wish.point(foot, push, scale);
  }

  #render(camera: THREE.Camera, box: Box, [player, ghost]: (Pose | null)[], revealed: THREE.Vector3[]) {
    const area = [box.left, this.#frame.height - box.top - box.height, box.width, box.height] as const;
    this.#figures.player.take(player);
    this.#figures.ghost.take(ghost);
    this.#scenery?.reveal(revealed, CUTAWAY);
    this.#renderer.setViewport(...area);
    this.#renderer.setScissor(...area);
    this.#renderer.setScissorTest(true);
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
