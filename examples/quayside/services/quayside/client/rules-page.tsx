import type { JSX } from "preact";
import quay from "../../../seeds/quayside/quay.json" with { type: "json" };
import { FIRST_FISH, FORFEIT, HAND, SMALLEST_CHASE } from "../src/rules/state.ts";
import "./rules-page.css";
import { Card } from "./pieces.tsx";
import { text } from "./text.ts";

/** Its numbers come from the rules and the seed, so it stays true when they are tuned. */
export default function RulesPage(): JSX.Element {
  return (
    <>
      <p>{text.rules}</p>
      <ul class="quayside-cast">
        {quay.animals.map(({ name, copies, chasedBy }) => (
          <li key={name}>
            <Card animal={name} />
            <span>
              <strong>
                {copies} {name}s
              </strong>
              , chased by {chasedBy}s
            </span>
          </li>
        ))}
      </ul>
      <h2>Raid</h2>
      <p>
        You start with {HAND} cards and {FIRST_FISH} fish. On your turn a shoal lands on one pile, and you raid any pile
        with any card. Then you draw back up to {HAND}.
      </p>
      <h2>Answer</h2>
      <p>All your rivals answer at once, in secret.</p>
      <ul>
        <li>
          <strong>Let it go.</strong> If they all do, the fish are yours and nobody sees the card.
        </li>
        <li>
          <strong>Fishy!</strong> The card is turned over. Whoever was right takes the fish, and whoever was wrong
          throws {FORFEIT} back on the pile. It takes {FORFEIT} fish to call.
        </li>
        <li>
          <strong>Chase.</strong> With {SMALLEST_CHASE} fish or more at stake, a rival lays any card but their last, and
          claims to be the animal that chases yours. You keep the bigger half, and their claim to the rest is answered
          in the same way.
        </li>
      </ul>
      <p>A call goes before a chase. Between equals, the next to raid after the claimant goes first.</p>
      <h2>Teams</h2>
      <p>Partners add up their fish, see each other’s cards, have a chat of their own and never answer each other.</p>
      <h2>Out of time</h2>
      <p>You let the claim go, or make your best true raid.</p>
    </>
  );
}
