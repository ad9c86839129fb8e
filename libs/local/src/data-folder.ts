import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import type { Addresses } from "./environment.ts";
import { Failure } from "./failure.ts";
import { DEFAULT_DATA, resolveTyped } from "./places.js";
import { birthOf } from "./processes.ts";

const SECRET_NAMES = ["secret", "clusterToken", "postgresPassword", "natsToken"] as const;
export type Secrets = Readonly<Record<(typeof SECRET_NAMES)[number], string>>;

/** How the command line reaches a running system. */
export interface Running {
  readonly gatewayUrls: readonly string[];
  readonly services: Addresses;
  readonly clusterToken: string;
  /** Of the folder's own PostgreSQL, if that is the one in use. */
  readonly postgresPort?: number | undefined;
}

/** Starts with a letter, because NATS reads a value that starts with a digit as a number. */
export const newSecret = (): string => `s${randomBytes(32).toString("hex")}`;

/** Undefined for a file that is missing or is not JSON. */
export function readJson<Value>(path: string): Partial<Value> | undefined {
  try {
    return JSON.parse(fs.readFileSync(path, "utf8").trim()) ?? undefined;
  } catch (error) {
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** Readable by its owner alone, and never seen half written. */
function writePrivateJson(path: string, value: object): void {
  fs.writeFileSync(`${path}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  fs.renameSync(`${path}.new`, path);
}

/** Everything that one installation keeps. */
export class DataFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  static from(environment: NodeJS.ProcessEnv): DataFolder {
    const named = environment.ORRERY_DATA?.trim();
    return new DataFolder(named ? resolveTyped(named, environment) : DEFAULT_DATA);
  }

  file(name: string): string {
    return join(this.path, name);
  }

  create(): void {
    try {
      // Without /proc, the account that root lends to PostgreSQL has to pass through.
      fs.mkdirSync(this.path, { recursive: true, mode: process.platform === "linux" ? 0o700 : 0o711 });
      fs.mkdirSync(this.file("processes"), { recursive: true, mode: 0o700 });
      fs.accessSync(this.file("processes"), fs.constants.W_OK);
    } catch (error) {
      const { message } = error as Error;
      throw new Failure(`Cannot keep data in ${this.path} (${message}). Set ORRERY_DATA to a folder of yours.`);
    }
  }

  /** Made at the first start and never again: new ones would lock Orrery out of its own database. */
  secrets(): Secrets {
    const path = this.file("secrets.json");
    if (!fs.existsSync(path) && !fs.existsSync(this.file("postgres"))) {
      writePrivateJson(path, Object.fromEntries(SECRET_NAMES.map((name) => [name, newSecret()])));
    }
    const secrets = readJson<Secrets>(path);
    if (!SECRET_NAMES.every((name) => typeof secrets?.[name] === "string")) {
      throw new Failure(`${path} is missing or damaged, and holds the database's password. Restore it from a backup.`);
    }
    fs.chmodSync(path, 0o600);
    return secrets as Secrets;
  }

  announce(running: Running): void {
    writePrivateJson(this.file("running.json"), { ...running, pid: process.pid, birth: birthOf(process.pid) });
  }

  withdraw(): void {
    fs.rmSync(this.file("running.json"), { force: true });
  }

  /** Undefined when nothing runs, whatever a killed supervisor left behind. */
  running(): (Running & { readonly pid: number }) | undefined {
    const found = readJson<Running & { pid: number; birth: string }>(this.file("running.json"));
    return found?.pid && found.birth && birthOf(found.pid) === found.birth
      ? (found as Running & { pid: number })
      : undefined;
  }
}
