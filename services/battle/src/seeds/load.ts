import { fileURLToPath } from "node:url";
import { Failure, listProblems } from "@orrery/cli";
import { StartupError } from "@orrery/process";
import type { Content } from "../rules/content.ts";
import { type PlacedContent, referenceProblems } from "./references.ts";
import * as schemas from "./schemas/index.ts";
import { SeedFiles } from "./seed-files.ts";

export const SEEDS_FOLDER = fileURLToPath(new URL("../../../../seeds/battle", import.meta.url));

export class SeedError extends Failure {
  constructor(folder: string, problems: readonly string[]) {
    super(listProblems(`The battle's content in ${folder} cannot be used:`, problems));
  }
}

export function loadContent(folder: string = SEEDS_FOLDER): Content {
  const files = new SeedFiles(folder);
  const placed: PlacedContent = {
    cards: files.list("cards", schemas.card),
    upgrades: files.list("upgrades", schemas.upgrade),
    relics: files.list("relics", schemas.relic),
    enemies: files.list("enemies", schemas.enemy),
    acts: files.list("acts", schemas.act),
    encounters: files.list("encounters", schemas.encounter),
    starters: files.list("starters.yaml", schemas.starter),
    difficulties: files.list("difficulties.yaml", schemas.difficulty),
    unlocks: files.list("unlocks.yaml", schemas.unlock),
  };
  const tuning = files.single("tuning.yaml", schemas.tuning);
  // An entry that was refused would also be reported wherever it is named, so references wait for clean files.
  const problems = files.problems.length > 0 ? files.problems : referenceProblems(placed);
  if (problems.length === 0 && tuning && tuning.dailyDifficulty > placed.difficulties.length) {
    problems.push(`tuning.yaml: dailyDifficulty: There is no difficulty ${tuning.dailyDifficulty}`);
  }
  if (problems.length > 0) throw new SeedError(folder, problems);
  const lists = Object.entries(placed).map(([name, entries]) => [name, entries.map(({ value }) => value)]);
  return { ...Object.fromEntries(lists), tuning };
}

export function contentOrRefuseToStart(): Content {
  try {
    return loadContent();
  } catch (error) {
    throw error instanceof SeedError ? new StartupError(error.message) : error;
  }
}
