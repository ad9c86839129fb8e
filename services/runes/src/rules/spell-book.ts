import { type Offset, PushKind, type Spell, type SpellBook } from "@orrery/protocol/runes/v1/spells";
import { textProblem } from "@orrery/rules";
import { z } from "zod";
import { ELEMENTS, elementNamed, FLOWERS_PER_BASE, MAX_DELAY, nameOf } from "../shared/index.ts";

const MAX_SPELLS = 200;
const MAX_NAME_CHARACTERS = 30;
const MAX_SHAPE_SIDE = 7;
const MAX_RANGE = 12;
const MAX_PUSH_CELLS = 3;
/** A rune laid with 1 would fire before anyone had seen it. */
const MIN_DELAY = 2;
const PUSHES = { ahead: PushKind.AHEAD, back: PushKind.BACK, outward: PushKind.OUTWARD, inward: PushKind.INWARD };

function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number({ error }).refine((value) => Number.isInteger(value) && value >= min && value <= max, { error });
}

const name = z.string({ error: "must be a name" }).superRefine((text, context) => {
  const message = textProblem(text, MAX_NAME_CHARACTERS);
  if (message) context.addIssue({ code: "custom", message });
});

/** Drawn as the caster sees it, facing up: `#` is a rune, `o` the target with a rune and `+` the target without. */
const shape = z
  .array(
    z
      .string()
      .regex(/^[.#o+]+$/, "may hold only . # o and +")
      .max(MAX_SHAPE_SIDE, `is wider than ${MAX_SHAPE_SIDE}`),
  )
  .max(MAX_SHAPE_SIDE, `has more than ${MAX_SHAPE_SIDE} rows`)
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), "has rows of different lengths")
  .refine((rows) => rows.join("").match(/[o+]/g)?.length === 1, "needs exactly one target, o or +")
  .refine((rows) => /[o#]/.test(rows.join("")), "lays no rune");

const spell = z.strictObject({
  id: z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, "must be up to 40 lower-case letters, digits and hyphens"),
  name: z.strictObject({ en: name, fr: name }),
  element: z.string().transform((text, context) => {
    const element = elementNamed(text);
    if (!element) context.addIssue({ code: "custom", message: `must be one of ${ELEMENTS.map(nameOf).join(", ")}` });
    return element ?? z.NEVER;
  }),
  shape: z.string(),
  strength: whole(1, FLOWERS_PER_BASE),
  range: whole(1, MAX_RANGE),
  delay: whole(MIN_DELAY, MAX_DELAY),
  push: z
    .strictObject({ way: z.enum(["ahead", "back", "outward", "inward"]), cells: whole(1, MAX_PUSH_CELLS) })
    .optional(),
});

const seeds = z
  .strictObject({ shapes: z.record(z.string(), shape), spells: z.array(spell).max(MAX_SPELLS) })
  .superRefine(({ shapes, spells }, context) => {
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: "custom", message, path: ["spells", ...path] });
    spells.forEach(({ id, shape: shapeName }, index) => {
      if (spells.findIndex((other) => other.id === id) < index) complain("is taken by an earlier spell", index, "id");
      if (!Object.hasOwn(shapes, shapeName)) complain("is not among the shapes", index, "shape");
    });
    const missing = ELEMENTS.filter((element) => spells.every((one) => one.element !== element));
    if (missing.length > 0) complain(`has no spell of ${missing.map(nameOf).join(", ")}`);
  });

export type ParsedBook = { readonly book: SpellBook } | { readonly problems: readonly string[] };

/** Each problem gives its place and its reason, as in `spells[6] (ember).range: must be a whole number from 1 to 12`. */
export function parseSpellBook(json: unknown): ParsedBook {
  const parsed = seeds.safeParse(json);
  if (!parsed.success) {
    return { problems: parsed.error.issues.map(({ path, message }) => `${placeOf(path, json)}: ${message}`) };
  }
  const spells = parsed.data.spells.map(
    ({ id, name: names, element, shape: shapeName, strength, range, delay, push }): Spell => ({
      spellId: id,
      names,
      element,
      strength,
      range,
      delay,
      shape: offsetsOf(parsed.data.shapes[shapeName] ?? []),
      push: push ? PUSHES[push.way] : PushKind.UNSPECIFIED,
      pushDistance: push?.cells ?? 0,
    }),
  );
  return { book: { spells } };
}

function offsetsOf(rows: readonly string[]): Offset[] {
  const targetRow = rows.findIndex((row) => /[o+]/.test(row));
  const targetColumn = rows[targetRow]?.search(/[o+]/) ?? 0;
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => ("o#".includes(mark) ? [{ ahead: targetRow - y, right: x - targetColumn }] : [])),
  );
}

function placeOf(path: readonly PropertyKey[], json: unknown): string {
  const [section, index] = path;
  const inSpell = section === "spells" && typeof index === "number";
  const id = inSpell ? (json as { spells: ({ id?: unknown } | null)[] }).spells[index]?.id : undefined;
  const place = z.core.toDotPath(path) || "the top level";
  return typeof id === "string" ? place.replace("]", () => `] (${id})`) : place;
}
