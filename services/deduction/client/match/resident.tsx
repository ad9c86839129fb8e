import { Family } from "@orrery/protocol/deduction/v1/table";
import type { SeatView } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { Icon } from "#kit";
import { splitNumber } from "#lobby";
import { Medal } from "../art/card-face.tsx";
import { familyGlyph, Glyph } from "../art/glyph.tsx";
import { Portrait } from "../art/portrait.tsx";
import { cardName, familyName } from "../words/roles.ts";
import { t } from "./messages.ts";
import "./resident.css";
import type { Village } from "./village.ts";

interface Props {
  readonly village: Village;
  readonly seat: SeatView;
  readonly accusers: number;
  readonly isAllowed: boolean;
  readonly isPicked: boolean;
  readonly onPick: (() => void) | undefined;
}

/** A seat on the map, with all that everyone knows of it. */
export function Resident({ village, seat, accusers, isAllowed, isPicked, onPick }: Props): JSX.Element {
  const { view, step, link } = village;
  const { alive, card, bot, playerId, claimed } = seat;
  const isMe = view.me?.seat === seat.seat;
  const isAway = alive && !bot && (seat.absent || link.presentIds?.includes(playerId) === false);
  const isClaiming = !card && claimed !== Family.UNSPECIFIED;
  const [name, number] = splitNumber(village.player(seat.seat)?.displayName ?? "…");
  const badges = [
    view.mayor === seat.seat && { glyph: "crown", label: t.mayor },
    seat.wounded && { glyph: "arm-bandage", label: t.wounded },
    seat.repenti && { glyph: "kneeling", label: t.repenti },
    !alive && { glyph: "tombstone", label: t.dead },
    isAway && { glyph: "night-sleep", label: t.away },
    bot && alive && { glyph: "vintage-robot", label: t.bot },
  ].filter((badge) => badge !== false);
  const status =
    (seat.repenti && t.repenti) ||
    cardName(card) ||
    (seat.wounded && t.wounded) ||
    (isClaiming && t.claims(familyName(claimed))) ||
    (isMe && t.you) ||
    (isAway && t.away);
  return (
    <button
      type="button"
      class="lyc-seat"
      data-alive={alive}
      data-me={isMe}
      data-candidate={step.candidates.length > 0 ? step.candidates.includes(seat.seat) : undefined}
      disabled={!onPick}
      aria-disabled={!isAllowed}
      aria-pressed={isPicked}
      onClick={onPick}
    >
      <span class="lyc-seat-face">
        <Portrait face={village.face(seat.seat)} />
        {card && <Medal card={card} />}
        {isClaiming && (
          <span class="lyc-token lyc-seat-claim">
            <Glyph name={familyGlyph(claimed)} />
          </span>
        )}
        <span class="lyc-badges">
          {badges.map(({ glyph, label }) => (
            <span key={glyph} class="lyc-token" role="img" aria-label={label} title={label} data-badge={glyph}>
              <Glyph name={glyph} />
            </span>
          ))}
        </span>
        {alive && accusers > 0 && (
          <span
            class="lyc-token lyc-seat-accused"
            role="img"
            aria-label={t.accusedBy(accusers)}
            title={t.accusedBy(accusers)}
          >
            <Glyph name="gavel" />
            {accusers > 1 && accusers}
          </span>
        )}
        {view.ready.includes(seat.seat) && (
          <span class="lyc-token lyc-seat-ready" role="img" aria-label={t.ready}>
            <Icon name="check" />
          </span>
        )}
      </span>
      <span class="lyc-seat-label">
        <bdi class="lyc-seat-name">{name}</bdi> {number}
      </span>
      <span class="lyc-seat-status">{status}</span>
    </button>
  );
}
