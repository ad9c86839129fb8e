import { z } from "zod";

/** Beyond it the SDK takes the line for dead, and cutting a seat off shows that. */
const MAX_LATENCY_MS = 4000;

const count = z.int().min(0);
/** Left out, it is the spectator. */
const viewer = count.optional();

/** What the page asks of the workbench. */
export const Action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("chooseGame"), name: z.string() }),
  z.object({
    type: z.literal("restart"),
    seats: count.max(100).optional(),
    seed: count.optional(),
    settings: z.record(z.string(), z.unknown()).optional(),
  }),
  z.object({ type: z.literal("goTo"), position: count }),
  z.object({ type: z.literal("playOn") }),
  z.object({ type: z.literal("play"), seat: count, move: z.unknown() }),
  z.object({ type: z.literal("moveAsBot"), seat: count }),
  z.object({ type: z.literal("timeOut") }),
  z.object({ type: z.literal("setBot"), seat: count, isBot: z.boolean() }),
  z.object({ type: z.literal("pauseClock"), isPaused: z.boolean() }),
  z.object({ type: z.literal("pauseBots"), isPaused: z.boolean() }),
  z.object({ type: z.literal("setLatency"), seat: viewer, latencyMs: count.max(MAX_LATENCY_MS) }),
  z.object({ type: z.literal("cutOff"), seat: viewer, isCutOff: z.boolean() }),
  z.object({ type: z.literal("saveTest"), title: z.string().trim().min(1).max(120) }),
]);
export type Action = z.output<typeof Action>;
