import { Terrain, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import { Element, elementToNumber } from "@orrery/protocol/runes/v1/elements";
import { MAX_POWER, MAX_PUSH, MAX_SUM } from "../../src/shared/index.ts";
import { ATLAS_COLUMNS, SPRITE } from "./sprites.ts";

/** Terrain, biome, frame, glyph, power, push and countdown. */
export const LAYERS = 7;

/** Six vertices make one layer of one cell. Each merges the aim with the field there, and picks the sprite to show. */
export const VERTEX_SHADER = `#version 300 es
uniform highp usampler2D field;
uniform highp usampler2D aim;
uniform vec2 corner;
uniform vec2 cellSize;
out vec2 place;

const int NONE = -1;

struct Rune { ivec3 sum; int triples; int countdown; ivec2 push; };

Rune runeAt(highp usampler2D texels, ivec2 cell, int size) {
  ivec4 upper = ivec4(texelFetch(texels, cell, 0));
  ivec4 lower = ivec4(texelFetch(texels, cell + ivec2(0, size), 0));
  return Rune(upper.rgb - ${MAX_SUM + 1}, upper.a, lower.b & 15, ivec2(lower.a & 15, lower.a >> 4) - ${MAX_PUSH + 1});
}

bool isSpent(Rune rune) { return rune.sum == ivec3(0); }
bool holdsOpposedTriples(Rune rune) { return (rune.triples & (rune.triples >> 1) & 0x55) != 0; }

Rune merge(Rune old, Rune laid) {
  if (old.countdown == 0) return laid;
  if (isSpent(old)) return old;
  return Rune(old.sum + laid.sum, old.triples | laid.triples, min(old.countdown, laid.countdown), old.push + laid.push);
}

int spriteAt(ivec2 cell, int layer, int size) {
  ivec4 ground = ivec4(texelFetch(field, cell + ivec2(0, size), 0));
  bool isDarker = ground.r == ${terrainToNumber(Terrain.GROUND)} && (cell.x + cell.y) % 2 == 1;
  if (layer == 0) return ${SPRITE.terrain} + (isDarker ? 0 : ground.r);
  if (ground.r == ${terrainToNumber(Terrain.CHASM)}) return NONE;
  if (layer == 1) return ground.g == 0 ? NONE : ${SPRITE.biome} + ground.g - ${elementToNumber(Element.LIFE)};

  Rune old = runeAt(field, cell, size);
  Rune laid = runeAt(aim, cell, size);
  bool isAimed = laid.countdown > 0;
  Rune rune = old;
  if (isAimed) rune = merge(old, laid);
  if (rune.countdown == 0) return NONE;

  if (layer == 2) {
    if (isAimed) return old.countdown > 0 ? ${SPRITE.merged} : ${SPRITE.laid};
    return rune.countdown == 1 ? ${SPRITE.due} : NONE;
  }
  if (isAimed && isSpent(rune)) {
    if (layer != 3) return NONE;
    return holdsOpposedTriples(rune) ? ${SPRITE.unknown} : ${SPRITE.cancelled};
  }
  ivec3 signs = sign(rune.sum);
  ivec3 lengths = abs(rune.sum);
  ivec2 way = sign(rune.push);
  int power = min(${MAX_POWER}, max(lengths.x, max(lengths.y, lengths.z)));
  if (layer == 3) return ${SPRITE.glyph} + 9 * signs.x + 3 * signs.y + signs.z + 13;
  if (layer == 4) return power < 2 ? NONE : ${SPRITE.power} + power - 2;
  if (layer == 5) return way == ivec2(0) ? NONE : ${SPRITE.push} + 3 * way.y + way.x + 4;
  return ${SPRITE.countdown} + rune.countdown - 1;
}

void main() {
  int size = textureSize(field, 0).x;
  int index = gl_VertexID / 6;
  int vertex = gl_VertexID % 6;
  ivec2 cell = ivec2(index / ${LAYERS} % size, index / ${LAYERS} / size);
  int sprite = spriteAt(cell, index % ${LAYERS}, size);
  // An empty layer shrinks to a point, and so draws nothing.
  vec2 within = sprite == NONE ? vec2(0) : vec2(vertex & 1, vertex >= 2 && vertex <= 4);
  int slot = max(sprite, 0);
  place = (vec2(slot % ${ATLAS_COLUMNS}, slot / ${ATLAS_COLUMNS}) + within) / ${ATLAS_COLUMNS}.0;
  gl_Position = vec4((corner + (vec2(cell) + within) * cellSize) * vec2(2, -2) + vec2(-1, 1), 0, 1);
}`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 place;
out vec4 colour;

void main() {
  colour = texture(atlas, place, -0.5);
}`;
