import { createRequire } from "node:module";
import { join } from "node:path";
import { z } from "zod";
import { Failure } from "./failure.ts";
import { CONFIG_FILE, PROJECT } from "./places.js";

export type Language = "en" | "fr";

/** What a project's orrery.config.ts exports by default. Paths start from the project's folder. */
export interface Config {
  /** On the page, in the manifest and under the installed app's icon. */
  readonly name: string;
  /** One line under the name. */
  readonly description?: string;
  /** Each as `#rrggbb`. The other colours are worked out from them. */
  readonly colours?: { readonly accent?: string; readonly background?: string };
  /** A square SVG or PNG file. */
  readonly icon?: string;
  /** Those that a player may choose. The first is for a browser that asks for none of them. */
  readonly languages?: readonly Language[];
  /** The games that come with Orrery to run beside the project's own, by their services' names. */
  readonly builtInGames?: readonly string[];
  /**
   * Pages to serve in place of Orrery's: the `folder` that holds index.html, the command that builds it, and the other
   * `origins` from which they may load anything but scripts.
   */
  readonly frontEnd?: { readonly folder: string; readonly build?: string; readonly origins?: readonly string[] };
}

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, "must be a colour such as #f2c14e");
const origin = z
  .string()
  .regex(/^(https?|wss?):\/\/[\w.-]+(:\d+)?$/, "must be an origin such as https://fonts.example.org");
const text = (most: number): z.ZodString => z.string().trim().min(1).max(most);

const schema = z.strictObject({
  name: text(40),
  description: text(120).optional(),
  colours: z.strictObject({ accent: colour.optional(), background: colour.optional() }).optional(),
  icon: z
    .string()
    .regex(/\.(svg|png)$/i, "must be an SVG or PNG file")
    .optional(),
  languages: z
    .array(z.enum(["en", "fr"]))
    .min(1)
    .default(["en"]),
  builtInGames: z.array(z.string()).default([]),
  frontEnd: z
    .strictObject({
      folder: z.string().min(1),
      build: z.string().min(1).optional(),
      origins: z.array(origin).optional(),
    })
    .optional(),
}) satisfies z.ZodType<Config>;

export type ProjectConfig = z.output<typeof schema>;

function parseConfig(exported: unknown): ProjectConfig {
  const { data, error } = schema.safeParse(exported);
  if (error) throw new Failure(`${CONFIG_FILE} is not valid:\n${z.prettifyError(error)}`);
  return data;
}

export function readConfig(project: string): ProjectConfig {
  let exported: unknown;
  try {
    exported = createRequire(import.meta.url)(join(project, CONFIG_FILE)).default;
  } catch (error) {
    const { message = String(error), stack } = error as Partial<Error>;
    const line = stack?.split(CONFIG_FILE)[1]?.match(/^:\d+/)?.[0] ?? "";
    throw new Failure(`${CONFIG_FILE}${line}: ${message}`);
  }
  if (exported === undefined)
    throw new Failure(`${CONFIG_FILE} needs a default export, as in: export default { name }`);
  return parseConfig(exported);
}

/** Undefined outside a project. */
export function projectConfig(): ProjectConfig | undefined {
  return PROJECT ? readConfig(PROJECT) : undefined;
}
