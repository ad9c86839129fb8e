import { z } from "zod";

/** What the client reads at `/tiles.json`. An empty `url` means that the operator has turned street maps off. */
export interface Tiles {
  readonly url: string;
  readonly attribution: string;
  readonly attributionUrl: string;
  readonly maxZoom: number;
}

/** Helm reads a bare `off` as false. */
const OFF = /^(off|false)$/;
/** The host goes into a header, so it holds nothing but a name and a port. */
const TEMPLATE = /^https?:\/\/[\w.-]+(:\d+)?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})([^\s{}]|\{[xyzr]\})*$/;

const shape = {
  ORRERY_TILE_URL: z
    .string()
    .refine((url) => OFF.test(url) || TEMPLATE.test(url), "must be off, or like https://tiles.example/{z}/{x}/{y}.png")
    .default("https://tile.openstreetmap.org/{z}/{x}/{y}.png"),
  ORRERY_TILE_CREDIT: z.string().default("© OpenStreetMap contributors"),
  ORRERY_TILE_CREDIT_URL: z
    .url({ protocol: /^https?$/, error: "must be a web address" })
    .default("https://www.openstreetmap.org/copyright"),
};
export const tileSettings: typeof shape = shape;

export function tilesFrom(settings: z.output<z.ZodObject<typeof shape>>): Tiles {
  const { ORRERY_TILE_URL: url, ORRERY_TILE_CREDIT: attribution, ORRERY_TILE_CREDIT_URL: attributionUrl } = settings;
  return { url: OFF.test(url) ? "" : url, attribution, attributionUrl, maxZoom: 19 };
}
