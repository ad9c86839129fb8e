import type { Codec } from "@orrery/protocol";
import type { SeatResult } from "@orrery/protocol/platform/v1/match";
import type { RoomSeat } from "@orrery/protocol/platform/v1/rooms";
import type { Clock, Context, Decision, Refused, Tagged } from "@orrery/rules";
import type { Closed } from "../result.ts";
import type { Achievements, Reward } from "../rewards.ts";

/** A game's generated event messages, by name. */
export type EventTable = Readonly<Record<string, Codec>>;

/** What the lifecycle knows of every match, around the game's own `state`. */
export interface Match<State, Settings = unknown> {
  readonly matchId: string;
  readonly roomId: string;
  readonly hostId: string;
  readonly rulesVersion: number;
  readonly contentHash: string;
  /** As the host chose them. */
  readonly settings: Settings;
  readonly seats: readonly RoomSeat[];
  /** Who lost a seat, oldest first. */
  readonly formerHolders: readonly { readonly playerId: string; readonly seat: number }[];
  /** Undefined while the match goes on. */
  readonly ending: Omit<Closed, "type" | "winners"> | undefined;
  /** What the ending granted. */
  readonly rewards: readonly Reward[];
  readonly state: State;
}

export interface Viewer {
  /** Undefined for a spectator, and in a replay that shows everything. */
  readonly seat: number | undefined;
  /** Whether a seat's secrets may be shown: one's own, or every seat's in a replay that shows everything. */
  sees(seat: number): boolean;
}

/** One channel of a match's chat, as one viewer may use it. */
export interface Channel {
  readonly channel: string;
  readonly canPost: boolean;
  /** What their lines may be signed with instead of their id. `[""]` makes them unsigned. */
  readonly signatures?: readonly string[];
  /** Hides what was said before they joined the channel. */
  readonly fromMs?: number;
}

export interface HostSettings<Settings> {
  readonly message: Codec<Settings>;
  /** What a new room starts with. */
  readonly defaults?: Partial<Settings>;
  /** What the others in the room see of them. Without it, nothing. */
  readonly shown?: "all" | ((settings: Settings) => Partial<Settings>);
}

/** What a game says in the same way on either layer. */
export interface Basics<State> {
  /** Raise it when new matches play differently. A replica with older rules then leaves them to a newer one. */
  readonly version: number;
  /** `againstBots` is the size of a match for someone who plays alone. */
  readonly seats: { readonly min: number; readonly max: number; readonly againstBots: number };
  /** For each winner. */
  readonly coins: number;
  /** Lets a room's other members watch, seeing no seat's secrets. */
  readonly allowsSpectators?: boolean;
  /** Lets nobody write in the room's chat during a match. */
  readonly closesChat?: boolean;
  readonly initial: State;
  /** Judged at the end, for each person who played. */
  readonly achievements?: Achievements<[state: State, seat: number, result: SeatResult]>;
  /** A seat that has nothing left to play. No bot takes it when its player leaves. */
  isOut?(state: State, seat: number): boolean;
}

/** It goes on the bus and to phones, so it must follow from what a spectator can see. */
export interface SlowTurn {
  /** A player is told once for each number. */
  readonly turn: number;
  readonly seats: readonly number[];
  readonly dueAtMs: number;
}

/** A player's command. The lifecycle adds the caller's seat, if they have one. */
export type Action = Tagged & { readonly playerId: string };

/** Any decider and clock, as a match. It ends by emitting `closed(result)`. No function may change its arguments. */
export interface MatchRules<State, Command extends Action, Settings, Content, View, Frame = View>
  extends Basics<State> {
  /** `evolve` is given these, so list one of the lifecycle's own to hear of it. */
  readonly events: EventTable;
  readonly settings: HostSettings<Settings>;
  /** The middle of a win's cause, as in `chess:win:<match>`. */
  readonly winCause?: string;
  tableProblem?(seats: number, settings: Settings, content: Content): Refused | undefined;
  start(match: Match<State, Settings>, context: Context<Content>): Decision<Tagged>;
  /** Only called while the match goes on. */
  decide(match: Match<State, Settings>, command: Command, context: Context<Content>): Decision<Tagged>;
  evolve(state: State, event: Tagged): State;
  readonly clock: Clock<Match<State, Settings>, Tagged, Content>;
  /** Whom the match waits for, during a turn of `SLOW_TURN_SECONDS` or more. It is asked at every move. */
  slowTurn?(match: Match<State, Settings>): SlowTurn | undefined;
  /** Events to follow a `SeatTakenOver`. */
  handOver?(match: Match<State, Settings>, seat: number, to: RoomSeat, context: Context<Content>): readonly Tagged[];
  /** The events that one of an earlier release stands for, or undefined if it stands for itself. */
  upcast?(event: Tagged, match: Match<State, Settings> | null): readonly Tagged[] | undefined;
  /** `playerId` is empty in a replay, which is also given a match with no ids. */
  view(match: Match<State, Settings>, viewer: Viewer, playerId: string): View;
  chat?(match: Match<State, Settings>, viewer: Viewer, playerId: string): readonly Channel[];
  /** For a player's download of their data. */
  exported(match: Match<State, Settings>, view: View | undefined): object | undefined;
  readonly replay: {
    frame(match: Match<State, Settings>, viewer: Viewer): Frame;
    /** Whose name each seat bears, where that is not its holder's. */
    names?(state: State): readonly string[];
    /** A move is the events that were written in one millisecond. This starts another within it. */
    beginsMove?(event: Tagged): boolean;
    /** The turn, day or the like. The scrubber can skip to where it changes. */
    chapter?(state: State): number;
  };
}
