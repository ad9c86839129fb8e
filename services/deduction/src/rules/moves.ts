import { type Action, Claim, type Offer, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Family } from "@orrery/protocol/deduction/v1/table";
import { type Refused, refuse } from "@orrery/rules";
import { MAX_SEATS_IN_PHRASE } from "./bots/statement.ts";
import { addressFrom } from "./chats.ts";
import type { Draft } from "./draft.ts";
import { allDifferent, required } from "./lists.ts";
import { type Match, type Seat, seemsAlive } from "./match.ts";
import type { Move } from "./messages.ts";
import { misfit, offersTo, powerRule } from "./offers.ts";

/** Each is an event. Far more than the most hesitant player needs. */
export const MAX_CHOICES_PER_STEP = 100;
/** Set phrases are events, so they are rationed. Typed lines have their own limit. */
export const MAX_PHRASES_PER_STEP = 10;

interface Shape {
  readonly maxSeats: number;
  readonly pseudo?: boolean;
  readonly reason?: boolean;
  readonly family?: boolean;
}

const SHAPES: Partial<Record<Claim, Shape>> = {
  [Claim.ACCUSE]: { maxSeats: 1, reason: true },
  [Claim.TRUST]: { maxSeats: 1 },
  [Claim.WOLF_AMONG]: { maxSeats: MAX_SEATS_IN_PHRASE },
  [Claim.NO_WOLF_AMONG]: { maxSeats: MAX_SEATS_IN_PHRASE },
  [Claim.WOLF_PSEUDO]: { maxSeats: 0, pseudo: true },
  [Claim.PSEUDO_OF]: { maxSeats: 1, pseudo: true },
  [Claim.INNOCENT]: { maxSeats: 0 },
  [Claim.TARGET]: { maxSeats: 1 },
  [Claim.SPARE]: { maxSeats: MAX_SEATS_IN_PHRASE },
  [Claim.ROLE]: { maxSeats: 0, family: true },
  [Claim.DISPUTE]: { maxSeats: 1, family: true },
  [Claim.ASK_ROLE]: { maxSeats: 1 },
  [Claim.ASK_WHY]: { maxSeats: 1 },
  [Claim.WITHHOLD]: { maxSeats: 0 },
  [Claim.UNSURE]: { maxSeats: 0 },
  [Claim.INSIST]: { maxSeats: 1, reason: true },
  [Claim.RETRACT]: { maxSeats: 1 },
  [Claim.ACQUIT]: { maxSeats: 1 },
};

export function staleStep({ turn }: Match, step: number): Refused | undefined {
  if (step === turn.step.number) return undefined;
  return refuse("step_closed", `That was meant for step ${step}, and the match is at step ${turn.step.number}`);
}

/** The one way in which a seat acts, for people and bots alike. A refused move emits nothing. */
export function play(draft: Draft, seat: Seat, move: Move): Refused | undefined {
  const { match } = draft;
  const stale = staleStep(match, move.step);
  if (stale) return stale;
  if (move.type === "Say") return say(draft, seat, move);
  if (match.turn.pausedAtMs !== undefined) return refuse("match_paused", "The host has paused the match");
  if (!seemsAlive(seat)) return refuse("cannot_act", "The dead and the paralysed cannot act");

  if (move.type === "Choose") {
    const { actions, ready } = move;
    if (required(match.turn.choices[seat.id]).sent >= MAX_CHOICES_PER_STEP) {
      return refuse(
        "too_many_choices",
        `A choice can be sent ${MAX_CHOICES_PER_STEP} times in a step; the last one stands`,
      );
    }
    const refusal = actions.length > 0 ? checkActions(actions, offersTo(match, seat), false) : undefined;
    if (!refusal) draft.emit({ type: "ChoiceMade", seat: seat.id, actions, ready });
    return refusal;
  }
  const { action } = move;
  if (!action) return refuse("invalid_action", "Say which power to use");
  const refusal = checkActions([action], offersTo(match, seat), true);
  if (refusal) return refusal;
  draft.emit({ type: "PowerUsed", seat: seat.id, action });
  powerRule(match, seat, action.power).instant?.(draft, seat, action);
  return undefined;
}

function checkActions(actions: readonly Action[], offers: readonly Offer[], instant: boolean): Refused | undefined {
  for (const action of actions) {
    const offer = offers.find(({ power }) => power === action.power);
    if (!offer) return refuse("power_unavailable", "You cannot use that power now");
    if (offer.instant !== instant) {
      return refuse("invalid_action", `Send this power with ${offer.instant ? "UsePower" : "Choose"}`);
    }
    const problem = misfit(action, offer);
    if (problem) return refuse("invalid_action", problem);
    const clashing = actions.filter(({ power }) => power === offer.power || offer.excludes.includes(power));
    if (clashing.length > 1) return refuse("invalid_combination", "Those choices cannot be made together");
  }
  return undefined;
}

function say(draft: Draft, seat: Seat, { chat, statement, signedAs }: Move & { type: "Say" }): Refused | undefined {
  const { match } = draft;
  const addressed = addressFrom(match, seat, chat, signedAs);
  if (!addressed.accepted) return addressed;
  if (!statement || !isWellFormed(match, statement)) {
    return refuse(
      "invalid_statement",
      "The phrase does not name the seats, the pseudo or the role that its claim takes",
    );
  }
  if (match.turn.speakers.filter((id) => id === seat.id).length >= MAX_PHRASES_PER_STEP) {
    return refuse("too_many_phrases", `A player has ${MAX_PHRASES_PER_STEP} set phrases in each step`);
  }
  const { signature, audience } = addressed.envelope;
  const line = { signature, statement, day: match.turn.step.day, atMs: draft.nowMs, formerHolder: undefined };
  draft.emit({ type: "LineSaid", seat: seat.id, chat, line, audience: [...audience] });
  return undefined;
}

function isWellFormed(match: Match, { claim, seats, pseudo, reason, family, witness }: Statement): boolean {
  const shape = SHAPES[claim];
  if (!shape || seats.length > shape.maxSeats || seats.length < Math.min(1, shape.maxSeats)) return false;
  if (!allDifferent(seats) || !seats.every((id) => match.seats[id])) return false;
  if (!shape.reason && reason !== Reason.UNSPECIFIED) return false;
  if (witness !== undefined && (reason === Reason.UNSPECIFIED || !match.seats[witness])) return false;
  if ((family !== Family.UNSPECIFIED) !== (shape.family ?? false)) return false;
  return shape.pseudo ? match.setup.pseudos.includes(pseudo) : pseudo === "";
}
