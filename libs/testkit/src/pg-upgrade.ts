import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { OWNER, postgresAccount, postgresPrograms } from "@orrery/local";

/** Moves a stopped cluster's data into a new, empty one. */
export async function upgradeCluster(
  from: string,
  to: string,
  owner: { port: number; password: string },
): Promise<void> {
  const run = (program: string, folder: string, args: string[]): Promise<unknown> =>
    promisify(execFile)(join(postgresPrograms(folder), program), args, {
      ...postgresAccount(),
      cwd: to,
      env: { PATH: process.env.PATH, LC_ALL: "C", PGPASSWORD: owner.password },
    }).catch((error) => Promise.reject(new Error(`${program} failed: ${error.stdout}${error.stderr}`)));
  // The two must agree on checksums, which are on by default since 18.
  await run("pg_checksums", from, ["--enable", "--no-sync", from]);
  await run("pg_upgrade", to, [
    ...[`--old-bindir=${postgresPrograms(from)}`, `--old-datadir=${from}`, `--old-port=${owner.port}`],
    ...[`--new-datadir=${to}`, `--new-port=${owner.port}`, `--username=${OWNER}`, "--socketdir=/tmp", "--no-sync"],
    ...["--old-options=-c fsync=off", "--link"],
  ]);
}
