import { join } from "node:path";
import type { Workspace } from "@orrery/local/project";
import { gameFiles, loadGame, viewProblem } from "@orrery/match/check";
import { formOf } from "@orrery/match/form";
import { type AnyGame, settingsOf, turns } from "@orrery/match/rules";
import type { ServiceDefinition } from "@orrery/protocol";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import type { RunnableDevEnvironment } from "vite";
import type { Rules } from "../match/rules.ts";

async function loadService(
  { runner, pluginContainer }: RunnableDevEnvironment,
  { name, folder }: Workspace,
  contracts: ReturnType<typeof loadDescriptors>,
): Promise<ServiceDefinition | undefined> {
  const service = [...contracts.files]
    .filter((file) => file.name.startsWith(`orrery/${name}/`))
    .flatMap(({ services }) => services)
    .find(({ method }) => method.getMatch?.output.field.match && method.play?.input.field.move);
  if (!service) return undefined;
  const specifier = service.file.name.replace("orrery/", "@orrery/protocol/");
  const resolved = await pluginContainer.resolveId(specifier, join(folder, "package.json"));
  return (await runner.import(resolved?.id ?? specifier))[`${service.name}Definition`];
}

function smallestTable(game: AnyGame<unknown>, content: unknown): number {
  const { tableProblem, seats } = turns(game);
  for (let size = seats.min; size <= seats.max; size++) if (!tableProblem?.(size, {}, content)) return size;
  return seats.min;
}

/** Runs all of a game's modules anew, since one that reads a seed has no import to say so. */
export async function loadRules(environment: RunnableDevEnvironment, workspace: Workspace): Promise<Rules> {
  environment.runner.clearCache();
  const loaded = await loadGame(workspace.folder, (file) => environment.runner.import(file));
  if (!loaded) throw new Error(`${gameFiles(workspace.folder)?.rules}: It must export a game of turns as \`game\`.`);
  const { game, content } = loaded;
  const contracts = loadDescriptors();
  return {
    ...{ game, content },
    viewProblem: (view) => viewProblem(game, view, contracts),
    usualSeats: smallestTable(game, content),
    form: formOf(settingsOf(game)).fields,
    service: await loadService(environment, workspace, contracts),
  };
}
