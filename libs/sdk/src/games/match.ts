import type { RefusalError } from "@orrery/protocol";
import type { OrreryClient } from "../client.ts";
import { type Followed, follow, type Live, type LiveState, live } from "../live.ts";
import { createStore, type Store } from "../store.ts";
import { secondsLeftIn } from "./clock.ts";
import type { MatchContract, Seen } from "./contract.ts";
import { Moves } from "./moves.ts";
import { type Player, Roster } from "./players.ts";

export interface MatchState<View, Move> extends Seen<View>, LiveState {
  readonly matchId: string | undefined;
  /** By seat. */
  readonly players: readonly Player[];
  /** The viewer's move is awaited, or can still be changed, and none is on its way. */
  readonly canMove: boolean;
  /** The move that is on its way. */
  readonly pending: Move | undefined;
  /** Why the last move was refused, until the next move or turn. */
  readonly refusal: RefusalError | undefined;
}

/** A message as one writes it: any field may be left out, but a `oneof` names its case. */
export type Fields<Message> = Message extends Uint8Array | string | number | boolean | undefined
  ? Message
  : Message extends readonly (infer Item)[]
    ? readonly Fields<Item>[]
    : Message extends { $case: infer Case; value: infer Value }
      ? { $case: Case; value: Fields<Value> }
      : { [Field in keyof Message]?: Fields<Message[Field]> };

export interface Match<View, Move> extends Live<MatchState<View, Fields<Move>>> {
  /** Moves in `turn`, by default the last one seen. Resolves once that is durable. A double tap counts once. */
  play(move: Fields<Move>, turn?: number): Promise<void>;
  /** For a move that leaves the viewer's turn to them, such as conceding. */
  playOutOfTurn(move: Fields<Move>, turn?: number): Promise<void>;
  /** Of this turn, on the server's clock. */
  readonly secondsLeft: Store<number>;
}

export function followMatch<View, Move>(
  client: OrreryClient,
  service: MatchContract<View, Move>,
  matchId: string,
): Match<View, Move> {
  const source = follow(client, service as MatchContract, "getMatch", { matchId }) as Live<Followed<Seen<View>>>;
  const roster = new Roster(client.names);
  let publish = (): void => {};
  const moves = new Moves<Fields<Move>>(
    (move, turn, commandId) => client.call(service as MatchContract, "play", { matchId, turn, move }, { commandId }),
    () => publish(),
  );
  let seen = source.getSnapshot();
  const playerIds = (): string[] => seen.value?.match?.seats.map(({ playerId }) => playerId) ?? [];

  function state(): MatchState<View, Fields<Move>> {
    const { value, ...liveState } = seen;
    const { pending, refusal } = moves;
    const [canMove, players] = [moves.canMove && !seen.problem, roster.players(playerIds())];
    return { matchId, match: value?.match, view: value?.view, players, canMove, pending, refusal, ...liveState };
  }

  const store = createStore(state(), (set) => {
    publish = () => set(state());
    return source.subscribe((next) => {
      seen = next;
      moves.see(next.value?.match);
      publish();
      if (!next.isStale && !next.problem) void roster.load(playerIds()).then((hasChanged) => hasChanged && publish());
    });
  });

  return {
    ...live(store),
    play: (move, turn) => moves.play("inTurn", move, turn),
    playOutOfTurn: (move, turn) => moves.play("outOfTurn", move, turn),
    secondsLeft: secondsLeftIn(store, client),
  };
}
