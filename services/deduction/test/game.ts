import type { LifecycleEvent } from "@orrery/match/rules";
import type { DealtSeat } from "@orrery/protocol/deduction/v1/events";
import {
  Action,
  Chat,
  Claim,
  Motion,
  Power,
  Reason,
  Statement,
  Step,
  StepKind,
} from "@orrery/protocol/deduction/v1/play";
import { Camp, District, Family, HouseRules, Role } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { MatchOpened } from "@orrery/protocol/platform/v1/match";
import type { Tagged } from "@orrery/rules";
import { type Scenario, scenario } from "@orrery/testkit";
import { isTalk } from "../src/rules/bots/agenda.ts";
import { type Match, type MatchEvent, type Presets, viewFor } from "../src/rules/index.ts";
import { required } from "../src/rules/lists.ts";
import type { Fact, HostOrder } from "../src/rules/messages.ts";
import { ruleOf } from "../src/rules/roles/index.ts";
import { withStandardTimers } from "../src/rules/table/timers.ts";
import { type Command, lycantyr } from "./rules.ts";

export interface GameOptions {
  /** How many plain villagers join the cast: ann, bob, cat, dan, eve, fay, gus and hal. Six when left out. */
  readonly villagers?: number;
  /** Everyone else lives at the inn. */
  readonly homes?: Record<string, keyof typeof District>;
  readonly houseRules?: Parameters<typeof HouseRules.create>[0];
  readonly bots?: readonly string[];
  readonly seed?: string;
}

const VILLAGERS = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"];
const SEAT_FIELDS = new Set(
  "seat seats peers chosen voter target targets winners allies lovers candidates mayor ready victim defenders audience witness".split(
    " ",
  ),
);

/**
 * A match written in players' words. A move reads "witch poison ann" or "garde patrol moulin". A player's id is their
 * name, their pseudo is their name after a tilde, and the host is "host".
 */
export class Game {
  readonly play: Scenario<Match, Command, Tagged, Presets>;
  readonly names: string[];

  constructor(cast: Record<string, keyof typeof Role>, options: GameOptions = {}) {
    this.names = [...Object.keys(cast), ...VILLAGERS.slice(0, options.villagers ?? 6)];
    const seats = this.names.map((name): DealtSeat => {
      const { id: role, camp } = ruleOf(Role[cast[name] ?? "VILLAGEOIS"]);
      const district = District[options.homes?.[name] ?? "AUBERGE"];
      return { playerId: name, bot: false, role, camp, district, pseudo: `~${name}` };
    });
    const { seed = "lot" } = options;
    this.play = scenario(lycantyr, { seed, content: [] });
    const atMs = this.play.nowMs;
    const table = { seats, pseudos: [...seats.map(({ pseudo }) => pseudo), "~nobody"].sort(), seed, rulesVersion: 1 };
    const rules = { houseRules: HouseRules.create(options.houseRules), timers: withStandardTimers(undefined) };
    const step = Step.create({ number: 1, kind: StepKind.NIGHT_ACTIONS, day: 1 });
    const opening = { matchId: "m1", roomId: "r1", hostId: "host", ...table };
    const events: (MatchEvent | LifecycleEvent)[] = [
      { type: "MatchOpened", ...MatchOpened.create(opening) },
      { type: "MatchStarted", ...opening, ...rules },
      { type: "StepOpened", step, atMs, dueAtMs: atMs + 60_000, botTurns: [] },
    ];
    for (const name of options.bots ?? []) {
      events.push({ type: "SeatTakenOver", seat: this.id(name), playerId: `bot-${name}`, bot: true });
    }
    this.play.given(...events);
  }

  get step(): Step {
    return this.play.state.turn.step;
  }

  id(name: string): number {
    if (!this.names.includes(name)) throw new Error(`Nobody is called ${name}`);
    return this.names.indexOf(name);
  }

