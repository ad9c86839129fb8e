import type { Game } from "#kit";

const modules = import.meta.glob<Game>("../games/*/game.ts", { eager: true, import: "default" });

/** Every folder under games/, named after it, in the order of the home screen. */
export const games: readonly (Game & { readonly name: string })[] = Object.entries(modules)
  .map(([file, game]) => ({ ...game, name: file.split("/")[2] as string }))
  .sort((one, other) => (one.tile?.order ?? 0) - (other.tile?.order ?? 0));
