import { type DescField, ScalarType } from "@bufbuild/protobuf";
import type { Random } from "@orrery/rules";
import type { Script } from "../rules/trial/script.ts";
import type { Range } from "../rules/turns/game.ts";
import type { Values } from "../rules/turns/settings.ts";
import { turns } from "../rules/turns/turns.ts";
import { enumValues } from "./contract.ts";
import { RANGES } from "./scalars.ts";
import type { Subject } from "./subject.ts";

export type Table = Pick<Script, "seats" | "settings">;

const ATTEMPTS = 30;

export function sizesOf({ game: { seats } }: Subject): number[] {
  return Array.from({ length: seats.max - seats.min + 1 }, (_, extra) => seats.min + extra);
}

export function isAccepted({ game, content }: Subject, { seats, settings }: Table): boolean {
  const rules = turns(game);
  return !rules.tableProblem?.(seats, rules.settings.message.fromPartial((settings ?? {}) as never), content);
}

/** The sizes take turns, first with the default settings. Undefined if the game accepts no table of that size. */
export function nthTable(subject: Subject, nth: number, fixed: Partial<Table>, random: Random): Table | undefined {
  const sizes = fixed.seats ? [fixed.seats] : sizesOf(subject);
  const seats = sizes[nth % sizes.length] as number;
  for (let attempt = nth < sizes.length ? 0 : 1; attempt < ATTEMPTS; attempt++) {
    const table = { seats, settings: { ...(attempt > 0 && randomSettings(subject, random)), ...fixed.settings } };
    // A `tableProblem` that throws does so again when the match opens, where it is reported.
    try {
      if (isAccepted(subject, table)) return table;
    } catch {
      return table;
    }
  }
  return undefined;
}

function randomSettings({ game, contract }: Subject, random: Random): Values {
  const ranges = (game.settings?.ranges ?? {}) as Record<string, Range | undefined>;
  const fields = contract.settings?.fields.filter(({ localName, oneof }) => localName !== "turnSeconds" && !oneof);
  return Object.fromEntries(
    (fields ?? []).flatMap((field) => {
      const choices = choicesOf(field, ranges[field.localName], random);
      return choices.length > 0 && random.chance(0.75) ? [[field.localName, random.pick(choices)]] : [];
    }),
  );
}

function choicesOf(field: DescField, range: Range | undefined, random: Random): unknown[] {
  if (field.fieldKind === "enum") return enumValues(field.enum).slice(1);
  if (field.fieldKind !== "scalar") return [];
  if (field.scalar === ScalarType.BOOL) return [true, false];
  if (range) return [range.min, range.max, random.between(range.min, range.max)];
  return RANGES.has(field.scalar) ? [random.between(1, 12)] : [];
}
