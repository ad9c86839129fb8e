import { Action, type Claim, type Move } from "@orrery/protocol/quayside/v1/game";
import type { JSX } from "preact";
import { Button, useTapGuard } from "#kit";
import { CALL, chaserOf, movesOf, PASS } from "../src/rules/moves.ts";
import { FORFEIT, keptOf, SMALLEST_CHASE } from "../src/rules/state.ts";
import { Card } from "./pieces.tsx";
import type { Props } from "./props.ts";
import "./controls.css";
import { t } from "./words.ts";

/** A raid or a chase that still needs its card. */
export type Intent = Omit<Move, "card">;

interface ControlsProps extends Props {
  readonly intent: Intent | undefined;
  intend(intent: Intent | undefined): void;
}

/** The viewer's cards, and what they can do now. */
export function Controls(props: ControlsProps): JSX.Element {
  const { view, canMove, intent, intend, pending, play } = props;
  const isChasing = intent?.action === Action.CHASE;
  // Back takes the place of the answers.
  useTapGuard(isChasing);
  return (
    <>
      <fieldset class="quayside-hand" aria-label={t.hand}>
        {view.places[view.seat ?? -1]?.hand.map((card, at) => (
          <button
            key={at}
            type="button"
            aria-label={intent && t.lay(card, card === intent.animal)}
            aria-busy={pending?.card === card}
            disabled={!intent}
            onClick={() => intent && play({ ...intent, card })}
          >
            <Card animal={card} />
            {intent && <span data-true={card === intent.animal}>{t.isTrue(card === intent.animal)}</span>}
          </button>
        ))}
      </fieldset>
      <div class="quayside-answers">
        {canMove && view.claim && !intent ? <Answers {...props} claim={view.claim} /> : <p>{hintOf(props)}</p>}
        {isChasing && <Button onClick={() => intend(undefined)}>{t.back}</Button>}
      </div>
    </>
  );
}

function Answers({ view, claim, pending, play, intend }: ControlsProps & { claim: Claim }): JSX.Element {
  const allows = (action: Action): boolean => movesOf(view, view.seat).some((move) => move.action === action);
  const animal = chaserOf(view, claim.animal);
  return (
    <>
      <Button pending={pending?.action === Action.PASS} onClick={() => play(PASS)}>
        {t.answer(Action.PASS)}
      </Button>
      <Button disabled={!allows(Action.CHASE)} onClick={() => intend({ action: Action.CHASE, animal })}>
        {t.answer(Action.CHASE)}
        <small>
          {allows(Action.CHASE)
            ? t.chaseTerms(animal, claim.haul - keptOf(claim.haul))
            : t.chaseNeeds(claim.haul < SMALLEST_CHASE)}
        </small>
      </Button>
      <Button
        kind="primary"
        disabled={!allows(Action.CALL)}
        pending={pending?.action === Action.CALL}
        onClick={() => play(CALL)}
      >
        {t.answer(Action.CALL)}
        <small>{allows(Action.CALL) ? t.callTerms(claim.haul, FORFEIT) : t.callNeeds(FORFEIT)}</small>
      </Button>
    </>
  );
}

function hintOf({ view, canMove, intent }: ControlsProps): string {
  if (intent) return t.pickCard(intent.animal);
  if (canMove) return t.pickPile;
  const answer = view.places[view.seat ?? -1]?.answer;
  return answer ? t.sealed(answer.action) : "";
}
