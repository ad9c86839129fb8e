import { readSeed } from "@orrery/process";
import { z } from "zod";
import type { Content } from "../rules/launch.ts";

/** Drawn from the ground up: `#` is rock, `.` open air, `o` a lantern and `~` storm. */
const leg = z
  .string()
  .length(7)
  .regex(/^#*(\.+|\.*o\.*)~*$/, 'must be rock, then air with at most one lantern, then storm, as in "##.o.~~"')
  .transform((drawn) => ({
    low: drawn.lastIndexOf("#") + 2,
    high: drawn.replaceAll("~", "").length,
    lantern: drawn.indexOf("o") + 1,
  }));
const terrain = z.enum(["gentle", "steep", "wild"]);
const voyage = z.object({ terrain: z.array(terrain).min(1).max(5), patches: z.int().min(1), lanterns: z.int().min(0) });

const sky = z.object({
  // Enough for the largest deal and a card for each of 20 legs.
  copiesOfEachLift: z.int().min(5),
  signals: z.array(z.object({ name: z.string().min(1), lifts: z.array(z.int().min(-3).max(3)).min(1) })).min(4),
  voyages: z.record(z.enum(["VOYAGE_FOOTHILLS", "VOYAGE_HIGH_PASS", "VOYAGE_TEMPEST"]), voyage),
  stretches: z.record(terrain, z.array(z.array(leg).length(4)).min(5)),
});

export const content: Content = readSeed(new URL("../../../../seeds/aloft/sky.json", import.meta.url), sky);
