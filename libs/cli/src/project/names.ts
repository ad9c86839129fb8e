import { basename } from "node:path";
import { Failure, PACKAGE_ROOT } from "@orrery/local";
import { checkName, nearestName } from "../new-game/name.ts";
import type { Plan } from "./template.ts";

const MAX_TITLE_LENGTH = 40;

/** A project's names all follow from its folder's: "night-market" is "Night Market", with the game "nightmarket". */
export function namesFor(folder: string, game: string = nearestName(basename(folder))): Omit<Plan, "source"> {
  try {
    checkName(game, PACKAGE_ROOT);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`The project's first game cannot be "${game}". ${error.message} Name it with --game <name>.`);
  }
  const words = basename(folder)
    .normalize()
    .match(/[^\s_-]+/g) ?? [game];
  const title = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(" ");
  return {
    title: title.slice(0, MAX_TITLE_LENGTH).trim(),
    packageName: words.map(nearestName).filter(Boolean).join("-") || game,
    game,
  };
}
