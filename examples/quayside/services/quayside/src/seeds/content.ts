import { readSeed } from "@orrery/process";
import { z } from "zod";
import { game } from "../rules/game.ts";
import { type Content, HAND } from "../rules/state.ts";

const count = z.int().min(1).max(20);
const animal = z.strictObject({ name: z.string().min(1), chasedBy: z.string(), copies: count, share: count });

const schema = z
  .strictObject({ animals: z.array(animal), shoals: z.array(count).min(1) })
  .refine(
    ({ animals }) => animals.every(({ chasedBy }) => animals.some(({ name }) => name === chasedBy)),
    "Each animal must be chased by one of the list",
  )
  .refine(
    ({ animals }) => animals.reduce((cards, { copies }) => cards + copies, 0) >= game.seats.max * HAND,
    "The deck must fill every hand of a full table",
  );

export const content: Content = readSeed(new URL("../../../../seeds/quayside/quay.json", import.meta.url), schema);
