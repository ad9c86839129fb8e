import { type Field, Terrain } from "@orrery/protocol/runes/v1/arena";
import { merge, NOTHING, writeField } from "../../src/shared/index.ts";
import type { Painter, Scene } from "./painter.ts";
import { FRAGMENT_SHADER, LAYERS, VERTEX_SHADER } from "./shader.ts";

const TEXTURES = ["field", "aim", "atlas"] as const;
const VERTICES_PER_SPRITE = 6;

/** Undefined where WebGL2 is missing, or refuses the shader. */
export function glPainter(canvas: HTMLCanvasElement, atlas: HTMLCanvasElement): Painter | undefined {
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false, powerPreference: "low-power" });
  const program = gl && link(gl);
  if (!gl || !program) return undefined;

  for (const [unit, name] of TEXTURES.entries()) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, name === "atlas" ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, name === "atlas" ? gl.LINEAR : gl.NEAREST);
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
  }
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const corner = gl.getUniformLocation(program, "corner");
  const cellSize = gl.getUniformLocation(program, "cellSize");

  return (scene, { left, top, cell }) => {
    const { width, height } = canvas;
    for (const [unit, { size, texels }] of [scene.field, aimField(scene)].entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8UI, size, 2 * size, 0, gl.RGBA_INTEGER, gl.UNSIGNED_BYTE, texels);
    }
    gl.viewport(0, 0, width, height);
    gl.uniform2f(corner, left / width, top / height);
    gl.uniform2f(cellSize, cell / width, cell / height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, scene.field.size ** 2 * LAYERS * VERTICES_PER_SPRITE);
  };
}

/** The aim as a field of its own, as if it fell on bare ground. Merging the two is the shader's work. */
function aimField({ field: { size }, layings }: Scene): Field {
  return writeField({
    size,
    terrain: new Array(size * size).fill(Terrain.GROUND),
    biomes: new Array(size * size).fill(NOTHING),
    runes: layings.flatMap((laying) => merge(laying.cell, undefined, [laying]) ?? []),
  });
}

function link(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(kind);
    if (!shader) return undefined;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return undefined;
  gl.useProgram(program);
  return program;
}
