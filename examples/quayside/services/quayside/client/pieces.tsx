import type { JSX } from "preact";
import { AnimatedNumber } from "#kit";
import cat from "./art/cat.svg";
import crab from "./art/crab.svg";
import dog from "./art/dog.svg";
import fish from "./art/fish.svg";
import gull from "./art/gull.svg";
import "./pieces.css";

const PICTURES: Record<string, string> = { cat, crab, dog, gull };

/** An animal that the seed adds shows as a fish until it is drawn. */
export function Animal({ name }: { name: string }): JSX.Element {
  return <img class="quayside-animal" src={PICTURES[name] ?? fish} alt="" />;
}

/** Face down if `animal` is empty. `--size` sets its height. */
export function Card({ animal }: { animal: string }): JSX.Element {
  return (
    <span class="quayside-card" data-animal={animal} role="img" aria-label={animal || "hidden card"}>
      {animal && <Animal name={animal} />}
    </span>
  );
}

export function Fish({ count }: { count: number }): JSX.Element {
  return (
    <span class="quayside-fish">
      <AnimatedNumber value={count} />
      <img src={fish} alt="fish" />
    </span>
  );
}
