import { execFileSync } from "node:child_process";
import { chownSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { query } from "@orrery/local";
import { startLocalServers } from "@orrery/testkit/servers";
import { sql } from "kysely";
import { afterAll, describe, expect, test } from "vitest";
import { ensurePrograms } from "../../../../deploy/local/install.js";
import { openDatabase } from "../database.ts";
import { isOutage } from "./refusals.ts";

ensurePrograms(["postgres", "nats-server"]);
const servers = await startLocalServers();
afterAll(() => servers.stop());
const { postgres, databaseUrl } = servers;
const inFolder = (name) => join(postgres.folder, name);
const rules = readFileSync(inFolder("pg_hba.conf"), "utf8");

for (const name of ["server", "stranger"]) {
  const flags = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost".split(" ");
  execFileSync("openssl", [...flags, "-out", inFolder(`${name}.crt`), "-keyout", inFolder(`${name}.key`)], {
    stdio: "ignore",
  });
  const { uid, gid } = statSync(postgres.folder);
  chownSync(inFolder(`${name}.key`), uid, gid);
}

const CASES = [
  ...["", "disable", "allow", "prefer", "require", "verify-ca", "verify-full", "nonsense"].map((mode) => [mode]),
  ...["require", "verify-ca", "verify-full"].map((mode) => [mode, "server.crt"]),
  ...["prefer", "require", "verify-ca"].map((mode) => [mode, "stranger.crt"]),
  ["verify-full", "server.crt", "localhost"],
];
const urls = CASES.map(([mode, root, hostname = "127.0.0.1"]) => {
  const url = Object.assign(new URL(databaseUrl), { hostname });
  if (mode) url.searchParams.set("sslmode", mode);
  if (root) url.searchParams.set("sslrootcert", inFolder(root));
  return url.href;
});
const HOW =
  "select case when ssl then 'encrypted' else 'plain' end as how from pg_stat_ssl where pid = pg_backend_pid()";

const byPsql = (url) =>
  postgres.runClient("psql", [url, "--no-psqlrc", "-Atc", HOW]).then(
    (output) => output.trim(),
    () => "refused",
  );

async function byOrrery(url) {
  try {
    await using db = openDatabase({ url, schema: "game", connections: 1 });
    return (await sql.raw(HOW).execute(db)).rows[0].how;
  } catch (error) {
    return isOutage(error.cause ?? error) ? `waited for: ${error.cause}` : "refused";
  }
}

describe.each([
  ["has no TLS", "off", rules],
  ["offers TLS", "on", rules],
  ["demands TLS", "on", rules.replaceAll(/^host /gm, "hostssl ")],
])("on a server that %s", (_, ssl, hba) => {
  test("every sslmode does what it does in psql", async () => {
    await query(databaseUrl, `alter system set ssl = ${ssl}`);
    writeFileSync(inFolder("pg_hba.conf"), hba);
    await servers.crashPostgres();
    await servers.startPostgres();
    const [ours, theirs] = [{}, {}];
    for (const url of urls) {
      const name = url.split("@")[1];
      [ours[name], theirs[name]] = await Promise.all([byOrrery(url), byPsql(url)]);
    }
    expect(ours).toEqual(theirs);
    expect(Object.values(ours)).toContain(ssl === "on" ? "encrypted" : "plain");
  });
});
