import type { Artifact } from "@orrery/protocol/battle/v1/artifacts";
import type { RunSummary } from "@orrery/protocol/battle/v1/battle";
import type { Attribute } from "@orrery/protocol/battle/v1/cards";
import {
  BorderGranted,
  RunClaimed,
  RunRecorded,
  type RunSetup,
  StandingChanged,
  StartingRelicGranted,
} from "@orrery/protocol/battle/v1/events";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RunMode } from "@orrery/protocol/battle/v1/run";
import { accept, type Context, type Decider, type Decision, type MessageOf, refuse } from "@orrery/rules";
import { ATTRIBUTES, attributeName } from "../shared/stars/index.ts";
import { type ClaimRun, type Entitlements, setupFor } from "./claim.ts";
import type { Content } from "./content.ts";
import type { Seen } from "./state.ts";

const MAX_HISTORY = 20;
export const BORDER_KIND = "card-border";

/** What a player keeps from one run to the next. */
export interface Summoner extends Seen, Entitlements {
  readonly active: RunSetup | undefined;
  readonly runs: number;
  readonly victories: number;
  readonly bestScore: number;
  readonly history: readonly RunSummary[];
}

export const SUMMONER_EVENTS = { RunClaimed, RunRecorded, BorderGranted, StartingRelicGranted, StandingChanged };
export type SummonerEvent = MessageOf<typeof SUMMONER_EVENTS>;

export type SummonerCommand =
  | ClaimRun
  | { readonly type: "RecordRun"; readonly summary: RunSummary; readonly seen: Seen }
  | { readonly type: "GrantBorder"; readonly itemId: string }
  | { readonly type: "GrantStartingRelic"; readonly artifact: Artifact }
  | { readonly type: "ChangeStanding"; readonly banned: boolean };

export function borderItemId(attribute: Attribute): string {
  return `${BORDER_KIND}-${attributeName(attribute).toLowerCase()}`;
}

/** What a run has met that the compendium lists and the player has not yet found. */
export function discoveries(summoner: Seen, seen: Seen, content: Content): Omit<RunRecorded, "summary"> {
  const fresh = (designs: readonly { key: string }[], list: keyof Seen): string[] =>
    designs.map(({ key }) => key).filter((key) => seen[list].includes(key) && !summoner[list].includes(key));
  return {
    cards: fresh(content.cards, "seenCards"),
    relics: fresh(content.relics, "seenRelics"),
    enemies: fresh(content.enemies, "seenEnemies"),
  };
}

function decide(summoner: Summoner, command: SummonerCommand, context: Context<Content>): Decision<SummonerEvent> {
  switch (command.type) {
    case "ClaimRun": {
      if (summoner.active) return refuse("run_in_progress", "Finish or abandon your run before you start another.");
      const setup = setupFor(summoner, command, context);
      return "accepted" in setup ? setup : accept({ type: "RunClaimed", setup });
    }
    case "RecordRun":
      if (summoner.active?.runId !== command.summary.runId) return accept();
      return accept({
        type: "RunRecorded",
        summary: command.summary,
        ...discoveries(summoner, command.seen, context.content),
      });
    case "GrantBorder": {
      const attribute = ATTRIBUTES.find((known) => borderItemId(known) === command.itemId);
      if (!attribute) return refuse("border_not_found", `The battle has no border "${command.itemId}".`);
      return summoner.golden.includes(attribute) ? accept() : accept({ type: "BorderGranted", attribute });
    }
    case "GrantStartingRelic": {
      const relicKey = command.artifact.toLowerCase().replace("_", "-");
      if (!context.content.relics.some(({ key }) => key === relicKey))
        return refuse("relic_not_found", `The battle has no relic "${relicKey}".`);
      return summoner.startingRelics.includes(relicKey) ? accept() : accept({ type: "StartingRelicGranted", relicKey });
    }
    case "ChangeStanding":
      return accept({ type: "StandingChanged", banned: command.banned });
  }
}

function recorded(summoner: Summoner, { summary, cards, relics, enemies }: RunRecorded): Summoner {
  const { outcome, mode, score } = summary as RunSummary;
  const won = outcome === Outcome.VICTORY;
  return {
    ...summoner,
    active: undefined,
    unlocked: Math.max(summoner.unlocked, won ? (summoner.active?.unlocks ?? 0) : 0),
    renown: summoner.renown + score,
    runs: summoner.runs + 1,
    victories: summoner.victories + Number(won),
    bestScore: Math.max(summoner.bestScore, mode === RunMode.STANDARD && outcome !== Outcome.ABANDONED ? score : 0),
    history: [summary as RunSummary, ...summoner.history].slice(0, MAX_HISTORY),
    seenCards: [...summoner.seenCards, ...cards],
    seenRelics: [...summoner.seenRelics, ...relics],
    seenEnemies: [...summoner.seenEnemies, ...enemies],
  };
}

function evolve(summoner: Summoner, event: SummonerEvent): Summoner {
  switch (event.type) {
    case "RunClaimed":
      return { ...summoner, active: event.setup, lastDailyDay: Math.max(summoner.lastDailyDay, event.setup?.day ?? 0) };
    case "RunRecorded":
      return recorded(summoner, event);
    case "BorderGranted":
      return { ...summoner, golden: [...summoner.golden, event.attribute] };
    case "StartingRelicGranted":
      return { ...summoner, startingRelics: [...summoner.startingRelics, event.relicKey] };
    case "StandingChanged":
      return summoner;
  }
}

export const summonerRules: Decider<Summoner, SummonerCommand, SummonerEvent, Content> = {
  initial: {
    active: undefined,
    unlocked: 1,
    golden: [],
    startingRelics: [],
    renown: 0,
    lastDailyDay: 0,
    runs: 0,
    victories: 0,
    bestScore: 0,
    history: [],
    seenCards: [],
    seenRelics: [],
    seenEnemies: [],
  },
  decide,
  evolve,
};
