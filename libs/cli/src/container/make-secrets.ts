import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure, newSecret } from "@orrery/local";
import { VOLUMES, writeSettings, writeShared } from "./settings-files.ts";

const WRITTEN_LAST = "cluster/all.env";

/** Gives a Compose stack its credentials at its first start, each on the volume of those who may know it. */
export function makeSecrets(): void {
  if (existsSync(join(VOLUMES, WRITTEN_LAST))) return;
  const secret = process.env.ORRERY_FIRST_SECRET?.trim() || newSecret();
  if (!/^[!#-[\]-~]{32,}$/.test(secret)) {
    throw new Failure("ORRERY_SECRET must be 32 or more printable characters, with no space, quote or backslash.");
  }
  const [password, natsToken] = [newSecret(), newSecret()];
  writeShared(
    "postgres/orrery.sql",
    `alter role postgres password null;
create role orrery login createrole password '${password}';
create database orrery owner orrery;
`,
  );
  writeShared("nats/nats.conf", `authorization { token: "${natsToken}" }\n`);
  writeSettings("owner/all.env", { DATABASE_URL: `postgres://orrery:${password}@postgres:5432/orrery` });
  writeSettings("services/all.env", { NATS_URL: `nats://${natsToken}@nats:4222`, ORRERY_SECRET: secret });
  writeSettings(WRITTEN_LAST, { ORRERY_CLUSTER_TOKEN: newSecret() });
}
