import { type Card, Ending, type Leg, type View } from "@orrery/protocol/aloft/v1/game";
import type { CSSProperties, ReactNode } from "react";
import { LAUNCH_HEIGHT, LIFTS, outcomeOf } from "../../aloft/src/rules/flight.ts";
import { Balloon, Lantern } from "./art.tsx";
import { signed } from "./words.ts";

const [LEG, ROW, HEIGHT] = [72, 26, 234];
/** Far wider than a screen, so that the height sets the scale and a wider screen sees further. */
const WIDTH = 2600;
const xOf = (legsFlown: number): number => 48 + legsFlown * LEG;
const yOf = (height: number): number => HEIGHT - (height + 0.5) * ROW;
const at = (x: number, y: number): CSSProperties => ({ transform: `translate(${x}px, ${y}px)` });

/** `card` is the one whose possible courses to show. */
export function Sky({
  view: { route, trail, height, ending },
  card,
}: {
  view: View;
  card: Card | undefined;
}): ReactNode {
  const leg = ending === Ending.UNSPECIFIED ? route[trail.length] : undefined;
  const [x, y, nextX] = [xOf(trail.length), yOf(height), xOf(trail.length + 1)];
  const clear = leg ? LIFTS.filter((lift) => !outcomeOf(lift, height, leg).torn) : [];
  const course = [LAUNCH_HEIGHT, ...trail.map((flown) => flown.height)].map(
    (level, legs) => `${xOf(legs)},${yOf(level)}`,
  );
  const catching = leg?.lantern ? `, and ${signed(leg.lantern - height)} catches a lantern` : "";
  const label = leg ? `These lifts get through: ${clear.map(signed).join(", ")}${catching}` : "The flight is over";
  const panned = Math.max(0, trail.length - (leg ? 0 : 2)) * LEG;
  return (
    <div className="sky">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMinYMin slice" role="img" aria-label={label}>
        <g className="glide" style={at(-panned / 5, 0)}>
          <circle cx="300" cy="168" r="30" fill="#ffe3a3" opacity=".55" />
          <path
            d={`M0 ${HEIGHT}V190${"l50-36 40 26 44-14 46 30 60-48 56 42".repeat(9)}V${HEIGHT}z`}
            fill="#a4527a"
            opacity=".5"
          />
        </g>
        <g className="glide" style={at(-panned, 0)}>
          {[1, 2, 3, 4, 5, 6, 7].map((level) => (
            <path key={level} className="level" d={`M0 ${yOf(level)}H${xOf(route.length)}`} />
          ))}
          <Land route={route} legsFlown={trail.length} />
          <polyline className="course" points={course.join(" ")} />
          {route
            .map(({ lantern }, legs) => ({ lantern, place: xOf(legs + 1), isGone: trail[legs]?.caught }))
            .map(
              ({ lantern, place, isGone }) =>
                lantern > 0 && (
                  <g
                    key={place}
                    className={isGone ? "caught" : undefined}
                    style={at(place + (place === nextX && leg ? 26 : 0), yOf(lantern))}
                  >
                    <Lantern />
                  </g>
                ),
            )}
          {card?.could.map((lift) => (
            <g key={lift} className={clear.includes(lift) ? "aim" : "aim tears"}>
              <path d={`M${x + 14} ${y}L${nextX - 14} ${yOf(height + lift)}`} />
              {!clear.includes(lift) && (
                <path
                  className="cross"
                  d={`M${nextX - 6} ${yOf(Math.min(8, Math.max(0, height + lift))) - 6}l12 12m0-12l-12 12`}
                />
              )}
            </g>
          ))}
          {clear.map((lift) => (
            <g
              key={`${nextX}:${lift}`}
              className={card?.could.includes(lift) ? "gap aimed" : "gap"}
              style={at(nextX, yOf(height + lift))}
            >
              <rect x="-15" y="-11" width="30" height="22" rx="11" />
              <text y="5">{signed(lift)}</text>
            </g>
          ))}
          <g className="glide" style={at(x, ending === Ending.WRECKED ? y + 8 : y)}>
            <g
              key={trail.length}
              className={ending === Ending.WRECKED ? "wrecked" : trail.at(-1)?.torn ? "torn" : undefined}
            >
              <Balloon />
            </g>
          </g>
        </g>
      </svg>
    </div>
  );
}

function Land({ route, legsFlown }: { route: Leg[]; legsFlown: number }): ReactNode {
  const end = xOf(route.length + 1);
  const legs = route.map(({ low, high }, index) => ({
    x: xOf(index + 1),
    peak: yOf(low - 0.55),
    base: yOf(high + 0.55),
    isBehind: index < legsFlown,
  }));
  return (
    <>
      {legs.map(({ x, peak, base, isBehind }) => (
        <g key={x} opacity={isBehind ? 0.75 : 1}>
          <path
            className="storm"
            d={`M${x - 38} ${-2 * HEIGHT}V${base - 24}a11 11 0 0 0 9 17a14 11 0 0 0 18 2a14 12 0 0 0 22 0a14 11 0 0 0 18-2a11 11 0 0 0 9-17V${-2 * HEIGHT}z`}
          />
          {base > 40 && <path d={`M${x + 3} ${base - 36}l-9 14h6l-3 12 10-16h-6z`} fill="#ffe9a8" />}
          <path
            className="rock"
            d={`M${x - 56} ${HEIGHT}L${x - 26} ${peak + 24}L${x} ${peak}L${x + 24} ${peak + 20}L${x + 56} ${HEIGHT}z`}
          />
          <path
            className="shade"
            d={`M${x} ${peak}L${x + 24} ${peak + 20}L${x + 56} ${HEIGHT}H${x + 8}L${x - 4} ${peak + 26}z`}
          />
          {peak < yOf(1) && <path d={`M${x} ${peak}l16 13-8-1-6 6-6-6-10 1z`} fill="#fff4e0" />}
        </g>
      ))}
      <path d={`M${end - 40} ${HEIGHT}q50-44 140-26t200-4H${WIDTH * 2}V${HEIGHT}z`} fill="#2f6b5a" />
      {[10, 42, 76].map((along) => (
        <g key={along} transform={`translate(${end + along} ${HEIGHT - 24})`}>
          <path d="M-10 4v-16l10-9 10 9V4z" fill="#221a3b" />
          <path d="M-3-10h6v7h-6z" fill="#ffc857" />
        </g>
      ))}
    </>
  );
}
