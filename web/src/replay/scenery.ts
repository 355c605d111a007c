// The map, or what the demo reveals of it, as meshes.
import * as THREE from "three";
import type { Answer, Scenery, Span } from "../protocol";

/** What is higher than this above a player belongs to another storey. */
const STOREY = 128;
/** Seen from above, what is lower than this below a player's middle hides no more than the shins. */
const KNEE = 17;
/** A circle of this radius holds the hull from any side. */
const HULL_RADIUS = 44;

const VERTEX = `
attribute vec2 lightUv;
varying vec3 place;
varying vec2 onTexture, onLightmap;
void main() {
  place = position;
  onTexture = uv;
  onLightmap = lightUv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const FRAGMENT = `
uniform sampler2D picture, lightmap;
uniform vec3 foci[2], floorInk, rampInk, wallInk, hazeInk;
uniform float opacity, cutaway[2], datum, haze;
varying vec3 place;
varying vec2 onTexture, onLightmap;

// What stands between the camera and a player is cut away around the line of sight. A floor that the player
// could be on or reach loses only what covers the hull, and what is overhead or near the camera loses most.
bool hides(vec3 focus, float radius, vec3 normal) {
  vec3 sight = focus - cameraPosition, ray = place - cameraPosition;
  float depth = dot(ray, sight) / dot(sight, sight);
  if (radius == 0.0 || depth <= 0.0 || depth >= 1.0 || dot(normal, focus - place) >= 0.0) return false;
  if (place.z < min(focus.z - ${KNEE}.0, cameraPosition.z)) return false;
  bool isOverhead = place.z > focus.z + ${STOREY}.0;
  if (normal.z > 0.7 && !isOverhead) radius = ${HULL_RADIUS}.0;
  else if (isOverhead || depth < 0.6) radius *= 5.0;
  return distance(ray / depth, sight) < radius;
}

void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
#ifdef TEXTURED
  vec4 colour = texture2D(picture, onTexture);
  if (colour.a < 0.5) discard;
#else
  float up = abs(normal.z);
  vec4 colour = vec4(up >= 0.7 ? floorInk : up > 0.02 ? rampInk : wallInk, 1.0);
  vec2 cell = (up > 0.3 ? place.xy : abs(normal.x) > abs(normal.y) ? place.yz : place.xz) / 32.0;
  vec2 width = max(fwidth(cell), 1e-4);
  vec2 line = (1.0 - min(abs(fract(cell - 0.5) - 0.5) / width, 1.0)) * (1.0 - min(width * 5.0, 1.0));
  colour.rgb *= 1.0 - 0.16 * max(line.x, line.y);
#endif
#ifdef LIT
  colour.rgb *= 1.2 * pow(texture2D(lightmap, onLightmap).rgb, vec3(0.75)) + 0.1;
#else
  colour.rgb *= 0.8 + 0.2 * dot(normal, vec3(0.37, 0.25, 0.89));
  colour.rgb = mix(colour.rgb, hazeInk, haze * clamp((datum - 40.0 - place.z) / 250.0, 0.0, 1.0));
