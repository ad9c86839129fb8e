import { randomUUID } from "node:crypto";
import { basename, extname } from "node:path";
import {
  type Cli,
  counted,
  encodingOption,
  examples,
  Failure,
  fromFile,
  notesInWords,
  readImport,
  textRead,
} from "@orrery/cli";
import { inLanguage } from "@orrery/files";
import { BattleServiceDefinition } from "@orrery/protocol/battle/v1/battle";
import type { CardTable } from "../importing/card-table.ts";
import { attributeName, starName } from "../shared/stars/index.ts";

interface Options {
  readonly dryRun?: boolean;
  readonly encoding?: string;
  readonly name?: string;
  readonly scale?: boolean;
}

function report({ cards, skipped, notes, scaled }: CardTable): string[] {
  const guessed = (field: "star" | "attribute"): number => cards.filter((card) => card.guessed.includes(field)).length;
  return [
    ...(scaled ? ["Attack and health were scaled to the game's numbers. --no-scale keeps them."] : []),
    ...(guessed("star") > 0 ? [`${counted(guessed("star"), "card")} got a star by theme.`] : []),
    ...(guessed("attribute") > 0
      ? [`${counted(guessed("attribute"), "card")} got the attribute that suits the star.`]
      : []),
    ...notesInWords(notes),
    ...skipped.map(({ where, why }) => `Skipped ${where}: ${why}.`),
  ];
}

async function importCards(
  cli: Cli,
  path: string,
  { dryRun, encoding, scale, name = basename(path, extname(path)) }: Options,
): Promise<void> {
  const [{ readCardTable }, { loadThemes }] = await Promise.all([
    import("../importing/card-table.ts"),
    import("../importing/themes.ts"),
  ]);
  const file = await readImport(path, encoding);
  const table = fromFile(file, () => readCardTable(file, loadThemes(), scale));
  const { cards, skipped, scaled } = table;
  if (cards.length === 0) throw new Failure(["The file has no card that can be used.", ...report(table)].join("\n"));

  const { setId } = dryRun
    ? { setId: undefined }
    : await (await cli.connect("battle")).call(
        BattleServiceDefinition,
        "importSet",
        { name, seals: cards },
        { commandId: randomUUID() },
      );
  const shown = cards.map((card) => ({
    ...card,
    attribute: attributeName(card.attribute),
    star: starName(card.star, "element"),
    classicStar: starName(card.star, "classic"),
  }));
  const outcome = dryRun
    ? `Would import ${counted(cards.length, "card")}.`
    : `Imported ${counted(cards.length, "card")} as the set "${name}".`;
  const lines = shown.map((card) => `${card.name}  ${card.attack}/${card.health}, ${card.attribute}, ${card.star}`);
  cli.print(
    { setId, encoding: file.encoding ?? null, scaled, cards: shown, skipped, notes: inLanguage(table.notes, "en") },
    [outcome, ...textRead(file, lines), ...report(table)].join("\n"),
  );
}

export function registerImportCards(cli: Cli): void {
  cli
    .group("import")
    .command("cards <file>")
    .description("Turn a CSV, xlsx or JSON table of monsters into a set for unranked runs of Card Battle")
    .option("--dry-run", "show what would be imported, and change nothing")
    .option("--name <name>", "what players see; importing a name again replaces its set (default: the file's name)")
    .addOption(encodingOption())
    .option("--scale", "scale attack and health to the game's numbers (default: when they are far above)")
    .option("--no-scale", "keep attack and health as they are")
    .addHelpText(
      "after",
      examples("import cards monsters.csv --dry-run", 'import cards monsters.json --name "Old favourites"'),
    )
    .action((file: string, options: Options) => importCards(cli, file, options));
}
