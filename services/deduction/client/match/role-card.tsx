import { Power, StepKind } from "@orrery/protocol/deduction/v1/play";
import { Camp, Role } from "@orrery/protocol/deduction/v1/table";
import type { RoleCard } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog } from "#kit";
import { CardFace } from "../art/card-face.tsx";
import { Glyph } from "../art/glyph.tsx";
import { cardOf } from "../roles.ts";
import { Deck } from "../room/deck.tsx";
import { entryText } from "../story/entry-text.ts";
import { actionText, powerWords } from "../words/powers.ts";
import { campGoal, roleAbout } from "../words/roles.ts";
import { periodName, pseudoName } from "../words/terms.ts";
import { Clock } from "./clock.tsx";
import { remember } from "./memory.ts";
import { PauseButton } from "./menu.tsx";
import { t } from "./messages.ts";
import "./role-card.css";
import type { Village } from "./village.ts";

const DAY_POWERS: readonly Power[] = [Power.REVEAL, Power.HINT_NAME, Power.HINT_PSEUDO, Power.PUBLISH, Power.MOTION];

/** Whether a secret is showing. It hides again when the player leaves the page. */
export function usePeek(startsShown = false): [isShown: boolean, toggle: () => void] {
  const [isShown, setShown] = useState(startsShown);
  useEffect(() => {
    const hide = (): void => setShown(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  return [isShown, () => setShown(!isShown)];
}

export function CardDialog({ village, onClose }: { village: Village; onClose(): void }): JSX.Element {
  return (
    <Dialog title={t.myCard} onClose={onClose}>
      <TurningCard village={village} />
      <RolesInPlay village={village} />
    </Dialog>
  );
}

/** The first minute: the game in three lines, and the player's card. */
export function Welcome({ village }: { village: Village }): JSX.Element {
  const begin = (): void => remember(village.matchId, { isWelcomed: true });
  return (
    <Dialog title={t.welcome} onClose={begin}>
      <ul class="lyc-lessons small">
        {t.lessons.map(([glyph = "", lesson]) => (
          <li key={glyph}>
            <Glyph name={glyph} /> {lesson}
          </li>
        ))}
      </ul>
      <TurningCard village={village} />
      <RolesInPlay village={village} />
      <div class="lyc-onward">
        <Clock view={village.view} />
        {village.isHost && <PauseButton village={village} />}
        <Button kind="primary" onClick={begin}>
          {t.begin}
        </Button>
      </div>
    </Dialog>
  );
}

/** Beside the card, since a bluff and a doubt both start from what the deck holds. */
function RolesInPlay({ village: { table } }: { village: Village }): JSX.Element {
  return (
    <>
      <h3 class="eyebrow">{t.deck}</h3>
      {table.deck && <Deck deck={table.deck} />}
    </>
  );
}

function TurningCard({ village }: { village: Village }): JSX.Element {
  const [isShown, toggle] = usePeek();
  const me = isShown ? village.view.me : undefined;
  return (
    <div class="lyc-turning">
      <button type="button" class="lyc-turning-card" onClick={toggle}>
        <CardFace card={me?.card} isSecret />
        <span class="lyc-turning-text small">
          {me?.card ? (
            <>
              <span>{roleAbout(me.card.role)}</span>
              <b>{campGoal(me.card.camp, village.table.deck?.sect !== 0)}</b>
            </>
          ) : (
            <span>{t.shield}</span>
          )}
          <span class="lyc-turning-hint">{me ? t.hideCard : t.turnCard}</span>
        </span>
      </button>
      {me && <Secrets village={village} me={me} />}
    </div>
  );
}

function Secrets({ village, me }: { village: Village; me: RoleCard }): JSX.Element {
  const { card, allies, lovers, powers, uses } = me;
  const isCorrupted = card?.camp === Camp.WOLVES && cardOf(card.role).camp !== Camp.WOLVES;
  const facts = [
    me.paralysed && t.paralysed,
    t.yourPseudo(pseudoName(card?.pseudo ?? "")),
    isCorrupted && t.withPack,
    allies.length > 0 && t.allies(village.names(allies)),
    lovers.length > 0 && t.lovers(village.names(lovers)),
    village.view.mayor === me.seat && roleAbout(Role.MAIRE),
    ...powers.map(
      ({ power, usesLeft }) => usesLeft !== undefined && `${powerWords(power).name} (${t.usesLeft(usesLeft)}).`,
    ),
  ];
  const done = uses.map(({ day, action }) => {
    const kind = action && DAY_POWERS.includes(action.power) ? StepKind.LYNCH : StepKind.NIGHT_ACTIONS;
    return { day, kind, text: action ? actionText(action, village) : "" };
  });
  const learned = village.view.journal
    .filter(({ secret }) => secret)
    .map((entry) => ({ day: entry.day, kind: entry.stepKind, text: entryText(entry, village) }));
  const history = [...done, ...learned].sort((one, other) => one.day - other.day).reverse();
  return (
    <>
      <p class="small">{facts.filter(Boolean).join(" ")}</p>
      {history.length > 0 && <h3 class="eyebrow">{t.known}</h3>}
      {history.map(({ day, kind, text }, index) => (
        <p key={index} class="small">
          <span class="muted">{periodName(kind, day)} ·</span> {text}
        </p>
      ))}
    </>
  );
}