  /** One player's moves, as one command. */
  command(moves: readonly string[], ready = false): Command {
    const playerId = required(moves[0]?.split(" ")[0]);
    const actions = moves.filter((move) => move.includes(" ")).map((move) => this.#action(move));
    const step = this.step.number;
    const offer = viewFor(this.play.state, playerId).prompt?.offers.find(({ power }) => power === actions[0]?.power);
    if (offer?.instant) return { type: "UsePower", playerId, step, action: actions[0] };
    return { type: "Choose", playerId, step, actions, ready };
  }

  /** Moves that must be accepted. The step stays open. */
  does(...moves: string[]): this {
    for (const own of Map.groupBy(moves, (move) => move.split(" ")[0]).values()) this.play.after(this.command(own));
    return this;
  }

  /** The code with which one player's moves are refused, if they are. */
  refusal(...moves: string[]): string | undefined {
    return this.answer(this.command(moves));
  }

  answer(command: Command): string | undefined {
    const { decision } = this.play.when(command);
    return decision?.accepted === false ? decision.code : undefined;
  }

  order(type: HostOrder["type"], fields: object = {}, playerId = "host"): string | undefined {
    return this.answer({ type, playerId, step: this.step.number, ...fields } as Command);
  }

  ready(...names: string[]): this {
    for (const name of names) this.play.after(this.command([name], true));
    return this;
  }

  /** These moves, and then the step's deadline. */
  close(...moves: string[]): this {
    const { number } = this.does(...moves).step;
    while (this.step.number === number && !this.play.state.end) this.play.whenDue();
    return this;
  }

  /** Lets steps pass without a move until one of this kind is open. */
  until(kind: keyof typeof StepKind): this {
    while (this.step.kind !== StepKind[kind]) {
      if (this.play.state.end) throw new Error(`The match ended before ${kind}`);
      this.close();
    }
    return this;
  }

  /** The first phase of the next night. */
  dusk(...moves: string[]): this {
    return this.until("NIGHT_ACTIONS").close(...moves);
  }

  /** The next night, with nothing done in its second phase, if it has one. */
  night(...moves: string[]): this {
    return this.dusk(...moves).step.kind === StepKind.NIGHT_REACTIONS ? this.close() : this;
  }

  /** The first round of the next lynch. */
  vote(...moves: string[]): this {
    return this.until("LYNCH").close(...moves);
  }

  /** Set phrases in the square, such as "ann accuse bob hunch" or "ann role sorciere". */
  says(...phrases: string[]): this {
    for (const [playerId = "", claim = "", ...words] of phrases.map((phrase) => phrase.split(" "))) {
      const statement = Statement.create({
        claim: required(among(Claim, [claim])),
        seats: this.#seatsIn(words),
        reason: among(Reason, words),
        family: among(Family, words),
      });
      this.play.after({ type: "Say", playerId, step: this.step.number, chat: Chat.SQUARE, statement, signedAs: "" });
    }
    return this;
  }

  /** The square's phrases, written as `says` takes them, with any witness last. */
  get heard(): string[] {
    return required(this.view().chats[0]).lines.map(({ signature, statement }) => {
      const { claim, seats, reason, family, witness } = required(statement);
      const words = [signature?.seat, claim, ...seats, reason, family, witness].join(" ");
      return words
        .replace(/\S+_UNSPECIFIED|CLAIM_|REASON_|FAMILY_/g, "")
        .replace(/ +/g, " ")
        .trim()
        .toLowerCase();
    });
  }

  /** Lets time pass until the bots have nothing more to say in this step. */
  hearBotsOut(): this {
    const { number } = this.step;
    while (this.step.number === number && this.play.state.turn.botTurns.some(isTalk)) this.play.whenDue();
    return this;
  }

  /** Lets the open lynch run through its rounds, and gives who died of it. */
  lynched(): string[] {
    const [{ lynch }, before] = [this.step, this.dead];
    while (this.step.lynch === lynch && !this.play.state.end) this.close();
    return this.dead.filter((name) => !before.includes(name));
  }

  /** Seats are given by name. Without a viewer, a spectator's. */
  view(viewer = "spectator"): MatchView {
    const named = (key: string, value: unknown): unknown => {
      const name = (id: unknown): unknown => (typeof id === "number" ? this.names[id] : id);
      return SEAT_FIELDS.has(key) ? (Array.isArray(value) ? value.map(name) : name(value)) : value;
    };
    return JSON.parse(JSON.stringify(viewFor(this.play.state, viewer), named));
  }

  /** The entries of one kind in a viewer's journal. */
  told(viewer: string, kind: Fact["$case"]): unknown[] {
    return this.view(viewer).journal.flatMap(({ fact }) => (fact?.$case === kind ? [fact.value] : []));
  }

  /** As everyone sees it. */
  seat(name: string): MatchView["seats"][number] | undefined {
    return this.view().seats[this.id(name)];
  }

  card(name: string): unknown {
    return this.view(name).me?.card;
  }

  offer(name: string, power: keyof typeof Power): unknown {
    return this.view(name).prompt?.offers.find((offer) => offer.power === Power[power]);
  }

  get dead(): string[] {
    return this.names.filter((name) => !this.seat(name)?.alive);
  }

  #seatsIn(words: readonly string[]): number[] {
    return words.filter((word) => this.names.includes(word)).map((name) => this.id(name));
  }

  #action(move: string): Action {
    const [, power = "", ...words] = move.split(" ");
    return Action.create({
      power: required(Power[power.toUpperCase() as keyof typeof Power]),
      targets: this.#seatsIn(words),
      district: among(District, words),
      camp: among(Camp, words),
      motion: among(Motion, words),
      pseudo: words.find((word) => word.startsWith("~")),
      lynch: words.map(Number).find(Boolean),
    });
  }
}

function among<Value>(values: Record<string, Value>, words: readonly string[]): Value | undefined {
  return words.map((word) => values[word.toUpperCase()]).find(Boolean);
}

/** What a scenario comes to under many different lots. */
export function underManyLots<Value>(play: (seed: string) => Value, lots = 16): Value[] {
  return Array.from({ length: lots }, (_, lot) => play(`lot-${lot}`));
}
