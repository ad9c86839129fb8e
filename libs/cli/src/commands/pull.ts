import { pathToFileURL } from "node:url";
import { Failure, findWorkspaces, HOME, IS_PACKAGE, PROJECT, typed, type Workspace } from "@orrery/local";
import { Admin } from "../admin.ts";
import { type Cli, examples } from "../cli.ts";

/** `match` is an id, a stream's name, or the address of the match's screen. */
async function findMatch(cli: Cli, match: string): Promise<{ game: Workspace; stream: string }> {
  const id = match
    .replace(/[?#].*/, "")
    .split(/\/|\.match\./)
    .at(-1);
  const games = findWorkspaces().filter(({ name, game }) => game && cli.services().includes(name));
  const searches = await Promise.allSettled(
    games.map(async (game) => {
      const stream = `${game.name}.match.${id}`;
      const { streams } = await (await cli.connect(game.name)).call(Admin, "listStreams", { prefix: stream });
      return streams.includes(stream) ? { game, stream } : undefined;
    }),
  );
  for (const search of searches) if (search.status === "fulfilled" && search.value) return search.value;
  for (const search of searches) if (search.status === "rejected") throw search.reason;
  throw new Failure(`No game has a match "${id}". \`${typed("replay <game>.match")}\` lists a game's matches.`);
}

async function pull(cli: Cli, match: string, options: { title: string; print?: boolean }): Promise<void> {
  const { game, stream } = await findMatch(cli, match);
  const { loadGame } = await import("@orrery/match/check");
  const { pulledTest, writeTest } = await import("@orrery/workbench/pull");
  const loaded = await loadGame(game.folder, (file) => import(pathToFileURL(file).href));
  if (!loaded)
    throw new Failure(`${game.name} is not a game of turns. \`${typed(`replay ${stream}`)}\` prints its log.`);

  const stored = await Array.fromAsync((await cli.connect(game.name)).read(Admin, "replay", { stream }));
  const test = pulledTest(loaded, stored, options.title);
  const hasSources = (PROJECT || !IS_PACKAGE) && process.env.NODE_ENV !== "production";
  if (options.print || !hasSources || !game.folder.startsWith(`${HOME}/services/`)) {
    cli.note(`Save this in services/${game.name}/src/rules, under a name that ends like any test's.`);
    return cli.print({ game: game.name, test }, test.trimEnd());
  }
  const file = writeTest(game, options.title, test);
  cli.print({ game: game.name, file }, `Wrote ${file}\nTo step through it: ${typed(`dev --open ${file}`)}`);
}

export function registerPull(cli: Cli): void {
  const now = new Date().toISOString().slice(0, 19).replace("T", " ");
  cli
    .command("pull")
    .description("Write a test that rebuilds a live match, with its secrets and without its players")
    .argument("<match>", "its id, or the address of its screen")
    .option("--title <text>", "of the test, which also names its file")
    .option("--print", "print the test, as happens anyway where there are no sources to put it beside")
    .addHelpText("after", examples('pull <matchId> --title "a tie in the last round"'))
    .action((match, options) => pull(cli, match, { title: `pulled on ${now}`, ...options }));
}