#endif
  if (hides(foci[0], cutaway[0], normal) || hides(foci[1], cutaway[1], normal)) discard;
  gl_FragColor = vec4(colour.rgb, opacity);
}`;

function textureOf(rgba: Uint8Array, width: number, height: number): THREE.DataTexture {
  const texture = new THREE.DataTexture(rgba, width, height);
  return Object.assign(texture, {
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
    needsUpdate: true,
  });
}

function lightmapOf(rgb: Uint8Array, width: number, height: number): THREE.DataTexture {
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < rgb.length; at++) rgba[at + Math.floor(at / 3)] = rgb[at];
  return textureOf(rgba, width, height);
}

function pictureOf(texture: NonNullable<Scenery["batches"][0]["texture"]>, read: (span: Span) => Uint8Array) {
  const [pixels, palette] = [read(texture.pixels), read(texture.palette)];
  const rgba = new Uint8Array(4 * pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (texture.is_masked && pixels[at] === 255) continue;
    for (let part = 0; part < 3; part++) rgba[4 * at + part] = palette[3 * pixels[at] + part];
    rgba[4 * at + 3] = 255;
  }
  return Object.assign(textureOf(rgba, texture.width, texture.height), {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
  });
}

export class SceneryMesh extends THREE.Mesh<THREE.BufferGeometry, THREE.ShaderMaterial[]> {
  #shared = {
    foci: { value: [new THREE.Vector3(), new THREE.Vector3()] },
    cutaway: { value: [0, 0] },
    datum: { value: 0 },
    haze: { value: 0 },
    hazeInk: { value: new THREE.Color() },
    floorInk: { value: new THREE.Color() },
    rampInk: { value: new THREE.Color() },
    wallInk: { value: new THREE.Color() },
  };
  #textures: THREE.Texture[] = [];
  #isRevealed: boolean;
  readonly isLit: boolean;

  constructor({ value: scenery, bytes }: Answer<"scenery">) {
    super(new THREE.BufferGeometry(), []);
    const read = ([at, length]: Span) => bytes.slice(at, at + length);
    const vertices = new THREE.InterleavedBuffer(new Float32Array(read(scenery.vertices).buffer), 7);
    this.geometry.setAttribute("position", new THREE.InterleavedBufferAttribute(vertices, 3, 0));
    this.geometry.setAttribute("uv", new THREE.InterleavedBufferAttribute(vertices, 2, 3));
    this.geometry.setAttribute("lightUv", new THREE.InterleavedBufferAttribute(vertices, 2, 5));
    this.geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(read(scenery.indices).buffer), 1));
    this.frustumCulled = false;
    const atlas = scenery.lightmap;
    const lightmap = atlas && lightmapOf(read(atlas.pixels), atlas.width, atlas.height);
    [this.isLit, this.#isRevealed] = [Boolean(lightmap), scenery.is_revealed];
    if (lightmap) this.#textures.push(lightmap);

    for (const { first, count, opacity, is_lit, texture } of scenery.batches) {
      const picture = texture && pictureOf(texture, read);
      if (picture) this.#textures.push(picture);
      const own = { picture: { value: picture }, lightmap: { value: lightmap }, opacity: { value: opacity } };
      this.geometry.addGroup(first, count, this.material.length);
      this.material.push(
        new THREE.ShaderMaterial({
          vertexShader: VERTEX,
          fragmentShader: FRAGMENT,
          defines: { TEXTURED: Boolean(picture), LIT: is_lit },
          uniforms: { ...this.#shared, ...own },
          side: scenery.is_revealed ? THREE.DoubleSide : THREE.FrontSide,
          transparent: opacity < 1,
          depthWrite: opacity === 1,
        }),
      );
    }
  }

  /** A map with its own light looks the same in both themes. */
  setTheme(isDark: boolean) {
    const shades = isDark ? [0x59616e, 0x8d6683, 0x4b525e] : [0xccd4df, 0xeec3dc, 0xc5cedb];
    const [floor, ramp, wall] = this.isLit ? [0xa9adb3, 0x9fa8b6, 0x9a9ea6] : shades;
    this.#shared.haze.value = this.isLit || this.#isRevealed ? 0 : 0.7;
    this.#shared.hazeInk.value.set(isDark ? 0x14171c : 0xf1f4f8);
    this.#shared.floorInk.value.set(floor);
    this.#shared.rampInk.value.set(ramp);
    this.#shared.wallInk.value.set(wall);
  }

  /** In a map without light, what lies below this height fades, so that a pit looks like one. */
  setDatum(z: number) {
    this.#shared.datum.value = z;
  }

  /** Nothing of a map then hides up to two players. What a demo reveals is too little to be in the way. */
  reveal(players: THREE.Vector3[], radius: number) {
    this.#shared.cutaway.value = [0, 1].map((at) => (players[at] && !this.#isRevealed ? radius : 0));
    players.forEach((player, at) => this.#shared.foci.value[at].copy(player));
  }

  release() {
    [this.geometry, ...this.material, ...this.#textures].forEach((part) => part.dispose());
  }
}
