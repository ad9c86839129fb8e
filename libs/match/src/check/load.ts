import { globSync } from "node:fs";
import { join } from "node:path";
import type { AnyGame } from "../rules/turns/game.ts";

/** Given a file's absolute path. */
export type ImportFile = (file: string) => Promise<Record<string, unknown>>;

export interface GameFiles {
  /** Exports `game`. */
  readonly rules: string;
  /** Exports `content`. */
  readonly content: string | undefined;
}

export interface LoadedGame {
  readonly game: AnyGame<unknown>;
  readonly content: unknown;
}

/** Undefined if the service in this folder has no rules where a game of turns keeps them. */
export function gameFiles(folder: string): GameFiles | undefined {
  const [rules, content] = ["src/rules/game", "src/seeds/content"].map(
    (name) => globSync(`${name}.{ts,js}`, { cwd: folder }).map((file) => join(folder, file))[0],
  );
  return rules === undefined ? undefined : { rules, content };
}

/** Undefined if the service in this folder is not a game of turns. Whatever its modules throw is let through. */
export async function loadGame(folder: string, importFile: ImportFile): Promise<LoadedGame | undefined> {
  const files = gameFiles(folder);
  const game = files && ((await importFile(files.rules)).game as AnyGame<unknown> | undefined);
  if (!files || !game?.toMove) return undefined;
  if (!files.content) return { game, content: undefined };
  const { content } = await importFile(files.content);
  if (content === undefined) throw new Error(`${files.content} must export \`content\`.`);
  return { game, content };
}
