import type { Ticket } from "@orrery/protocol/lobby/v1/queue";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon, linkTo, navigate, Orrery, orrery, Player, profile, useTapGuard, useWakeLock } from "#kit";
import { PushOffer } from "../../push/controls.tsx";
import { ShareLink } from "../invitation.tsx";
import { BotIcon } from "../person.tsx";
import { t } from "./messages.ts";
import "./queue.css";
import { queue, queuePath } from "./queue.ts";

const TICK_MS = 500;

export function Waiting({ ticket }: { ticket: Ticket }): JSX.Element {
  const { game, sinceMs, botsAtMs, withPlayerIds, awaitedIds, acceptsBots, room } = ticket;
  const nowMs = useServerNow();
  const accept = queue.useCommand("acceptBots");
  const leave = queue.useCommand("leaveQueue");
  const isWhole = awaitedIds.length === 0;
  const offersBots = isWhole && botsAtMs > 0 && nowMs >= botsAtMs;
  useTapGuard(`${offersBots} ${isWhole}`);
  useWakeLock(true);

  const seconds = Math.max(0, Math.floor((nowMs - sinceMs) / 1000));
  return (
    <>
      <section class="panel stack centred queue-wait">
        {isWhole && <Orrery />}
        <h2 aria-live="polite">{room ? t.found : isWhole ? t.searching : t.awaiting}</h2>
        <p class="queue-time" role="timer" aria-label={t.waited}>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </p>
        {offersBots ? (
          <p class="small muted">{t.botsOffer}</p>
        ) : (
          <p class="small muted">
            {isWhole && t.widening} {profile.value?.username ? t.rated : t.guest}{" "}
            {!profile.value?.username && <a href="/account">{t.saveAccount}</a>}
          </p>
        )}
        <div class="row centred">
          {offersBots && (
            <Button kind="primary" pending={accept.pending || acceptsBots} onClick={() => accept.run({})}>
              <BotIcon />
              {t.acceptBots}
            </Button>
          )}
          <Button
            pending={leave.pending}
            onClick={() => leave.run({}).then((left) => left && navigate(`/${game}`, { replace: true }))}
          >
            {t.cancel}
          </Button>
        </div>
      </section>
      <PushOffer about="found" />
      {withPlayerIds.length > 0 && <Party ticket={ticket} />}
    </>
  );
}

function Party({ ticket: { game, withPlayerIds, awaitedIds, publicUrl } }: { ticket: Ticket }): JSX.Element {
  const path = queuePath(game, [profile.value?.playerId ?? "", ...withPlayerIds]);
  return (
    <section class="panel stack" aria-label={t.party}>
      <ul class="queue-people" aria-live="polite">
        {withPlayerIds.map((playerId) => (
          <li key={playerId}>
            <Player playerId={playerId} />
            {awaitedIds.includes(playerId) ? (
              <span class="small muted">{t.notHere}</span>
            ) : (
              <span class="small good">
                <Icon name="check" /> {t.here}
              </span>
            )}
          </li>
        ))}
      </ul>
      {awaitedIds.length > 0 && (
        <ShareLink url={linkTo(path, publicUrl)}>
          <p class="small muted">{t.callFriends}</p>
        </ShareLink>
      )}
    </section>
  );
}

function useServerNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return orrery.serverNowMs();
}
