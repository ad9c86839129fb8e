import { z } from "zod";
import { currentProgram } from "./program.ts";
import { parseServices, SERVICES_FORM } from "./services.ts";

/** A fault that starting again cannot mend, such as a bad setting. Its message is all that the operator sees. */
export class StartupError extends Error {}

const required = { error: (issue: { input: unknown }) => (issue.input === undefined ? "is not set" : undefined) };

export const textSetting = z.string(required);

export const secretSetting = z
  .string(required)
  .min(32, "must be at least 32 characters long")
  .regex(/^[\x21-\x7e]*$/, "must hold only printable ASCII, without spaces");

export function wholeNumberSetting(least: number, most: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z
    .string(required)
    .regex(/^\d+$/, message)
    .transform(Number)
    .refine((value) => value >= least && value <= most, message);
}

/** On by default. YAML turns a bare `off` into `false`, so that is understood too. */
export const switchSetting = z
  .enum(["on", "off", "true", "false"], "must be on or off")
  .default("on")
  .transform((value) => value === "on" || value === "true");

export function urlSetting(...protocols: string[]): z.ZodType<string, string> {
  return z
    .string(required)
    .refine(
      (value) => protocols.includes(URL.parse(value)?.protocol.slice(0, -1) ?? ""),
      `must be a URL that starts with ${protocols.map((protocol) => `${protocol}://`).join(" or ")}`,
    );
}

/** One server, or several of a cluster with commas between them. */
export const natsUrlSetting = z
  .string(required)
  .refine(
    (value) => value.split(/,(?=\s*\w+:\/\/)/).every((url) => urlSetting("nats", "tls").safeParse(url.trim()).success),
    "must be a URL that starts with nats:// or tls://",
  );

/** Each service's `host:port` targets, by its name. */
export const servicesSetting = z
  .string(SERVICES_FORM)
  .transform(parseServices)
  .pipe(z.map(z.string(), z.array(z.string()), SERVICES_FORM));

export const listenSettings = {
  HOST: z.string().default("127.0.0.1"),
  PORT: wholeNumberSetting(1, 65_535),
};

/** Reads environment variables, taking an empty one as unset. Errors never repeat a value, which may be a secret. */
export function readSettings<Shape extends z.ZodRawShape>(
  shape: Shape,
  environment: NodeJS.ProcessEnv = currentProgram().environment,
): z.output<z.ZodObject<Shape>> {
  const values = Object.fromEntries(Object.keys(shape).map((name) => [name, environment[name]?.trim() || undefined]));
  const result = z.object(shape).safeParse(values);
  if (result.success) return result.data;
  throw new StartupError(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join("\n"));
}
