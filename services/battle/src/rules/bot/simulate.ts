import type { Attribute } from "@orrery/protocol/battle/v1/cards";
import { RunSetup } from "@orrery/protocol/battle/v1/events";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { Random } from "@orrery/rules";
import { attributeName } from "../../shared/stars/index.ts";
import { catalogOf } from "../catalog.ts";
import type { Content } from "../content.ts";
import { PAIRS } from "../daily.ts";
import { makeMove } from "../moves.ts";
import { outcomeOf, startTable } from "../run.ts";
import { copyOf, type Run } from "../state.ts";
import { Table } from "../table.ts";
import { lockedCards } from "../unlocks.ts";
import { plainView } from "../views/run.ts";
import { botMove } from "./bot.ts";
import type { BotStyle } from "./styles.ts";

/** Several times the longest real run. A run that gets this far is counted as unfinished. */
const MAX_STEPS = 20_000;
/** A deck belongs to the archetype that it has most cards of, if it has this many. */
const ARCHETYPE_CARDS = 4;

/** Plays on one draft, with the same code as `decide`, and spares the copies that a stream needs. */
export function playRun(setup: RunSetup, content: Content, style: BotStyle): { run: Run; outcome: Outcome } {
  const random = new Random(setup.seed).fork("bot");
  let table = startTable(setup, content);
  const { run, catalog } = table;
  while (outcomeOf(table) === Outcome.UNSPECIFIED && run.step < MAX_STEPS) {
    table = new Table(run, catalog);
    const move = botMove(style, plainView(table), content, random);
    const problem = makeMove(table, move);
    if (problem)
      throw new Error(`The bot's move ${JSON.stringify(move)} was refused with ${problem}, on seed ${setup.seed}`);
  }
  return { run, outcome: outcomeOf(table) };
}

export interface Score {
  games: number;
  wins: number;
}

type Breakdown = Record<string, Score>;

export interface Simulation {
  games: number;
  finished: number;
  wins: { player: number };
  byPair: Breakdown;
  /** These three count a run under what it held at its end. */
  byCard: Breakdown;
  byRelic: Breakdown;
  byArchetype: Breakdown;
  /** The runs that met a formation, and those that got past it. */
  byFormation: Breakdown;
}

export interface SimulationOptions {
  readonly games: number;
  readonly seed: string;
  readonly style: BotStyle;
  readonly difficulty: number;
  /** As a newcomer, with no card unlocked. */
  readonly locked?: boolean;
  onGame?(done: number): void;
}

function tally(breakdown: Breakdown, key: string, won: boolean): void {
  const { games = 0, wins = 0 } = breakdown[key] ?? {};
  breakdown[key] = { games: games + 1, wins: wins + Number(won) };
}

/** The starting pairs take turns. */
export function simulate(content: Content, options: SimulationOptions): Simulation {
  const { games, seed, style, difficulty, locked, onGame } = options;
  const result: Simulation = {
    games,
    finished: 0,
    wins: { player: 0 },
    byPair: {},
    byCard: {},
    byRelic: {},
    byArchetype: {},
    byFormation: {},
  };
  const formations = new Set(content.acts.flatMap((act) => act.formations.map(({ key }) => key)));
  for (let game = 0; game < games; game++) {
    const attributes = PAIRS[game % PAIRS.length] as Attribute[];
    const { run, outcome } = playRun(
      RunSetup.create({
        seed: `${seed}/${game}`,
        attributes,
        difficulty,
        lockedCards: locked ? lockedCards(0, content) : [],
      }),
      content,
      style,
    );
    const won = outcome === Outcome.VICTORY;
    const deck = run.deck.map((cardId) => catalogOf(content).card(copyOf(run, cardId).key));
    const [archetype, cards = []] =
      [...Map.groupBy(deck, (card) => card.archetype)]
        .filter(([name]) => name)
        .toSorted((one, other) => other[1].length - one[1].length)[0] ?? [];

    result.finished += Number(outcome !== Outcome.UNSPECIFIED);
    result.wins.player += Number(won);
    tally(result.byPair, attributes.map((attribute) => attributeName(attribute)).join("+"), won);
    if (archetype && cards.length >= ARCHETYPE_CARDS) tally(result.byArchetype, archetype, won);
    for (const { key } of new Set(deck)) tally(result.byCard, key, won);
    for (const key of run.relics) tally(result.byRelic, key, won);
    for (const key of run.met)
      if (formations.has(key)) tally(result.byFormation, key, won || key !== run.combat?.formation);
    onGame?.(game + 1);
  }
  return result;
}
