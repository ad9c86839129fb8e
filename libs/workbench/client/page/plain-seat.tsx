import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, toast } from "#kit";
import type { ViewerSnapshot } from "../../src/snapshot.ts";
import { act } from "./link.ts";
import { Tree } from "./tree.tsx";
import { brief } from "./words.ts";

/** A seat that needs no screen: its moves and its view. */
export function PlainSeat({ viewer, isAwaited }: { viewer: ViewerSnapshot; isAwaited: boolean }): JSX.Element {
  const { seat, view, legalMoves } = viewer;
  return (
    <div class="plain-seat">
      {seat !== undefined && (
        <>
          <h3 class="eyebrow">Moves</h3>
          <div class="plain-moves">
            {legalMoves.map((move, at) => (
              <Button key={at} onClick={() => act({ type: "play", seat, move })}>
                <code>{brief(move)}</code>
              </Button>
            ))}
            <Button disabled={!isAwaited} onClick={() => act({ type: "moveAsBot", seat })}>
              Let the bot choose
            </Button>
          </div>
          <TypedMove seat={seat} />
        </>
      )}
      <h3 class="eyebrow">View</h3>
      <Tree value={view} />
    </div>
  );
}

function TypedMove({ seat }: { seat: number }): JSX.Element {
  const [text, setText] = useState("");
  function play(event: Event): void {
    event.preventDefault();
    try {
      act({ type: "play", seat, move: JSON.parse(text) });
    } catch (error) {
      toast(`That is not JSON: ${(error as Error).message}`, "bad");
    }
  }
  return (
    <form class="field-line" onSubmit={play}>
      <input
        class="input"
        aria-label="Any move, as JSON"
        placeholder="Any move, as JSON"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button type="submit">Play</Button>
    </form>
  );
}
