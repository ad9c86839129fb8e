import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, Dialog, LinkButton, MuteButton, useTapGuard, words } from "#kit";
import { BackToRoom, SeatsButton } from "#lobby";
import { deduction } from "../deduction.ts";
import { Deck } from "../room/deck.tsx";
import { houseRulesText } from "../room/house-rules.tsx";
import { isNight, stepLengthMs } from "../steps.ts";
import { formatDuration } from "../words/duration.ts";
import { t } from "./messages.ts";
import type { Village } from "./village.ts";

const HOUR_SECONDS = 3600;

interface Props {
  readonly village: Village;
  onClose(): void;
}

export function Menu({ village, onClose }: Props): JSX.Element {
  const { table, link, matchId } = village;
  return (
    <Dialog title={t.menu} onClose={onClose}>
      {village.isHost && <HostControls key={village.step.number} village={village} onClose={onClose} />}
      <div class="lyc-buttons">
        <LinkButton icon="book" href="/rules/deduction">
          {words.rules}
        </LinkButton>
        <LinkButton icon="expand" href={`/deduction/table/${matchId}`}>
          {t.tableScreen}
        </LinkButton>
        <SeatsButton link={link} />
        <BackToRoom link={link} />
        <LinkButton href="/">{words.home}</LinkButton>
        <MuteButton />
      </div>
      <p class="small muted">{t.tableAbout}</p>
      <h3 class="eyebrow">{t.deck}</h3>
      {table.deck && <Deck deck={table.deck} />}
      <ul class="small muted">
        {houseRulesText(table.houseRules, table.deck).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <h3 class="eyebrow">{t.pseudos}</h3>
      <p class="small muted">{table.pseudos.join(" · ")}</p>
    </Dialog>
  );
}

export function PauseButton({ village, onDone }: { village: Village; onDone?(): void }): JSX.Element {
  const { view, step, matchId } = village;
  const isPaused = view.pausedWithMs !== undefined;
  const command = deduction.useCommand(isPaused ? "resumeMatch" : "pauseMatch");
  useTapGuard(isPaused);
  return (
    <Button pending={command.pending} onClick={() => command.run({ matchId, step: step.number }).then(onDone)}>
      {isPaused ? t.resume : t.pause}
    </Button>
  );
}

function HostControls({ village, onClose }: Props): JSX.Element {
  const { view, step, matchId } = village;
  const isPaused = view.pausedWithMs !== undefined;
  const extend = deduction.useCommand("extendStep");
  const close = deduction.useCommand("closeStep");
  const [isClosing, setClosing] = useState(false);
  const order = { matchId, step: step.number };
  const seconds = stepLengthMs(view) > HOUR_SECONDS * 1000 ? HOUR_SECONDS : 60;
  const isFixed = isPaused || isNight(step.kind);
  return (
    <>
      <h3 class="eyebrow">{t.hosting}</h3>
      <div class="lyc-buttons">
        <PauseButton village={village} onDone={onClose} />
        <Button
          icon="clock"
          disabled={isFixed}
          pending={extend.pending}
          onClick={() => extend.run({ ...order, seconds }).then(onClose)}
        >
          {t.extend(formatDuration(seconds))}
        </Button>
        <Button icon="next" disabled={isFixed} onClick={() => setClosing(true)}>
          {t.closeStep}
        </Button>
      </div>
      {isNight(step.kind) && <p class="small muted">{t.hostByDay}</p>}
      {isClosing && (
        <Confirm
          title={t.closeStep}
          action={t.closeStep}
          pending={close.pending}
          onConfirm={() => close.run(order).then(onClose)}
          onClose={() => setClosing(false)}
        >
          <p>{t.closeAbout}</p>
        </Confirm>
      )}
    </>
  );
}
