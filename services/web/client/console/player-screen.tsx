import type { JSX } from "preact";
import { Loaded, profile, type ScreenProps } from "#kit";
import { cameFrom } from "#kit/router.ts";
import { AccountActions } from "./account-actions.tsx";
import { ActionList } from "./action-list.tsx";
import { operate } from "./console.ts";
import { Frame } from "./frame.tsx";
import { LedgerPanel } from "./ledger-panel.tsx";
import { t } from "./player-messages.ts";
import { PlayerSummary } from "./player-summary.tsx";
import { MATCH_KINDS, StreamList } from "./stream-list.tsx";

export default function PlayerScreen({ params: { playerId } }: ScreenProps<"playerId">): JSX.Element {
  const found = operate.useQuery("getPlayer", { playerId });
  const actions = operate.useQuery("listActions", { playerId });
  const matches = operate.useQuery("findStreams", { text: playerId, kinds: MATCH_KINDS });

  // A stream leads back here, so going back to it would go round in a circle.
  const back = cameFrom()?.startsWith("/console/stream") ? undefined : cameFrom();

  function refresh(): void {
    found.reload();
    actions.reload();
  }

  return (
    <Frame inner={{ title: t.player, back: back ?? "/console/players" }}>
      <Loaded from={found}>
        {({ player }) =>
          player && (
            <>
              <section class="panel stack">
                <PlayerSummary player={player} />
                {playerId !== profile.value?.playerId && <AccountActions player={player} onChange={refresh} />}
              </section>
              <div class="console-columns">
                <LedgerPanel playerId={playerId} onChange={actions.reload} />
                <div class="stack">
                  <section class="panel stack">
                    <h2>{t.recentMatches}</h2>
                    <StreamList from={matches} />
                  </section>
                  <section class="panel stack">
                    <h2>{t.actions}</h2>
                    <ActionList from={actions} playerId={playerId} />
                  </section>
                </div>
              </div>
            </>
          )
        }
      </Loaded>
    </Frame>
  );
}
