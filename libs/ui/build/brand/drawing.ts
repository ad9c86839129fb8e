import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const read = (name: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(name));

await initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));

/** Text is drawn in the headings' typeface, so that it looks the same whatever fonts a machine has. */
const font = { fontBuffers: [read("@fontsource/marcellus/files/marcellus-latin-400-normal.woff2")] };

export const parseSvg = (svg: string | Uint8Array): InstanceType<typeof Resvg> => new Resvg(svg, { font });

export function toPng(svg: string, size: number): Buffer {
  return Buffer.from(new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng());
}

/** The opacity of each pixel of a small copy, from 0 to 255. */
export function opacities(svg: string): Uint8Array {
  return new Resvg(svg, { fitTo: { mode: "width", value: 64 } }).render().pixels.filter((_, at) => at % 4 === 3);
}

export const square = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="512" height="512">${content}</svg>`;

export const fill = (colour: string): string => `<path d="M0 0h100v100H0z" fill="${colour}"/>`;

/** In the middle of a `square`, with a `margin` in hundredths. */
export function picture(png: Buffer, margin = 0): string {
  const side = 100 - 2 * margin;
  return `<image x="${margin}" y="${margin}" width="${side}" height="${side}" href="data:image/png;base64,${png.toString("base64")}"/>`;
}
