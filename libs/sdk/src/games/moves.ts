import { isRefusal, RefusalError } from "@orrery/protocol";
import type { MatchView } from "@orrery/protocol/platform/v1/match";
import { newCommandId } from "../command-id.ts";
import { isAwaited } from "./contract.ts";

interface Sent<Move> {
  readonly move: Move;
  readonly turn: number;
  readonly key: string;
  readonly answer: Promise<void>;
  /** It ends the seat's turn, so it stays pending until a view shows that. Any other is pending until its answer. */
  readonly awaitsView: boolean;
}

export type MoveKind = "inTurn" | "outOfTurn";

/** One match's moves on their way: at most one of each kind. */
export class Moves<Move> {
  refusal: RefusalError | undefined;
  readonly #sent = new Map<MoveKind, Sent<Move>>();
  readonly #send: (move: Move, turn: number, commandId: string) => Promise<unknown>;
  readonly #onChange: () => void;
  /** When no answer came, trying again must settle that command rather than make a second one. */
  #unsettled: { readonly key: string; readonly commandId: string } | undefined;
  #match: MatchView | undefined;

  constructor(send: (move: Move, turn: number, commandId: string) => Promise<unknown>, onChange: () => void) {
    this.#send = send;
    this.#onChange = onChange;
  }

  get pending(): Move | undefined {
    return (this.#sent.get("outOfTurn") ?? this.#sent.get("inTurn"))?.move;
  }

  get canMove(): boolean {
    const match = this.#match;
    return match !== undefined && (isAwaited(match) || match.canRevise) && !this.#sent.has("inTurn");
  }

  see(match: MatchView | undefined): void {
    if (match?.turn !== this.#match?.turn) this.refusal = undefined;
    this.#match = match;
    const sent = this.#sent.get("inTurn");
    if (sent && (sent.turn !== match?.turn || (sent.awaitsView && !isAwaited(match)))) this.#sent.delete("inTurn");
  }

  play(kind: MoveKind, move: Move, turn = this.#match?.turn): Promise<void> {
    const match = this.#match;
    if (!match || turn === undefined) {
      return Promise.reject(
        new RefusalError("no_match", "No view of the match has arrived yet. Subscribe to it first."),
      );
    }
    const key = JSON.stringify([turn, move]);
    const earlier = this.#sent.get(kind);
    if (earlier?.key === key) return earlier.answer;
    if (earlier) return handled(Promise.reject(new RefusalError("move_pending", "Another move is on its way.")));

    const commandId = this.#unsettled?.key === key ? this.#unsettled.commandId : newCommandId();
    this.#unsettled = this.refusal = undefined;
    const awaitsView = kind === "inTurn" && isAwaited(match) && turn === match.turn;
    const settle = (isDone: boolean): void => {
      if (isDone && this.#sent.get(kind)?.answer === answer) this.#sent.delete(kind);
      this.#onChange();
    };
    const answer: Promise<void> = this.#send(move, turn, commandId).then(
      () => settle(!awaitsView),
      (refusal: RefusalError) => {
        if (isRefusal(refusal, "unavailable")) this.#unsettled = { key, commandId };
        this.refusal = refusal;
        settle(true);
        throw refusal;
      },
    );
    this.#sent.set(kind, { move, turn, key, answer, awaitsView });
    this.#onChange();
    return handled(answer);
  }
}

/** A screen shows the state's `refusal`, so it need not catch the promise as well. */
function handled(answer: Promise<void>): Promise<void> {
  answer.catch(() => {});
  return answer;
}
