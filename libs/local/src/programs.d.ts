export type Program =
  | "node"
  | "postgres"
  | `postgres-${string}`
  | "pgbouncer"
  | "nats-server"
  | "chromium"
  | "firefox"
  | "geckodriver"
  | "webkit"
  | "xvfb";

export interface Account {
  readonly uid: number;
  readonly gid: number;
}

export function postgresAccount(): Account | undefined;
export function onPath(name: string): string | undefined;
export function findProgram(program: Program): string | undefined;
