import type { Daily } from "@orrery/protocol/battle/v1/battle";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, LinkButton, orrery, profile } from "#kit";
import { refusals } from "../battle.ts";
import { t } from "./messages.ts";
import { useStart } from "./use-start.ts";

/** Asks first when the run would spend the day's try in a way that the player may not expect. */
export function DailyButton({ daily, isBusy }: { daily: Daily; isBusy: boolean }): JSX.Element {
  const { begin, pending } = useStart();
  const [isAsking, setAsking] = useState(false);
  const isGuest = !profile.value?.username;
  const play = (): Promise<void> => begin({ daily: true });

  function press(): void {
    // A screen left open over midnight still shows the day before.
    const isNewDay = orrery.serverNowMs() >= daily.endsAtMs;
    if (isNewDay || (isGuest && !daily.tried)) setAsking(true);
    else void play();
  }

  return (
    <>
      <Button pending={pending} disabled={isBusy} onClick={press}>
        {isBusy ? refusals.run_in_progress : t.playDaily}
      </Button>
      {isAsking && (
        <Confirm
          title={t.spendTry}
          action={isGuest ? t.playAsGuest : t.playDaily}
          pending={pending}
          onConfirm={play}
          onClose={() => setAsking(false)}
        >
          <p>{isGuest ? t.guestSpendsTry : t.newDay}</p>
          {isGuest && <LinkButton href="/account">{t.saveAccount}</LinkButton>}
        </Confirm>
      )}
    </>
  );
}
