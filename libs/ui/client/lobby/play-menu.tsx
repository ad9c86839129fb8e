import type { ComponentChildren, JSX } from "preact";
import { Icon, navigate, Problem } from "#kit";
import { circle, isOff } from "../friends/circle.ts";
import { JoinForm } from "./join-form.tsx";
import { lobby, refusals, roomPath } from "./lobby.ts";
import { t } from "./messages.ts";
import { BotIcon } from "./person.tsx";
import "./play-menu.css";
import { t as queueWords } from "./queue/messages.ts";
import { PartyOffers } from "./queue/party-offers.tsx";
import { queuePath } from "./queue/queue.ts";
import { RoomList, useRooms } from "./room-list.tsx";

interface PlayMenuProps {
  readonly game: string;
  /** Replace the game's defaults in a room opened from here. */
  readonly settings?: Uint8Array;
  /** Replace `settings` for a player alone against bots. */
  readonly soloSettings?: Uint8Array;
}

/** Every way into a match of one game. */
export function PlayMenu({ game, settings, soloSettings = settings }: PlayMenuProps): JSX.Element {
  const games = lobby.useView("getGames", {}).value?.games;
  const registered = games?.find((each) => each.game === game);
  const rooms = useRooms(game);
  const open = lobby.useCommand("openRoom");
  const friends = circle.value?.friends ?? [];
  const enter = (room: { code: string } | undefined): void => room && navigate(roomPath(room.code));

  return (
    <div class="play-menu">
      <div class="play-ways">
        <Problem>{games && !registered && refusals.game_not_found}</Problem>
        {registered?.seatsAgainstBots !== 0 && (
          <Way
            title={t.againstBots}
            about={t.againstBotsAbout}
            pending={open.request?.againstBots === true}
            onClick={() => open.run({ game, settings: soloSettings, againstBots: true }).then(enter)}
          >
            <BotIcon />
          </Way>
        )}
        <Way
          title={t.withFriends}
          about={t.withFriendsAbout}
          pending={open.request?.againstBots === false}
          onClick={() => open.run({ game, settings, againstBots: false }).then(enter)}
        >
          <Icon name="people" />
        </Way>
        {!isOff("publicRooms") && (
          <Way title={t.quickPlay} about={t.quickPlayAbout} onClick={() => navigate(queuePath(game))}>
            <Icon name="flame" />
          </Way>
        )}
        {friends.length > 0 && (
          <Way
            title={queueWords.together}
            about={queueWords.togetherInShort}
            onClick={() => navigate(`${queuePath(game)}/friends`)}
          >
            <Icon name="trophy" />
          </Way>
        )}
        {friends.some(({ isOnline }) => isOnline) && <PartyOffers game={game} />}
      </div>
      <div class="panel stack">
        <JoinForm />
        {rooms && rooms.mine.length > 0 && (
          <>
            <h2 class="eyebrow">{t.yourRooms}</h2>
            <RoomList rooms={rooms.mine} />
          </>
        )}
        {!isOff("publicRooms") && (
          <>
            <h2 class="eyebrow">{t.publicRooms}</h2>
            {rooms?.publicRooms.length ? (
              <RoomList rooms={rooms.publicRooms} />
            ) : (
              <p class="small muted">{t.noPublicRooms}</p>
            )}
          </>
        )}
      </div>
    </div>
  );
}

interface WayProps {
  readonly title: string;
  readonly about: string;
  readonly pending?: boolean;
  readonly children: ComponentChildren;
  onClick(): void;
}

function Way({ title, about, pending, children, onClick }: WayProps): JSX.Element {
  return (
    <button type="button" class="play-way" aria-busy={pending} onClick={onClick}>
      <span class="play-way-icon">{children}</span>
      <span>
        <strong>{title}</strong> <span class="small">{about}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}
