import { Failure } from "@orrery/local";
import { Admin } from "../admin.ts";
import { type Cli, examples } from "../cli.ts";

const MAX_CANDIDATES = 20;

async function streamsStarting(cli: Cli, service: string, prefix: string): Promise<string[]> {
  return (await (await cli.connect(service)).call(Admin, "listStreams", { prefix })).streams;
}

/** The streams that share the most with `name`: all of it, or its kind, or at least its service. */
async function candidatesFor(cli: Cli, name: string): Promise<string[]> {
  const [service = "", kind] = name.split(".");
  if (!cli.services().includes(service)) return cli.services().map((known) => `${known}.…`);
  for (const prefix of [name, `${service}.${kind}.`, `${service}.`]) {
    const streams = await streamsStarting(cli, service, prefix);
    if (streams.length > 0) return streams;
  }
  return [];
}

async function replay(cli: Cli, stream: string): Promise<void> {
  const [service = ""] = stream.split(".");
  const candidates = await candidatesFor(cli, stream);
  if (!candidates.includes(stream)) {
    const shown = [...candidates.slice(0, MAX_CANDIDATES), ...(candidates.length > MAX_CANDIDATES ? ["and more"] : [])];
    const hint =
      shown.length > 0 ? `Names are <service>.<kind>.<id>:\n  ${shown.join("\n  ")}` : `${service} has none yet.`;
    throw new Failure(`No stream is called "${stream}". ${hint}`);
  }

  const events: object[] = [];
  for await (const { version, type, atMs, json } of (await cli.connect(service)).read(Admin, "replay", { stream })) {
    const at = new Date(atMs).toISOString();
    if (cli.json) events.push({ version, type, at, data: JSON.parse(json) });
    else cli.print(undefined, `${String(version).padStart(4)}  ${at}  ${type}  ${json}`);
  }
  if (cli.json) cli.print({ stream, events }, "");
}

export function registerReplay(cli: Cli): void {
  cli
    .command("replay")
    .description("Print a stream's history, secrets included")
    .argument("<stream>", "<service>.<kind>.<id>; the start of a name lists the streams that match")
    .addHelpText("after", examples("replay wallet", "replay wallet.account.<playerId> --json"))
    .action((stream: string) => replay(cli, stream));
}
