import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Poster } from "./art.tsx";
import { Help } from "./help.tsx";
import { type AloftRoom, aloft, orrery, useStore } from "./orrery.ts";
import { useTask } from "./use-task.ts";

const linkedCode = (): string => new URLSearchParams(location.search).get("room") ?? "";

export function Welcome({ onEnter }: { onEnter(room: AloftRoom): void }): ReactNode {
  const { isSignedIn, player } = useStore(orrery);
  const [name, setName] = useState("");
  const [code, setCode] = useState(linkedCode);
  const { isBusy, error, run } = useTask();

  // The address is the invitation, and is what a reload comes back to.
  const enter = useCallback(
    (room: AloftRoom | undefined) => {
      if (!room) return;
      history.replaceState(null, "", `?room=${room.code}`);
      onEnter(room);
    },
    [onEnter],
  );
  useEffect(() => {
    if (orrery.getSnapshot().isSignedIn)
      run((linkedCode() ? aloft.joinRoom(linkedCode()) : aloft.resume()).then(enter));
  }, [run, enter]);

  const go = (open: () => Promise<AloftRoom>): void => run(orrery.playAsGuest(name).then(open).then(enter));
  const isBlocked = isBusy || (!isSignedIn && name.trim() === "");
  return (
    <main className="page">
      <header className="poster">
        <Poster />
        <h1>Aloft</h1>
        <p>One balloon. Every hand in sight but your own.</p>
      </header>
      {isSignedIn ? (
        <p className="centred">Welcome{player && `, ${player.displayName}`}.</p>
      ) : (
        <label>
          Your name
          <input value={name} autoComplete="nickname" onChange={({ target }) => setName(target.value)} />
        </label>
      )}
      {!linkedCode() || error ? (
        <div className="pair">
          <button
            type="button"
            className="primary"
            disabled={isBlocked}
            onClick={() => go(() => aloft.openRoom({ againstBots: true }))}
          >
            Fly with a bot
          </button>
          <button type="button" disabled={isBlocked} onClick={() => go(() => aloft.openRoom())}>
            Gather a crew
          </button>
        </div>
      ) : null}
      <form
        className="pair"
        onSubmit={(event) => {
          event.preventDefault();
          go(() => aloft.joinRoom(code));
        }}
      >
        <input
          aria-label="A crew's code"
          placeholder="A crew's code"
          autoCapitalize="characters"
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <button type="submit" className={code && "primary"} disabled={isBlocked || !code}>
          Join
        </button>
      </form>
      <p role="alert">{error}</p>
      <Help label="How to play" />
    </main>
  );
}
