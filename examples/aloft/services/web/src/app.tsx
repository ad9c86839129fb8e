import { type ReactNode, useState } from "react";
import { Crew } from "./crew.tsx";
import { type AloftRoom, useStore } from "./orrery.ts";
import { Table } from "./table.tsx";
import { Welcome } from "./welcome.tsx";

export function App(): ReactNode {
  const [room, setRoom] = useState<AloftRoom>();
  return room ? <InRoom room={room} onGone={() => setRoom(undefined)} /> : <Welcome onEnter={setRoom} />;
}

function InRoom({ room, onGone }: { room: AloftRoom; onGone(): void }): ReactNode {
  const { phase, problem, isStale } = useStore(room);
  const { match, matchId, isStale: isMatchStale } = useStore(room.match);
  const [dismissedId, dismiss] = useState<string>();

  function goHome(): void {
    history.replaceState(null, "", location.pathname);
    onGone();
  }
  const leave = (): Promise<void> => room.leave().then(goHome);

  if (problem) {
    return (
      <main className="page">
        <h1>You are no longer in this crew</h1>
        <button type="button" className="primary" onClick={goHome}>
          Back to the start
        </button>
      </main>
    );
  }
  const isFlying = match && matchId !== dismissedId;
  return (
    <>
      {isFlying && <Table key={matchId} room={room} leave={leave} onDismiss={() => dismiss(matchId)} />}
      {!isFlying && phase && phase !== "playing" && <Crew room={room} leave={leave} />}
      <p className="connection" role="status">
        {(isMatchStale || (isStale && !isFlying)) && "Connecting…"}
      </p>
    </>
  );
}
