import type { JSX } from "preact";
import { LinkButton, Player, profile, useRefresh, useTapGuard } from "#kit";
import { t } from "./messages.ts";
import "./queue.css";
import { queue, queuePath } from "./queue.ts";

const REFRESH_MS = 5000;

/** The parties that wait for the player to come and play this game. */
export function PartyOffers({ game }: { game: string }): JSX.Element {
  const listed = queue.useQuery("listParties", {});
  useRefresh(listed, REFRESH_MS);
  const parties = listed.value?.parties.filter((party) => party.game === game) ?? [];
  // An offer pushes the other buttons down.
  useTapGuard(parties.length);
  return (
    <>
      {parties.map(({ withPlayerIds }) => (
        <div key={withPlayerIds.join()} class="panel queue-offer" role="status">
          <div>
            <p class="eyebrow">{t.invites}</p>
            {withPlayerIds.map((playerId) => (
              <Player key={playerId} playerId={playerId} />
            ))}
          </div>
          <LinkButton kind="primary" href={queuePath(game, [profile.value?.playerId ?? "", ...withPlayerIds])}>
            {t.join}
          </LinkButton>
        </div>
      ))}
    </>
  );
}
