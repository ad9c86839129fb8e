import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import { BadDatabaseUrl } from "./refusals.ts";

export const TLS_PARAMETERS = ["sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "ssl", "uselibpqcompat"];

/** What `pg` takes for `ssl`, in place of `sslmode`. */
const MODE_OF_SSL: Readonly<Record<string, string>> = {
  true: "verify-full",
  1: "verify-full",
  false: "disable",
  0: "disable",
  "no-verify": "no-verify",
};

/** The ways of connecting that `sslmode` allows, in the order in which `psql` tries them. */
export function tlsChoices(parameters: URLSearchParams): (ConnectionOptions | false)[] {
  const setting = (name: string): string | undefined => parameters.get(name) || process.env[`PG${name.toUpperCase()}`];
  const trustsSystem = setting("sslrootcert") === "system";
  const mode =
    parameters.get("sslmode") ||
    MODE_OF_SSL[parameters.get("ssl") ?? ""] ||
    process.env.PGSSLMODE ||
    (trustsSystem ? "verify-full" : "prefer");
  if (mode === "disable") return [false];

  const file = (name: string, usual: string): Buffer | undefined => {
    const path = setting(name) || join(homedir(), ".postgresql", usual);
    try {
      return setting(name) || existsSync(path) ? readFileSync(path) : undefined;
    } catch (error) {
      throw new BadDatabaseUrl(
        `${name} names ${path}, which cannot be read (${(error as NodeJS.ErrnoException).code})`,
      );
    }
  };
  const ca = trustsSystem ? undefined : file("sslrootcert", "root.crt");
  const [cert, key] = [file("sslcert", "postgresql.crt"), file("sslkey", "postgresql.key")];
  const full = { ca, cert, key, passphrase: parameters.get("sslpassword") ?? undefined };
  const unverified = { ...full, rejectUnauthorized: false };
  // A public authority signs for anybody, so without one's own the name is checked too.
  const byAuthority = ca ? { ...full, checkServerIdentity: () => undefined } : full;
  const encrypted = ca || trustsSystem ? byAuthority : unverified;
  const choices = new Map<string, (ConnectionOptions | false)[]>([
    ["allow", [false, encrypted]],
    ["prefer", [encrypted, false]],
    ["require", [encrypted]],
    ["verify-ca", [byAuthority]],
    ["verify-full", [full]],
    ["no-verify", [unverified]],
  ]).get(mode);
  if (choices) return choices;
  throw new BadDatabaseUrl(
    `sslmode must be disable, allow, prefer, require, verify-ca or verify-full, and is "${mode}"`,
  );
}
