import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import coin from "../art/coin.svg";
import { reducedMotion } from "../motion.ts";
import { formatNumber } from "../text/format.ts";
import { words } from "../text/words.ts";
import "./coins.css";

const COUNT_MS = 900;

export function Coin(): JSX.Element {
  return <img class="coin" src={coin} alt="" />;
}

/** An amount of coins. With `from`, it counts up from there, and then to each new amount. */
export function Coins({ amount, from }: { amount: number; from?: number }): JSX.Element {
  return (
    <span class="coins" role="img" aria-label={words.coins(amount)}>
      <Coin />
      {from === undefined ? formatNumber(amount) : <AnimatedNumber value={amount} from={from} />}
    </span>
  );
}

/** A number that runs to each new value. */
export function AnimatedNumber({ value, from = value }: { value: number; from?: number }): JSX.Element {
  const [shown, setShown] = useState(from);
  const isStill = reducedMotion.value;

  useEffect(() => {
    if (isStill || shown === value) return setShown(value);
    const startMs = performance.now();
    let frame = requestAnimationFrame(function step() {
      const left = Math.max(0, 1 - (performance.now() - startMs) / COUNT_MS);
      setShown(Math.round(value + (shown - value) * left ** 3));
      if (left > 0) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value, isStill]);

  return <span class="number">{formatNumber(isStill ? value : shown)}</span>;
}
