import type { Festival } from "@orrery/protocol/wallet/v1/wallet";
import { textProblem } from "@orrery/rules";

const MAX_NAME_CHARACTERS = 60;
const MAX_FESTIVAL_COINS = 1_000_000;
const GAME = /^([a-z][a-z0-9-]{0,39})?$/;
const CAUSE_PREFIX = "festival:";

export const FESTIVAL_REASON = "wallet.festival";

export function causeOf({ festivalId }: Festival): string {
  return CAUSE_PREFIX + festivalId;
}

export function festivalIdIn(cause: string): string | undefined {
  return cause.startsWith(CAUSE_PREFIX) ? cause.slice(CAUSE_PREFIX.length) : undefined;
}

/** A reason starts with its game's name, as in `bluff.win`. */
export function honours({ game, startsAtMs, endsAtMs }: Festival, reason: string, earnedAtMs: number): boolean {
  return startsAtMs <= earnedAtMs && earnedAtMs < endsAtMs && (game === "" || reason.startsWith(`${game}.`));
}

/** Why a festival cannot be scheduled, or undefined when it can. */
export function festivalProblem(festival: Omit<Festival, "festivalId">, nowMs: number): string | undefined {
  const { name, coins, game, startsAtMs, endsAtMs } = festival;
  const badName = textProblem(name, MAX_NAME_CHARACTERS);
  if (badName) return `The name ${badName}.`;
  if (coins < 1 || coins > MAX_FESTIVAL_COINS) return `A festival pays from 1 to ${MAX_FESTIVAL_COINS} coins.`;
  if (!GAME.test(game)) return "A game is named as its service is, in lower case.";
  if (endsAtMs <= startsAtMs) return "A festival must end after it starts.";
  return endsAtMs <= nowMs ? "This festival would already be over." : undefined;
}
