import type { Match as Served } from "@orrery/match/rules";
import type { DealtSeat } from "@orrery/protocol/deduction/v1/events";
import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { type Problem, ProblemKind, type TableSettings } from "@orrery/protocol/deduction/v1/table";
import { Random, type Refused, refuse } from "@orrery/rules";
import type { Draft } from "../draft.ts";
import { required } from "../lists.ts";
import type { Match } from "../match.ts";
import { DISTRICTS } from "../powers/kit.ts";
import { ruleOf } from "../roles/index.ts";
import { openStep } from "../steps.ts";
import type { Presets } from "./preset.ts";
import { PSEUDOS } from "./pseudos.ts";
import { planTable } from "./settings.ts";

/** The whole room reads a refusal, and only the host may know a suffix. */
function toldToRoom({ kind, message }: Problem): string {
  return kind === ProblemKind.MISSING_ROLE ? "A card of the deck needs another that is missing" : message;
}

export function start(draft: Draft, opened: Served<Match, TableSettings>, presets: Presets): Refused | undefined {
  const { matchId, roomId, hostId, rulesVersion, settings, seats: entrants } = opened;
  const seed = draft.random.token();
  const lot = new Random(seed);
  const { deck, houseRules, timers, problems } = planTable(presets, entrants.length, settings, lot.fork("deck"));
  if (problems.length > 0) return refuse("invalid_table", [...new Set(problems.map(toldToRoom))].join(". "));

  const roles = lot.fork("roles").shuffled(deck);
  const pseudos = lot
    .fork("pseudos")
    .shuffled(PSEUDOS)
    .slice(0, 2 * deck.length);
  const homes = lot.fork("districts");
  const order = homes.shuffled(DISTRICTS);
  const districts = homes.shuffled(entrants.map((_, id) => order[id % order.length]));
  const seats = entrants.map(({ playerId, bot }, id): DealtSeat => {
    const { id: role, camp } = ruleOf(required(roles[id]));
    return { playerId, bot, role, camp, district: required(districts[id]), pseudo: required(pseudos[id]) };
  });

  const table = { seats, pseudos: pseudos.toSorted(), houseRules, timers };
  draft.emit({ type: "MatchStarted", matchId, roomId, hostId, rulesVersion, seed, ...table });
  openStep(draft, { kind: StepKind.NIGHT_ACTIONS });
  return undefined;
}
