// Fly and Flash share a corner, and each needs a choice first, so a double tap never makes the next move too.
import type { Card, Leg, Signal, View } from "@orrery/protocol/aloft/v1/game";
import type { ReactNode } from "react";
import { outcomeOf } from "../../aloft/src/rules/flight.ts";
import { type AloftRoom, useStore } from "./orrery.ts";
import { useTask } from "./use-task.ts";
import { ENDINGS, signed } from "./words.ts";

interface Sending {
  readonly view: View;
  readonly canMove: boolean;
  readonly isPending: boolean;
  readonly play: AloftRoom["match"]["play"];
}

function forecast({ could }: Card, { route, trail, height }: View): string {
  const where = (kind: "torn" | "caught"): number[] =>
    could.filter((lift) => outcomeOf(lift, height, route[trail.length] as Leg)[kind]);
  const [torn, caught] = [where("torn"), where("caught")];
  if (torn.length === could.length) return "It is sure to tear the balloon.";
  const danger =
    torn.length > 0 ? `It tears the balloon if it is ${torn.map(signed).join(" or ")}.` : "It is sure to get through.";
  if (caught.length === 0) return danger;
  return `${danger} ${could.length === 1 ? "It" : `A ${caught.map(signed)}`} catches the lantern.`;
}

export function PilotControls(props: Sending & { card: Card | undefined; place: number | undefined }): ReactNode {
  const { view, card, place = 0, canMove, isPending, play } = props;
  return (
    <>
      <p className="forecast">
        {card ? forecast(card, view) : "Under each card: how many of its possible lifts get through."}
      </p>
      <div className="pair">
        <span />
        <button
          type="button"
          className="primary"
          disabled={!canMove || !card}
          onClick={() => play({ action: { $case: "fly", value: place } })}
        >
          {isPending ? "Sending…" : "Fly"}
        </button>
      </div>
    </>
  );
}

export function LookoutControls(
  props: Sending & { isLookout: boolean; signal: Signal | undefined; to: number; choose(name: string): void },
): ReactNode {
  const { view, isLookout, signal, to, choose, canMove, isPending, play } = props;
  return (
    <>
      <fieldset className="signals" aria-label="Signals on offer" disabled={!isLookout}>
        {view.signals.map(({ name, lifts }) => (
          <button key={name} type="button" aria-pressed={name === signal?.name} onClick={() => choose(name)}>
            <b>{name}</b> <small>{lifts.map(signed).join(" ")}</small>
          </button>
        ))}
      </fieldset>
      {isLookout && (
        <div className="pair">
          <button type="button" disabled={!canMove} onClick={() => play({ action: { $case: "rest", value: {} } })}>
            Keep the lantern
          </button>
          <button
            type="button"
            className="primary"
            disabled={!canMove || !signal}
            onClick={() => play({ action: { $case: "flash", value: { signal: signal?.name, to } } })}
          >
            {isPending ? "Sending…" : "Flash"}
          </button>
        </div>
      )}
    </>
  );
}

export function Result({ room, view, onDismiss }: { room: AloftRoom; view: View; onDismiss(): void }): ReactNode {
  const { isBusy, error, run } = useTask();
  const { members, me } = useStore(room);
  const keen = members
    .filter((member) => member.ready && !member.bot && member !== me)
    .map(({ displayName }) => displayName);
  return (
    <>
      <h2 className="ending">{ENDINGS[view.ending]}</h2>
      <p className="forecast" role="status">
        {error || `The crew scored ${view.score}. ${keen.length > 0 ? `${keen.join(" and ")} would fly again.` : ""}`}
      </p>
      <div className="pair">
        <button type="button" onClick={onDismiss}>
          Crew and voyage
        </button>
        <button type="button" className="primary again" disabled={isBusy} onClick={() => run(room.rematch())}>
          {isBusy ? "Waiting for all…" : "Fly again"}
        </button>
      </div>
    </>
  );
}
