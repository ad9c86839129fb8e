import type { z } from "zod";
import { urlSetting } from "./settings.ts";

/** The path goes into pages and headers as it is, so it holds nothing that would need escaping. */
const PLAIN_PATH = /^(\/[\w.~%-]+)*\/?$/;
/** A request under one of these could not be told from one whose prefix a proxy has taken off. */
const OWN_PATH = /^\/(api|assets|socket|healthz|readyz|status)(\/|$)/;

/** ORRERY_PUBLIC_URL, with no closing slash. Its path is the prefix under which everything is served. */
export const publicUrlSetting: z.ZodType<string, string> = urlSetting("http", "https")
  .refine((url) => PLAIN_PATH.test(prefixOf(url)), "must have a path of letters, digits and - _ . ~, such as /games/")
  .refine((url) => !OWN_PATH.test(prefixOf(url)), "must have another path, since the gateway uses that one itself")
  .transform((url) => new URL(url).origin + prefixOf(url));

/** As in `/games`, or empty at the root. */
export function prefixOf(publicUrl = ""): string {
  return URL.parse(publicUrl)?.pathname.replace(/\/$/, "") ?? "";
}

/** What follows the prefix in a request's path and query. Undefined for one that is not under it. */
export function below(prefix: string, url: string): string | undefined {
  const rest = url.slice(prefix.length);
  if (!url.startsWith(prefix) || !/^($|[/?])/.test(rest)) return undefined;
  return rest.startsWith("/") ? rest : `/${rest}`;
}
