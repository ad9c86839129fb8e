import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { memoryFlags, settingsFor } from "./environment.ts";
import type { Recipe } from "./kept-process.ts";
import { CHECKOUT } from "./places.js";
import type { Role } from "./workspaces.ts";

const COMPACT_ENTRY = fileURLToPath(new URL("./compact.ts", import.meta.url));
const COMPACT_SEMI_SPACE_MB = 4;

interface Program {
  readonly label: string;
  readonly role: Role;
  readonly entry: string;
  readonly environment: NodeJS.ProcessEnv;
}

function together(programs: readonly Program[], settings: NodeJS.ProcessEnv): Omit<Program, "role"> {
  const gatewayLast = programs.toSorted((a, b) => Number(a.role === "gateway") - Number(b.role === "gateway"));
  const ORRERY_PROGRAMS = JSON.stringify(gatewayLast.map(({ entry, environment }) => ({ entry, environment })));
  return {
    label: gatewayLast.at(-1)?.label.replace(/^[^.]*/, "compact") ?? "compact",
    entry: COMPACT_ENTRY,
    environment: settingsFor("service", { ...settings, ORRERY_PROGRAMS }),
  };
}

/** How to start the process that runs these programs. */
export function recipeFor(programs: readonly Program[], settings: NodeJS.ProcessEnv): Recipe {
  const [first, ...others] = programs;
  const { label, entry, environment } = first && others.length === 0 ? first : together(programs, settings);
  const flags = memoryFlags(settings, others.length > 0 ? COMPACT_SEMI_SPACE_MB : undefined);
  const launch = (): ChildProcess =>
    spawn(process.execPath, [...flags, entry], {
      cwd: CHECKOUT,
      detached: true,
      env: environment,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
  return { name: label, spawn: launch, stopSignal: "SIGTERM", startAttempts: 3 };
}
