import { addressOf, brand } from "#kit";
import { installedGames } from "../kit/game.ts";
import { titleOf } from "../lobby/game-hook.ts";
import { partyPath, roomPath } from "../lobby/lobby.ts";
import { t } from "./messages.ts";

/** All that the worker needs to word a push and to link it. It fills in each `_BLANK_`. */
export interface WorkerWords {
  readonly name: string;
  readonly bodies: Readonly<Record<string, { readonly open: string; readonly over: string }>>;
  readonly games: Readonly<
    Record<string, { readonly title: string; readonly matchUrl: string; readonly partyUrl: string }>
  >;
  readonly roomUrl: string;
}

const BLANK = "_BLANK_";

function workerWords(): WorkerWords {
  const games = [...installedGames].flatMap(([name, { room }]) =>
    room
      ? [
          [
            name,
            {
              title: titleOf(name),
              matchUrl: addressOf(room.match(BLANK)),
              partyUrl: addressOf(partyPath(name, [BLANK])),
            },
          ],
        ]
      : [],
  );
  return {
    name: brand.name,
    bodies: {
      turn: { open: t.turn, over: t.turnOver },
      found: { open: t.found, over: t.foundOver },
      invitation: { open: t.invitation(BLANK), over: t.invitationOver },
      party: { open: t.invitation(BLANK), over: t.invitationOver },
    },
    games: Object.fromEntries(games),
    roomUrl: addressOf(roomPath(BLANK)),
  };
}

export async function leaveWords(): Promise<void> {
  const cache = await caches.open("push");
  await cache.put(addressOf("/push-words"), new Response(JSON.stringify(workerWords())));
}
