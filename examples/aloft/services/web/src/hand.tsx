import type { Card, Leg, Signal, View } from "@orrery/protocol/aloft/v1/game";
import type { ReactNode } from "react";
import { outcomeOf, signalled } from "../../aloft/src/rules/flight.ts";
import { signed } from "./words.ts";

interface Props {
  readonly view: View;
  readonly seat: number;
  readonly name: string;
  readonly isOver: boolean;
  /** For the lookout, who may signal this hand. */
  readonly aim: { isChosen: boolean; signal: Signal | undefined; choose(): void } | undefined;
  /** For the pilot, whose hand this is. */
  readonly flying: { place: number | undefined; choose(place: number): void } | undefined;
}

export function Hand({ view, seat, name, isOver, aim, flying }: Props): ReactNode {
  const latest = view.news.at(-1)?.of;
  const answers = latest?.$case === "flashed" && latest.value.to === seat ? latest.value.answers : [];
  const preview = aim?.isChosen ? aim.signal : undefined;
  const job = seat === view.pilot ? "pilot" : seat === view.lookout ? "lookout" : "";

  const cards = view.hands[seat]?.cards.map((card, place) => {
    // A card drawn in this place is another card, and is dealt in afresh.
    const key = `${place}:${view.trail.filter((flown) => flown.seat === seat && flown.place === place).length}`;
    const answer = preview ? preview.lifts.includes(card.lift as number) : answers[place];
    const face = <Face card={preview ? signalled(card, preview) : card} answer={answer} />;
    if (!flying)
      return (
        <span key={key} className="card">
          {face}
        </span>
      );
    const leg = view.route[view.trail.length] as Leg;
    const clear = card.could.filter((lift) => !outcomeOf(lift, view.height, leg).torn).length;
    const odds = clear === card.could.length ? "safe" : clear === 0 ? "tears" : `${clear} of ${card.could.length}`;
    return (
      <button
        key={key}
        type="button"
        className="card"
        aria-pressed={flying.place === place}
        onClick={() => flying.choose(place)}
      >
        {face}
        <span className="odds" data-odds={odds}>
          {odds}
        </span>
      </button>
    );
  });
  const row = (
    <>
      <span className="holder">
        <b>{name}</b> {!isOver && <small data-job={job}>{job}</small>}
      </span>
      {cards}
    </>
  );
  if (!aim) return <div className={seat === view.seat ? "hand own" : "hand"}>{row}</div>;
  return (
    <button type="button" className="hand" aria-pressed={aim.isChosen} onClick={aim.choose}>
      {row}
    </button>
  );
}

/** Each lift has its own spot on a card, so what has been ruled out shows as a gap. */
const SPOTS = [1, 2, 3, 0, -1, -2, -3];

function Face({ card: { lift, could }, answer }: { card: Card; answer: boolean | undefined }): ReactNode {
  return (
    <>
      {lift !== undefined && (
        <b className="lift" data-sign={Math.sign(lift)}>
          {signed(lift)}
        </b>
      )}
      <span className="could" role="img" aria-label={`could be ${could.map(signed).join(", ")}`}>
        {SPOTS.map((spot) => (
          <i key={spot} data-sign={Math.sign(spot)}>
            {could.includes(spot) ? signed(spot) : "·"}
          </i>
        ))}
      </span>
      {answer !== undefined && (
        <span className="answer" data-answer={answer}>
          {answer ? "yes" : "no"}
        </span>
      )}
    </>
  );
}
