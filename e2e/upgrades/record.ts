// npm run record: plays a little of everything, and keeps it as this version's recording.
import { existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { query, VERSION } from "@orrery/local";
import { startServers } from "@orrery/testkit/servers";
import { backUp } from "../../libs/cli/src/backup/index.ts";
import { fromEachGame } from "../harness/games.ts";
import { Recorder } from "./recorder.ts";
import { backupOf, writeRecording } from "./recording.ts";
import { accounts } from "./scenes/accounts.ts";
import { startStage } from "./stage.ts";

/** Long ago, so that whatever the calendar could spoil is spoilt from a recording's first test. */
const START = new Date("2024-03-01T09:00:00Z");
const SCENES = [accounts, ...Object.values(await fromEachGame("upgrade-scene.ts", "scene"))];

/** Moves the times that PostgreSQL's own clock gave back to the recording's day. */
async function backdate(databaseUrl: string): Promise<void> {
  const columns = await query(
    databaseUrl,
    `select format('%I.%I', table_schema, table_name) as "table", quote_ident(column_name) as "column"
     from information_schema.columns where data_type = 'timestamp with time zone'
       and table_schema not in ('pg_catalog', 'information_schema') and table_name not in ('projections', 'cursors')`,
  );
  const start = `'${START.toISOString()}'::timestamptz`;
  for (const { table, column } of columns) {
    const earlier = `${column} - (date_trunc('day', now()) - date_trunc('day', ${start}))`;
    await query(databaseUrl, `update ${table} set ${column} = ${earlier} where ${column} > now() - interval '1 day'`);
  }
}

async function record(): Promise<void> {
  await using cleanUp = new AsyncDisposableStack();
  const servers = cleanUp.adopt(await startServers(), (running) => running.stop());
  const recorder = cleanUp.use(new Recorder(cleanUp.use(await startStage(servers, undefined, START.getTime()))));
  const cast = {};
  for (const name of ["ada", "bo", "cy", "di", "ed", "flo"]) cast[name] = await recorder.player(name);

  // A scene yields after its past, after its unfinished business and after its views. Then it plays on, and yields
  // once more if it is going to move the clock.
  const scenes = SCENES.map((scene) => scene(recorder, cast));
  const act = async (): Promise<void> => {
    for (const scene of scenes) await scene.next();
  };
  await act();
  await act();
  await recorder.orrery("verify");
  await backdate(servers.databaseUrl);
  await act();
  recorder.part = "repeat";
  await recorder.repeatCommands();
  let backup: Buffer;
  await backUp(servers.databaseUrl, async (pieces) => {
    backup = await buffer(pieces);
  });
  recorder.part = "play";
  await act();
  await act();
  writeRecording(VERSION, backup!, recorder.recording);
}

const folder = relative(".", dirname(backupOf(VERSION)));
if (existsSync(folder) && !parseArgs({ options: { replace: { type: "boolean" } } }).values.replace) {
  process.stderr.write(`${folder} exists. If ${VERSION} is not released yet: npm run record -- --replace\n`);
  process.exitCode = 1;
} else {
  await record();
  process.stdout.write(`Recorded ${folder}.\n`);
}
