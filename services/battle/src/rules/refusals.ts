import { type Refused, refuse } from "@orrery/rules";
import { MAX_DECK } from "./limits.ts";

const MESSAGES = {
  run_not_found: "You have no such run.",
  run_over: "This run is over.",
  daily_closed: "This daily run closed at the end of the day after its own. It can only be abandoned.",
  stale_step: "The run has moved on since this move was chosen.",
  invalid_move: "The request names no move.",
  wrong_stage: "That move cannot be made at this point of the run.",
  node_unreachable: "No path leads there from where you stand.",
  card_not_in_hand: "That card is not in your hand.",
  card_unplayable: "That card cannot be played.",
  not_enough_mana: "You do not have enough mana.",
  no_target: "That card has nothing to be played on.",
  invalid_target: "That is not a legal target.",
  invalid_slot: "A slot is a number from 0 to 5.",
  invalid_position: "A seal is summoned in attack or defence position.",
  seal_not_found: "You have no such seal on the field.",
  seal_defending: "A seal in defence position cannot attack.",
  seal_stunned: "That seal is stunned.",
  already_attacked: "That seal has already attacked this turn.",
  already_switched: "That seal has already switched position this turn.",
  invalid_choice: "That is not one of the choices.",
  not_enough_gold: "You do not have enough gold.",
  sold_out: "That has been sold.",
  requirement_unmet: "Your deck does not have the cards for that choice.",
  card_not_eligible: "That card cannot be chosen for this.",
  deck_full: `A deck holds at most ${MAX_DECK} cards.`,
};

export type RefusalCode = keyof typeof MESSAGES;

export function refusal(code: RefusalCode): Refused {
  return refuse(code, MESSAGES[code]);
}
