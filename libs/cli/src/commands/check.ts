import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure, HOME, typed, type Workspace, workspacesIn } from "@orrery/local";
import type { Recording, Report } from "@orrery/match/check";
import { type Cli, examples } from "../cli.ts";
import { wholeNumber } from "../numbers.ts";
import { counted } from "../wording.ts";

interface Options {
  readonly matches?: number;
  readonly seed?: number;
  readonly accept?: boolean;
}

type Outcome = { readonly name: string } & (
  | { readonly status: "skipped" | "broken"; readonly reason: string }
  | ({
      readonly status: "passed" | "failed";
      readonly recorded?: string | undefined;
      readonly namesSecrets: boolean;
    } & Omit<Report, "recording">)
);

const UNNAMED_SECRETS =
  "  A secret that is shown some moves too early looks like a reveal. To catch that too, give the game `secrets.keptFrom`.";
const NOT_OF_TURNS = "it is not a game of turns, which exports `game` from src/rules/game";

/** The sample match alone is no reason to write it again: that changes with every edit of the rules. */
function isNews(recording: Recording, earlier: Recording | undefined): boolean {
  const gist = (each: Recording | undefined): string => JSON.stringify([each?.roots, each?.types, each?.hidden]);
  return gist(recording) !== gist(earlier);
}

async function checkOne({ name, folder }: Workspace, { accept, ...options }: Options): Promise<Outcome> {
  const { checkGame, loadGame, RECORDING_FILE, readRecording } = await import("@orrery/match/check");
  const loaded = await loadGame(folder, (file) => import(pathToFileURL(file).href));
  if (!loaded) return { name, status: "skipped", reason: NOT_OF_TURNS };
  const file = join(folder, RECORDING_FILE);
  let earlier: Recording | undefined;
  try {
    earlier = accept ? undefined : readRecording(file);
  } catch (error) {
    throw new Failure(
      `${relative(HOME, file)}: ${(error as Error).message}\nRestore it, or add --accept to record anew.`,
    );
  }
  const { recording, fault, ...found } = checkGame(loaded.game, {
    ...options,
    content: loaded.content,
    recording: earlier,
  });
  const report = { ...found, namesSecrets: loaded.game.secrets?.keptFrom !== undefined };
  if (fault) {
    return {
      name,
      status: "failed",
      ...report,
      fault: { ...fault, place: fault.place && relative(HOME, fault.place) },
    };
  }
  if (!recording || !isNews(recording, earlier)) return { name, status: "passed", ...report };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(recording, null, 2)}\n`);
  return { name, status: "passed", ...report, recorded: relative(HOME, file) };
}

/** With the file and line, if the game's own module threw as it was loaded. */
function reasonOf(error: unknown, { folder }: Workspace): string {
  if (!(error instanceof Error)) return String(error);
  const place = error.stack?.split(`${folder}/`)[1]?.match(/^[^\s:]+:\d+/)?.[0];
  return place ? `${relative(HOME, join(folder, place))}: ${error.message}` : error.message;
}

function inWords(outcome: Outcome): string {
  const { name } = outcome;
  if ("reason" in outcome)
    return `${name}: ${outcome.status === "skipped" ? "skipped" : "NOT CHECKED"}: ${outcome.reason}`;
  const { fault, matches, steps, twins, sizes, hidden, faceUp, recorded } = outcome;
  if (fault) {
    const advice = fault.script
      ? fault.kind === "leak" && "If the game tells this on purpose, name it in the game's `secrets.revealedBy`."
      : `If you mean this change, accept it: ${typed(`check ${name} --accept`)}`;
    const saveAs = `services/${name}/src/rules/${fault.kind}.test.ts`;
    return [
      `${name}: FAILED. ${fault.message}`,
      ...[fault.place && `at ${fault.place}`, advice].flatMap((line) => (line ? [`  ${line}`] : [])),
      `  This test fails until it is mended. Save it as ${saveAs}:\n`,
      fault.test,
    ].join("\n");
  }
  const played = `${counted(matches, "match", "matches")} of ${sizes.join(", ")} seats`;
  return [
    `${name}: passed. ${played}, ${counted(steps, "step")}, ${counted(twins, "twin")}.`,
    hidden.length > 0 ? `  Not the same for every seat: ${hidden.join(", ")}` : "  Every seat sees the same view.",
    ...(faceUp.length > 0 ? [`  Drawn at random and shown to all, so no secret: ${faceUp.join(", ")}`] : []),
    ...(hidden.length > 0 && !outcome.namesSecrets ? [UNNAMED_SECRETS] : []),
    ...(recorded ? [`  Recorded ${recorded}. Commit it.`] : []),
  ].join("\n");
}

async function check(cli: Cli, name: string | undefined, options: Options): Promise<void> {
  const own = workspacesIn(HOME).filter(({ game }) => game);
  if (own.length === 0) throw new Failure(`There is no game here. Add one: ${typed("new game <name>")}`);
  const chosen = own.filter((game) => name === undefined || game.name === name);
  if (chosen.length === 0) {
    throw new Failure(`No game here is called "${name}". There are: ${own.map((game) => game.name).join(", ")}.`);
  }
  const games: Outcome[] = [];
  for (const game of chosen) {
    const broken = (error: unknown): Outcome => ({ name: game.name, status: "broken", reason: reasonOf(error, game) });
    games.push(await checkOne(game, options).catch(broken));
  }
  const checked = games.filter(({ status }) => status !== "skipped");
  const passed = checked.length > 0 && checked.every(({ status }) => status === "passed");
  cli.print({ passed, games }, games.map(inWords).join("\n"));
  if (checked.length === 0) throw new Failure("No game was checked.");
  if (!passed) process.exitCode = 1;
}

export function registerCheck(cli: Cli): void {
  cli
    .command("check")
    .description("Play many matches of each game, and look for faults and leaked secrets")
    .argument("[game]", "only this one")
    .option("--matches <n>", "of each game (default: as many as come to about a thousand moves)", wholeNumber(1))
    .option("--seed <n>", "of the first match (default: 0)", wholeNumber(0, 2 ** 32))
    .option("--accept", "record the contract and the hidden fields anew, after a change that you mean")
    .addHelpText("after", examples("check", "check chess --matches 2000 --seed 7", "check chess --accept"))
    .action((name, options) => check(cli, name, options));
}
