import { join } from "node:path";
import { findWorkspaces, HOME, type Workspace } from "@orrery/local/project";
import { gameFiles } from "@orrery/match/check";

export const FRONT_END_SOURCES = join(HOME, "services/web");

export const contractOf = ({ name }: Workspace): string => join(HOME, "proto/orrery", name);
export const foldersOf = (game: Workspace): string[] => [game.folder, game.seeds, contractOf(game)];

/** The games of turns whose sources are the developer's to edit. */
export function ownGames(): Workspace[] {
  return findWorkspaces().filter(
    ({ folder, game }) => game && folder.startsWith(`${HOME}/services/`) && gameFiles(folder),
  );
}
