import type { Session } from "@orrery/protocol/identity/v1/identity";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity, sessionChanges } from "#account/identity.ts";
import { Button, Confirm, formatDateTime, Icon, Loaded, navigate, toast } from "#kit";
import { leaveSession } from "#kit/net/session.ts";
import { t } from "./messages.ts";

export function DevicesPanel({ isGuest }: { isGuest: boolean }): JSX.Element {
  const signOut = identity.useCommand("signOut");
  const [isWarning, setWarning] = useState(false);

  async function leave(): Promise<void> {
    if (await leaveSession(() => signOut.run({}))) navigate("/", { replace: true });
  }

  return (
    <section class="panel stack">
      <h2>{t.devices}</h2>
      <Sessions key={sessionChanges.value} />
      <Button icon="leave" pending={signOut.pending} onClick={isGuest ? () => setWarning(true) : leave}>
        {t.signOut}
      </Button>
      {isWarning && (
        <Confirm
          title={t.guestSignOut}
          action={t.signOutAnyway}
          danger
          pending={signOut.pending}
          onConfirm={leave}
          onClose={() => setWarning(false)}
        >
          <p>{t.guestWarning}</p>
        </Confirm>
      )}
    </section>
  );
}

function Sessions(): JSX.Element {
  const list = identity.useQuery("listSessions", {});
  return (
    <Loaded from={list}>
      {({ sessions }) => (
        <ul class="stack" aria-label={t.devices}>
          {sessions.map((session) => (
            <SessionRow key={session.sessionId} session={session} onGone={list.reload} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function SessionRow({ session, onGone }: { session: Session; onGone(): void }): JSX.Element {
  const revoke = identity.useCommand("revokeSession");

  async function disconnect(): Promise<void> {
    if (await revoke.run({ sessionId: session.sessionId })) toast(t.revoked, "good");
    onGone();
  }

  return (
    <li class="account-session">
      <Icon name="device" />
      <div>
        <bdi>{session.device || t.unknownDevice}</bdi>
        <p class="small muted">{t.since(formatDateTime(session.startedAtMs))}</p>
      </div>
      {session.current ? (
        <span class="chip good">{t.thisDevice}</span>
      ) : (
        <Button kind="danger" size="small" pending={revoke.pending} onClick={disconnect}>
          {t.revoke}
        </Button>
      )}
    </li>
  );
}
