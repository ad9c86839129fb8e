import { type Claim, News, Outcome, Place } from "@orrery/protocol/quayside/v1/game";
import { type Event, FIRST_FISH, FORFEIT, keptOf, type State, without } from "./state.ts";

/** A full table's round, so that a player can read all that happened since their last raid. */
const NEWS_KEPT = 12;

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "QuayOpened": {
      const { type: _, ...opened } = event;
      const places = Array.from({ length: event.seats }, (_, seat) =>
        Place.create({ team: event.teams ? seat % 2 : seat, fish: FIRST_FISH }),
      );
      return { ...state, ...opened, places };
    }
    case "CardsDrawn":
      return atSeat(state, event.seat, ({ hand }) => ({ hand: [...hand, ...event.cards].sort() }));
    case "TideCame":
      return { ...event.fish.reduce((quay, pile) => piled(quay, pile, 1), state), tides: state.tides + 1 };
    case "PileRaided": {
      const { seat, animal, card } = event;
      const haul = state.piles.find((pile) => pile.animal === animal)?.fish ?? 0;
      return claimed(piled(state, animal, -haul), { seat, animal, card, haul, pile: animal });
    }
    case "AnswerSealed": {
      const { seat, action, animal, card } = event;
      return atSeat(state, seat, () => ({ answer: { action, animal, card } }));
    }
    case "ClaimPassed":
      return settled(gotAway(state, { outcome: Outcome.PASSED, fish: claimOf(state).haul }));
    case "ClaimChased": {
      const [{ seat, animal, card }, { haul, pile }] = [event, claimOf(state)];
      const chased = gotAway(state, { outcome: Outcome.CHASED, rival: seat, fish: keptOf(haul) });
      return claimed(chased, { seat, animal, card, haul: haul - keptOf(haul), pile });
    }
    case "ClaimCalled":
      return settled(called(state, event.seat));
  }
}

function claimed(state: State, claim: Claim): State {
  return { ...atSeat(state, claim.seat, ({ hand }) => ({ hand: without(hand, [claim.card]) })), claim };
}

/** Nobody called, so the card stays a secret. */
function gotAway(state: State, news: Pick<News, "outcome" | "rival" | "fish">): State {
  const { seat, animal, card } = claimOf(state);
  const paid = atSeat(state, seat, ({ fish, bluffs }) => ({
    fish: fish + news.fish,
    bluffs: bluffs + Number(card !== animal),
  }));
  return reported(paid, news);
}

function called(state: State, rival: number): State {
  const { seat, animal, card, haul, pile } = claimOf(state);
  const isBluff = card !== animal;
  const [right, wrong] = isBluff ? [rival, seat] : [seat, rival];
  const forfeit = Math.min(FORFEIT, state.places[wrong]?.fish ?? 0);
  let next = atSeat(state, right, ({ fish, catches }) => ({ fish: fish + haul, catches: catches + Number(isBluff) }));
  next = atSeat(next, wrong, ({ fish }) => ({ fish: fish - forfeit }));
  next = atSeat(next, seat, ({ caught, cleared }) => (isBluff ? { caught: caught + 1 } : { cleared: cleared + 1 }));
  const outcome = isBluff ? Outcome.CAUGHT : Outcome.CLEARED;
  return reported(piled(next, pile, forfeit), { outcome, rival, card, fish: haul, forfeit });
}

/** Tells how the claim ended, and forgets the answers to it. */
function reported(state: State, details: Partial<News>): State {
  const { seat, animal } = claimOf(state);
  const latest = News.create({ number: (state.news.at(-1)?.number ?? 0) + 1, seat, animal, ...details });
  const places = state.places.map((place) => ({ ...place, answer: undefined }));
  return { ...state, places, news: [...state.news, latest].slice(-NEWS_KEPT) };
}

function settled(state: State): State {
  return { ...state, claim: undefined, settled: state.settled + 1 };
}

function claimOf({ claim }: State): Claim {
  if (!claim) throw new Error("No claim is open");
  return claim;
}

function atSeat(state: State, seat: number, change: (place: Place) => Partial<Place>): State {
  return { ...state, places: state.places.map((place, at) => (at === seat ? { ...place, ...change(place) } : place)) };
}

function piled(state: State, animal: string, fish: number): State {
  const piles = state.piles.map((pile) => (pile.animal === animal ? { ...pile, fish: pile.fish + fish } : pile));
  return { ...state, piles };
}
