import type { BotTurn, MatchEnded, NightResolved } from "@orrery/protocol/deduction/v1/events";
import type { Card, Entry } from "@orrery/protocol/deduction/v1/journal";
import {
  type Action,
  Chat,
  type Deed,
  type Holder,
  type Line,
  Step,
  StepKind,
} from "@orrery/protocol/deduction/v1/play";
import {
  type Camp,
  type District,
  type Family,
  HouseRules,
  type Role,
  Timers,
} from "@orrery/protocol/deduction/v1/table";
import type { CarriedMotion, Use } from "@orrery/protocol/deduction/v1/view";
import { memoized } from "@orrery/rules";
import { required } from "./lists.ts";

export const RULES_VERSION = 2;

export interface Seat {
  readonly id: number;
  readonly playerId: string;
  readonly bot: boolean;
  /** Its player was already dead when they went, so its bot has never had anything to play. */
  readonly leftDead: boolean;
  readonly district: District;
  readonly pseudo: string;
  readonly dealt: Role;
  readonly role: Role;
  readonly camp: Camp;
  readonly alive: boolean;
  /** Lasts until the next dawn even if they die meanwhile, as nobody may know of it before. */
  readonly paralysed: boolean;
  readonly wounded: boolean;
  readonly blessed: boolean;
  readonly absent: boolean;
  readonly repentedAs: Family | undefined;
  readonly shown: Card | undefined;
  /** The role that they last gave in the square. */
  readonly claimed: Family;
  readonly tokens: number;
  /** Was ever in the Sect. Its leader is not told when the pack takes one of them. */
  readonly recruited: boolean;
  readonly lovers: number[];
  readonly uses: Use[];
}

export interface Choice {
  readonly actions: Action[];
  readonly ready: boolean;
  /** How many choices the seat has sent in this step. */
  readonly sent: number;
  readonly formerHolder?: Holder;
}

export interface Note {
  readonly entry: Entry;
  readonly audience: number[];
}

export interface Spoken {
  readonly line: Line;
  readonly audience: readonly number[];
}

/** The open step. */
export interface Turn {
  readonly step: Step;
  /** Moves with a pause, so that the bots' turns do too. */
  readonly openedAtMs: number;
  readonly dueAtMs: number;
  readonly pausedAtMs: number | undefined;
  readonly pauses: number;
  /** The absent have had their share of this step. */
  readonly isGraceOver: boolean;
  readonly botTurns: readonly BotTurn[];
  readonly botTurnsTaken: number;
  readonly choices: readonly Choice[];
  readonly instants: readonly Deed[];
  /** The speaker of each set phrase. */
  readonly speakers: readonly number[];
  /** Those of the speakers whom everyone knows of. */
  readonly heardInSquare: readonly number[];
}

export interface ClosedStep {
  readonly step: Step;
  readonly deeds: Deed[];
}

export interface Setup {
  readonly matchId: string;
  readonly roomId: string;
  readonly hostId: string;
  readonly seed: string;
  readonly pseudos: string[];
  readonly dealt: Role[];
  readonly houseRules: HouseRules;
  readonly timers: Timers;
  /** Everyone who has held a seat, with that seat, in the order in which they last took it. */
  readonly holders: ReadonlyMap<string, number>;
  readonly botsPlayed: boolean;
}

export interface Match {
  readonly setup: Setup;
  readonly seats: readonly Seat[];
  readonly turn: Turn;
  readonly closed: readonly ClosedStep[];
  /** The outcome of the last first phase of a night. */
  readonly night: NightResolved | undefined;
  readonly mayor: number | undefined;
  readonly motions: CarriedMotion[];
  /** When someone last died or changed camp, as `halfDay` counts. */
  readonly lastUpheaval: number;
  readonly journal: readonly Note[];
  readonly lines: Readonly<Record<Chat, readonly Spoken[]>>;
  /** For each private chat, when each seat joined it. */
  readonly admittedAtMs: Readonly<Partial<Record<Chat, readonly (number | undefined)[]>>>;
  readonly end: MatchEnded | undefined;
}

export const NO_MATCH: Match = {
  setup: {
    matchId: "",
    roomId: "",
    hostId: "",
    seed: "",
    pseudos: [],
    dealt: [],
    houseRules: HouseRules.create(),
    timers: Timers.create(),
    holders: new Map(),
    botsPlayed: false,
  },
  seats: [],
  turn: {
    step: Step.create(),
    openedAtMs: 0,
    dueAtMs: 0,
    pausedAtMs: undefined,
    pauses: 0,
    isGraceOver: false,
    botTurns: [],
    botTurnsTaken: 0,
    choices: [],
    instants: [],
    speakers: [],
    heardInSquare: [],
  },
  closed: [],
  night: undefined,
  mayor: undefined,
  motions: [],
  lastUpheaval: 0,
  journal: [],
  lines: {
    [Chat.UNSPECIFIED]: [],
    [Chat.SQUARE]: [],
    [Chat.TAVERN]: [],
    [Chat.PACK]: [],
    [Chat.SECT]: [],
    [Chat.DEAD]: [],
  },
  admittedAtMs: {},
  end: undefined,
};

export function hasStarted(match: Match): boolean {
  return match.seats.length > 0;
}

export function seatAt(match: Match, id: number): Seat {
  return required(match.seats[id]);
}

/** The seat that a person plays now. */
export function seatOf(match: Match, playerId: string): Seat | undefined {
  return match.seats.find((seat) => seat.playerId === playerId && !seat.bot);
}

/** Their seat was reissued to someone else. */
export function isReplaced(match: Match, playerId: string): boolean {
  const id = match.setup.holders.get(playerId);
  return id !== undefined && seatAt(match, id).playerId !== playerId;
}

/** Whether its result, and any reward, go to the person whose name it bears. */
export function isPlayedOutByPerson(seat: Seat): boolean {
  return !seat.bot || seat.leftDead;
}

export function seemsAlive(seat: Seat): boolean {
  return seat.alive && !seat.paralysed;
}

/** As the player believes: a paralysed one has not joined the dead. */
export function inPlay(seat: Seat): boolean {
  return seat.alive || seat.paralysed;
}

export function idsOf(seats: readonly Seat[]): number[] {
  return seats.map((seat) => seat.id);
}

const presentAmong = memoized((seats: readonly Seat[]) => idsOf(seats.filter(seemsAlive)));

/** All who seem alive. */
export function everyone(match: Match): number[] {
  return presentAmong(match.seats);
}

export function others(match: Match, seat: Seat): number[] {
  return everyone(match).filter((id) => id !== seat.id);
}

export function isNight({ kind }: Step): boolean {
  return kind === StepKind.NIGHT_ACTIONS || kind === StepKind.NIGHT_REACTIONS;
}

/** An election or a lynch, in which everyone sees who is ready. */
export function isVote(step: Step): boolean {
  return !isNight(step) && step.kind !== StepKind.TWILIGHT;
}

export function isDebate({ kind }: Step): boolean {
  return kind === StepKind.LYNCH || kind === StepKind.LYNCH_ROUND_2;
}

/** Night 1 is 1, day 1 is 2, and so on. */
export function halfDay(step: Step): number {
  return step.day * 2 - (isNight(step) ? 1 : 0);
}
