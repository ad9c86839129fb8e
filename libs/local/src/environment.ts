import { COMPILE_CACHE } from "./places.js";
import type { Role } from "./workspaces.ts";

const INHERITED = /^(PATH|HOME|TMPDIR|TZ|LANG|LOG_LEVEL|SSL_CERT_.*|NODE_.*|OTEL_.*|ORRERY_.*|PG.*)$/;
const FOR_SERVICES_ONLY = /DATABASE|NATS|SECRET|^PG/;

/** The settings that pass from the user's environment to Orrery's processes. */
export function inheritedSettings(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(environment).filter(([name]) => INHERITED.test(name)));
}

/** Leaves out what a process has no use for, so that a flaw in one that faces the public cannot give it away. */
export function settingsFor(role: Role, settings: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isWithheld = (name: string): boolean =>
    (role !== "service" && FOR_SERVICES_ONLY.test(name)) || (role === "web" && name === "ORRERY_CLUSTER_TOKEN");
  const allowed = Object.entries(settings).filter(([name]) => !isWithheld(name));
  return { NODE_COMPILE_CACHE: COMPILE_CACHE, ...Object.fromEntries(allowed) };
}

/** V8 sizes its young generation by the machine's memory. A long or busy life grows it to 128 MB, where it stays. */
export function memoryFlags({ NODE_OPTIONS = "" }: NodeJS.ProcessEnv, semiSpaceMb = 16): string[] {
  return /--max[-_]semi[-_]space[-_]size/.test(NODE_OPTIONS) ? [] : [`--max-semi-space-size=${semiSpaceMb}`];
}

export type Addresses = Readonly<Record<string, readonly string[]>>;

/** The value of ORRERY_SERVICES. */
export function formatAddresses(addresses: Addresses): string {
  return Object.entries(addresses)
    .map(([name, replicas]) => `${name}=${replicas.join(",")}`)
    .join(";");
}
