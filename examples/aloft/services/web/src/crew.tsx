import type { ReactNode } from "react";
import { Help } from "./help.tsx";
import { type AloftRoom, useStore } from "./orrery.ts";
import { useTask } from "./use-task.ts";
import { VOYAGES } from "./words.ts";

/** The room, between flights. */
export function Crew({ room, leave }: { room: AloftRoom; leave(): Promise<void> }): ReactNode {
  const { members, me, isHost, settings, room: details } = useStore(room);
  const { isBusy, error, run } = useTask();
  const crew = members.filter(({ seated }) => seated).length;
  const hasSpace = crew < (details?.seats ?? 0);
  return (
    <main className="page">
      <header className="invitation">
        <h1>
          Crew <b className="code">{room.code}</b>
        </h1>
        <label>
          Friends join with that code, or this link
          <input readOnly value={location.href} onFocus={({ target }) => target.select()} />
        </label>
      </header>
      <ul className="members">
        {members.map((member) => (
          <li key={member.playerId}>
            <b>{member.displayName}</b>
            <small>
              {[
                member === me && "you",
                member.isHost && "host",
                member.bot && "bot",
                !member.seated && "watching",
                !member.isPresent && "away",
              ]
                .filter(Boolean)
                .join(", ")}
            </small>
            {isHost && member !== me && (
              <button
                type="button"
                className="quiet"
                aria-label={`Remove ${member.displayName}`}
                onClick={() => run(room.remove(member.playerId))}
              >
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
      {hasSpace && !me?.seated && (
        <button type="button" disabled={isBusy} onClick={() => run(room.setSeated(true))}>
          Climb aboard
        </button>
      )}
      <fieldset className="voyages" disabled={!isHost}>
        <legend>The voyage</legend>
        {VOYAGES.map(({ voyage, title, about }) => (
          <button
            key={voyage}
            type="button"
            aria-pressed={settings?.voyage === voyage}
            onClick={() => run(room.configure({ settings: { voyage } }))}
          >
            <b>{title}</b>
            <small>{about}</small>
          </button>
        ))}
      </fieldset>
      {isHost ? (
        <div className="pair">
          <button type="button" disabled={isBusy || !hasSpace} onClick={() => run(room.addBots())}>
            Add a bot
          </button>
          <button
            type="button"
            className="primary"
            disabled={isBusy || crew < 2}
            onClick={() => run(room.start({ force: true }))}
          >
            {crew < 2 ? "It takes two" : "Launch"}
          </button>
        </div>
      ) : (
        <p className="centred">Waiting for the host to launch.</p>
      )}
      <p role="alert">{error}</p>
      <div className="pair">
        <Help label="How to play" />
        <button type="button" className="quiet" onClick={() => run(leave())}>
          Leave
        </button>
      </div>
    </main>
  );
}
