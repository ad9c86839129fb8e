import installed from "virtual:games";
import { installedGames } from "#kit/game.ts";

/** Every service that has screens, named after its folder, in the order of the home screen. */
export const games: typeof installed = installed.toSorted(
  (one, other) => (one.tile?.order ?? 0) - (other.tile?.order ?? 0),
);

for (const game of games) installedGames.set(game.name, game);
