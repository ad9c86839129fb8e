import { readSeed } from "@orrery/process";
import { HouseRules, Role } from "@orrery/protocol/deduction/v1/table";
import { z } from "zod";
import { checkTable, MAX_SEATS, MIN_SEATS, type Presets, type TablePreset } from "../rules/index.ts";
import { hidesInfiltrators } from "../rules/table/preset.ts";
import { MAX_USES } from "../rules/table/settings.ts";

export const PRESET_NAMES = ["standard", "first-game"] as const;
export const TABLE_SIZES = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);

const roleName = z.enum(Object.keys(Role) as (keyof typeof Role)[]);
const cards = z.int().min(0).max(MAX_SEATS);
const limit = z.strictObject({ uses: z.int().min(0).max(MAX_USES), evenOnly: z.boolean() }).partial();
const houseRules = z.strictObject({
  reveal: limit,
  corrupt: limit,
  shoot: limit,
  sacrifice: limit,
  sacrificeReplacesTokens: z.boolean(),
  falseRepenti: z.boolean(),
});

/** A table's own house rules replace the file's, one by one. */
const presetFile = z.strictObject({
  houseRules: houseRules.partial(),
  tables: z.array(
    z.strictObject({
      seats: z.int(),
      deck: z.partialRecord(roleName, z.int().min(1).max(MAX_SEATS)),
      infiltrators: z.strictObject({ wolves: cards.default(0), sect: cards.default(0) }).optional(),
      houseRules: houseRules.partial().optional(),
    }),
  ),
});

function presetsIn(name: string, file: z.infer<typeof presetFile>): TablePreset[] {
  return file.tables.map(({ seats, deck, infiltrators, houseRules: own }) => ({
    name,
    seats,
    deck: roleName.options.flatMap((role) => Array<Role>(deck[role] ?? 0).fill(Role[role])),
    infiltrators,
    houseRules: HouseRules.create({ ...file.houseRules, ...own }),
  }));
}

export function presetSchema(name: string): z.ZodType<TablePreset[]> {
  return presetFile
    .transform((file) => presetsIn(name, file))
    .superRefine((presets, context) => {
      for (const seats of new Set([...TABLE_SIZES, ...presets.map((preset) => preset.seats)])) {
        const found = presets.filter((preset) => preset.seats === seats).length;
        const problems =
          found === 1
            ? checkTable(presets, seats, { preset: name, deck: [], houseRules: undefined, timers: undefined }).problems
            : [{ message: `there are ${found} tables, and there must be one` }];
        for (const { message } of problems) context.addIssue(`For ${seats} seats: ${message}`);
      }
      for (const { seats } of presets.filter((preset) => !hidesInfiltrators(preset))) {
        context.addIssue(
          `For ${seats} seats: the deck needs more cards that could be infiltrators than it has infiltrators`,
        );
      }
    });
}

export function loadPresets(): Presets {
  return PRESET_NAMES.flatMap((name) =>
    readSeed(new URL(`../../../../seeds/deduction/${name}.json`, import.meta.url), presetSchema(name)),
  );
}
