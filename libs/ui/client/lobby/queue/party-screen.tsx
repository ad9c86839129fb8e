import type { Friend } from "@orrery/protocol/lobby/v1/friends";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Loaded, Notice, navigate, Player, profile, Screen, type ScreenProps } from "#kit";
import { friends } from "../../friends/friends.ts";
import { lobby } from "../lobby.ts";
import { t } from "./messages.ts";
import "./queue.css";
import { queuePath } from "./queue.ts";

export default function PartyScreen({ params: { game } }: ScreenProps<"game">): JSX.Element {
  return (
    <Screen title={t.together} back={`/${game}`} width="narrow">
      <Loaded from={friends.useView("getFriends", {})}>
        {(view) =>
          view.friends.length > 0 ? <Picker game={game} all={view.friends} /> : <Notice text={t.noFriends} />
        }
      </Loaded>
    </Screen>
  );
}

function Picker({ game, all }: { game: string; all: readonly Friend[] }): JSX.Element {
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  // As it was at first, so that nobody moves under the finger.
  const [onlineIds] = useState(all.filter(({ isOnline }) => isOnline).map(({ playerId }) => playerId));
  const lead = ({ playerId }: Friend): number => Number(onlineIds.includes(playerId));
  const seats = lobby.useView("getGames", {}).value?.games.find((each) => each.game === game)?.maxSeats;
  const toggle = (playerId: string): void =>
    setChosenIds((ids) => (ids.includes(playerId) ? ids.filter((id) => id !== playerId) : [...ids, playerId]));
  return (
    <section class="panel stack">
      <h2>{t.choose}</h2>
      <p class="small muted">{t.togetherAbout}</p>
      <ul class="queue-people">
        {all
          .toSorted((one, other) => lead(other) - lead(one))
          .map(({ playerId, isOnline }) => (
            <li key={playerId}>
              <label>
                <input
                  type="checkbox"
                  checked={chosenIds.includes(playerId)}
                  disabled={!chosenIds.includes(playerId) && chosenIds.length + 1 === seats}
                  onChange={() => toggle(playerId)}
                />
                <Player playerId={playerId} />
              </label>
              {isOnline && <span class="small good">{t.online}</span>}
            </li>
          ))}
      </ul>
      <Button
        kind="primary"
        class="queue-start"
        disabled={chosenIds.length === 0}
        onClick={() => navigate(queuePath(game, [profile.value?.playerId ?? "", ...chosenIds]), { replace: true })}
      >
        {t.start(chosenIds.length)}
      </Button>
    </section>
  );
}
