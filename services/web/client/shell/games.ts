import { type Game, installedGames } from "#kit/game.ts";

const modules = import.meta.glob<Game>("../../../*/client/game.ts", { eager: true, import: "default" });

/** Every service that has screens, named after its folder, in the order of the home screen. */
export const games: readonly (Game & { readonly name: string })[] = Object.entries(modules)
  .map(([file, game]) => ({ ...game, name: file.split("/").at(-3) as string }))
  .sort((one, other) => (one.tile?.order ?? 0) - (other.tile?.order ?? 0));

for (const game of games) installedGames.set(game.name, game);
