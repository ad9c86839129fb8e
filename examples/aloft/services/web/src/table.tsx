import type { View } from "@orrery/protocol/aloft/v1/game";
import type { Store } from "@orrery/sdk";
import { type ReactNode, useState } from "react";
import { Icon, Lantern, Patch } from "./art.tsx";
import { LookoutControls, PilotControls, Result } from "./controls.tsx";
import { Hand } from "./hand.tsx";
import { Help } from "./help.tsx";
import { type AloftRoom, useStore } from "./orrery.ts";
import { Sky } from "./sky.tsx";
import { useTask } from "./use-task.ts";
import { tell } from "./words.ts";

/** What the player has picked, and not yet sent. */
interface Choice {
  readonly turn: number;
  readonly place?: number;
  readonly signal?: string;
  readonly to?: number;
}

export function Table({
  room,
  leave,
  onDismiss,
}: {
  room: AloftRoom;
  leave(): Promise<void>;
  onDismiss(): void;
}): ReactNode {
  const { match, view, players, canMove, pending, refusal } = useStore(room.match);
  const [picked, pick] = useState<Choice>();
  const leaving = useTask();
  if (!match || !view) return null;

  const choice: Choice = picked?.turn === match.turn ? picked : { turn: match.turn };
  const { place, to = view.pilot } = choice;
  const signal = view.signals.find(({ name }) => name === choice.signal);
  const nameOf = (seat: number): string => (seat === view.seat ? "You" : (players[seat]?.displayName ?? ""));
  const mover = view.lookout ?? view.pilot;
  const role = !match.over && mover === view.seat ? match.window : undefined;
  const card = role === "pilot" ? view.hands[mover]?.cards[place ?? -1] : undefined;
  // In the order of play, with the viewer's own hand nearest their thumb.
  const seats = view.hands.map((_, at) => (at + (view.seat ?? -1) + 1) % view.hands.length);
  const news = view.news.slice(-2).map((item) => tell(item, nameOf));
  const sending = { canMove, isPending: pending !== undefined, play: room.match.play };

  return (
    <main className="table" data-turn={match.turn}>
      <header>
        <Gauges view={view} />
        <Help label="Help">
          <button type="button" onClick={() => leaving.run(leave())}>
            {match.over ? "Leave" : "Leave, and let a bot take over"}
          </button>
          <p role="alert">{leaving.error}</p>
        </Help>
      </header>
      <Sky view={view} card={card} />
      <p className="news" role="log">
        {refusal?.message ??
          (news.join(" ") ||
            "You see every hand but your own. Each card lists the lifts that its holder knows it could be.")}
      </p>
      <section className="hands" aria-label="Hands">
        {seats.map((seat) => (
          <Hand
            key={seat}
            {...{ view, seat, name: nameOf(seat), isOver: match.over }}
            aim={
              role === "lookout" && seat !== mover
                ? { isChosen: seat === to, signal, choose: () => pick({ ...choice, to: seat }) }
                : undefined
            }
            flying={
              role === "pilot" && seat === mover ? { place, choose: (place) => pick({ ...choice, place }) } : undefined
            }
          />
        ))}
      </section>
      <footer className={role && "mine"}>
        {match.over ? (
          <Result {...{ room, view, onDismiss }} />
        ) : (
          <h2>
            <span aria-live="polite">
              {role === "pilot" && "You are the pilot: pick a card"}
              {role === "lookout" && `You look out: signal ${nameOf(to)}?`}
              {!role && `${nameOf(mover)} is ${match.window === "pilot" ? "flying" : "looking out"}…`}
            </span>
            <Clock secondsLeft={room.match.secondsLeft} />
          </h2>
        )}
        {role === "pilot" && <PilotControls {...{ view, card, place, ...sending }} />}
        {!match.over && role !== "pilot" && (
          <LookoutControls
            {...{ view, signal, to, ...sending }}
            isLookout={role === "lookout"}
            choose={(name) => pick({ ...choice, signal: name })}
          />
        )}
      </footer>
    </main>
  );
}

function Gauges({ view: { patches, lanterns, trail, route, score } }: { view: View }): ReactNode {
  return (
    <ul className="gauges">
      <li>
        <Icon>
          <Patch />
        </Icon>{" "}
        <b key={patches}>{patches}</b> <small>{patches === 1 ? "patch" : "patches"}</small>
      </li>
      <li>
        <Icon>
          <Lantern />
        </Icon>{" "}
        <b key={lanterns}>{lanterns}</b> <small>{lanterns === 1 ? "lantern" : "lanterns"}</small>
      </li>
      <li>
        <b>
          {trail.length}/{route.length}
        </b>{" "}
        <small>legs</small>
      </li>
      <li>
        <b key={score}>{score}</b> <small>score</small>
      </li>
    </ul>
  );
}

function Clock({ secondsLeft }: { secondsLeft: Store<number> }): ReactNode {
  const seconds = useStore(secondsLeft);
  return (
    <span role="timer" className={seconds <= 10 ? "urgent" : undefined}>
      {seconds} s
    </span>
  );
}
