import { folded } from "@orrery/files";
import type { Star } from "@orrery/protocol/battle/v1/cards";
import { z } from "zod";
import { key, star, tribe } from "../seeds/fields.ts";
import { SEEDS_FOLDER, SeedError } from "../seeds/load.ts";
import { SeedFiles } from "../seeds/seed-files.ts";
import type { Tribe } from "../shared/glossary/index.ts";

export interface Theme {
  readonly star?: Star | undefined;
  readonly tribe?: Tribe | undefined;
  readonly icon?: string | undefined;
}

export type Themes = ReadonlyMap<string, Theme>;

const theme = z.strictObject({
  words: z.array(key),
  star: star.optional(),
  tribe: tribe.optional(),
  icon: key.optional(),
});

export function loadThemes(folder: string = SEEDS_FOLDER): Themes {
  const files = new SeedFiles(folder);
  const themes = files.list("themes.yaml", theme);
  if (files.problems.length > 0) throw new SeedError(folder, files.problems);
  return new Map(themes.flatMap(({ value }) => value.words.map((word) => [word, value])));
}

/** What the first word that has an opinion says. */
export function themed<Field extends keyof Theme>(themes: Themes, field: Field, ...texts: string[]): Theme[Field] {
  const words = folded(texts.join(" ")).split(/[^a-z]+/);
  return words.map((word) => themes.get(word)?.[field]).find(Boolean) as Theme[Field];
}
