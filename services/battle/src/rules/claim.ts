import type { StartRunRequest } from "@orrery/protocol/battle/v1/battle";
import type { Attribute } from "@orrery/protocol/battle/v1/cards";
import { RunSetup } from "@orrery/protocol/battle/v1/events";
import { RunMode } from "@orrery/protocol/battle/v1/run";
import { type Context, type Random, type Refused, refuse, textProblem } from "@orrery/rules";
import { ATTRIBUTES } from "../shared/stars/index.ts";
import type { Content } from "./content.ts";
import type { DailyTerms } from "./daily.ts";
import { MAX_SEED_CHARACTERS } from "./limits.ts";
import { freshSeed, typedSeed, unlocksIn } from "./seed.ts";
import { lockedCards, startingRelicsOf, unlockedAt } from "./unlocks.ts";

/** What a summoner has that bears on a claim. */
export interface Entitlements {
  /** The highest difficulty that is open. */
  readonly unlocked: number;
  readonly golden: readonly Attribute[];
  readonly startingRelics: readonly string[];
  /** The sum of the scores of all finished runs. */
  readonly renown: number;
  readonly lastDailyDay: number;
}

type Daily = DailyTerms & { readonly day: number; readonly seed: string };

export interface ClaimRun {
  readonly type: "ClaimRun";
  readonly runId: string;
  readonly playerId: string;
  readonly hasPassword: boolean;
  readonly request: StartRunRequest;
  readonly contentHash: string;
  readonly rulesHash: string;
  /** Given when the request is for the daily run. */
  readonly daily?: Daily | undefined;
}

function dailySetup(summoner: Entitlements, claim: ClaimRun, daily: Daily, random: Random): RunSetup | Refused {
  const { runId, playerId, contentHash, rulesHash, hasPassword, request } = claim;
  if (request.attributes.length > 0 || request.difficulty || request.seed || request.setId || request.startingRelic) {
    return refuse("invalid_daily", "The daily run is the same for everyone, and takes no options.");
  }
  return RunSetup.create({
    runId,
    playerId,
    contentHash,
    rulesHash,
    ...daily,
    combatSeed: random.token(),
    mode: RunMode.DAILY,
    contender: hasPassword && summoner.lastDailyDay < daily.day,
  });
}

/** What the player asked for, as all that a run starts from. */
export function setupFor(summoner: Entitlements, claim: ClaimRun, context: Context<Content>): RunSetup | Refused {
  if (claim.daily) return dailySetup(summoner, claim, claim.daily, context.random);
  const { content, random } = context;
  const { runId, playerId, contentHash, rulesHash, request } = claim;
  const { setId, startingRelic } = request;
  const attributes = ATTRIBUTES.filter((attribute) => request.attributes.includes(attribute));
  const difficulty = request.difficulty || 1;
  const levels = content.difficulties.length;
  const typed = request.seed.trim();
  const seedProblem = typed && textProblem(typed, MAX_SEED_CHARACTERS);

  if (request.attributes.length !== 2 || attributes.length !== 2)
    return refuse("invalid_attributes", "Pick two different attributes.");
  if (difficulty > levels) return refuse("invalid_difficulty", `The difficulties go from 1 to ${levels}.`);
  if (difficulty > summoner.unlocked)
    return refuse("difficulty_locked", `Win a run at difficulty ${difficulty - 1} first.`);
  if (seedProblem) return refuse("invalid_seed", `The seed ${seedProblem}.`);
  if (startingRelic && !startingRelicsOf(summoner, content).includes(startingRelic))
    return refuse("relic_not_owned", "You have not earned that starting relic.");
  const seed = typed ? typedSeed(typed) : freshSeed(random, unlockedAt(summoner.renown, content).length);
  const ranked = !typed && !setId;
  return RunSetup.create({
    runId,
    playerId,
    contentHash,
    rulesHash,
    difficulty,
    attributes,
    setId,
    startingRelic,
    seed,
    lockedCards: lockedCards(unlocksIn(seed), content),
    mode: ranked ? RunMode.STANDARD : RunMode.UNRANKED,
    golden: attributes.filter((attribute) => summoner.golden.includes(attribute)),
    unlocks: ranked && difficulty === summoner.unlocked && difficulty < levels ? difficulty + 1 : 0,
  });
}
