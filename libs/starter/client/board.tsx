import type { Move, View } from "@orrery/protocol/starter/v1/game";
import type { JSX } from "preact";
import { Button, defineMessages, plural } from "#kit";
import { type BoardProps, Seats } from "#match";

const t = defineMessages({
  en: {
    prize: "This round is worth",
    hint: "The highest card that nobody else picks wins it.",
    points: (count: number) => plural(count, "point"),
    play: (card: number) => `Play the ${card}`,
  },
});

export function Board(props: BoardProps<View, Move>): JSX.Element {
  const { view, canMove, pending, play } = props;
  return (
    <>
      {view.prize > 0 && (
        <div>
          <p class="eyebrow">{t.prize}</p>
          <h2>{t.points(view.prize)}</h2>
          <p class="small muted">{t.hint}</p>
        </div>
      )}
      <div class="row centred">
        {view.hand.map((card) => (
          <Button
            key={card}
            kind="primary"
            size="large"
            label={t.play(card)}
            disabled={!canMove}
            pending={pending?.card === card}
            onClick={() => play({ card })}
          >
            {card}
          </Button>
        ))}
      </div>
      <Seats of={props}>
        {(seat) => {
          const { points = 0, played = [], sealed = 0 } = view.places[seat] ?? {};
          return (
            <>
              {[...played, sealed].filter(Boolean).map((card) => (
                <span key={card} class="match-piece">
                  {card}
                </span>
              ))}
              <span class="chip">{t.points(points)}</span>
            </>
          );
        }}
      </Seats>
    </>
  );
}
