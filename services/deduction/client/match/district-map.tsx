import { District } from "@orrery/protocol/deduction/v1/table";
import type { SeatView } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { Avatar, Icon } from "#kit";
import { splitNumber } from "#lobby";
import { Medal } from "../art/card-face.tsx";
import { districtGlyph, Glyph } from "../art/glyph.tsx";
import { cardName } from "../words/roles.ts";
import { districtName } from "../words/terms.ts";
import "./district-map.css";
import { t } from "./messages.ts";
import type { Village } from "./village.ts";

const DISTRICTS = [District.MOULIN, District.EGLISE, District.HOTELDEVILLE, District.AUBERGE, District.MARCHE];

/** The map as an answer to a question. */
export interface Picker {
  readonly seat: number | undefined;
  readonly district: District | undefined;
  allows(seat: SeatView): boolean;
  onSeat(seat: SeatView): void;
  onDistrict(district: District): void;
}

interface Props {
  readonly village: Village;
  readonly picker?: Picker | undefined;
}

/** It draws public facts and the viewer's pick, and never who is a legal target: that would show their role. */
export function DistrictMap({ village, picker }: Props): JSX.Element {
  const { seats } = village.view;
  const picked = picker?.district ?? seats[picker?.seat ?? -1]?.district;
  return (
    <div class="lyc-map" tabIndex={picker ? undefined : 0} data-crowded={seats.length > 15}>
      {DISTRICTS.map((district) => (
        <div key={district} class="lyc-district" data-district={district} data-picked={district === picked}>
          <Glyph name={districtGlyph(district)} />
          <button
            type="button"
            class="lyc-district-name"
            disabled={!picker}
            tabIndex={-1}
            onClick={() => picker?.onDistrict(district)}
          >
            <Glyph name={districtGlyph(district)} /> {districtName(district)}
          </button>
          <div class="lyc-residents">
            {seats
              .filter((seat) => seat.district === district)
              .map((seat) => (
                <Resident key={seat.seat} village={village} picker={picker} seat={seat} />
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function Resident({ village, picker, seat }: Props & { seat: SeatView }): JSX.Element {
  const { view, step, link } = village;
  const { alive, card, bot, playerId } = seat;
  const isAway = !bot && link.presentIds?.includes(playerId) === false;
  const [name, number] = splitNumber(village.player(seat.seat)?.displayName ?? "…");
  const badges = [
    view.mayor === seat.seat && { glyph: "crown", label: t.mayor },
    seat.wounded && { glyph: "arm-bandage", label: t.wounded },
    seat.repenti && { glyph: "kneeling", label: t.repenti },
    !alive && { glyph: "tombstone", label: t.dead },
    bot && alive && { glyph: "vintage-robot", label: t.bot },
  ].filter((badge) => badge !== false);
  const status =
    (seat.repenti && t.repenti) ||
    cardName(card) ||
    (seat.wounded && t.wounded) ||
    (view.me?.seat === seat.seat && t.you) ||
    (isAway && t.away);
  return (
    <button
      type="button"
      class="lyc-seat"
      data-alive={alive}
      data-candidate={step.candidates.length > 0 ? step.candidates.includes(seat.seat) : undefined}
      disabled={!picker}
      aria-disabled={!picker?.allows(seat)}
      aria-pressed={picker?.seat === seat.seat}
      onClick={() => picker?.onSeat(seat)}
    >
      <span class="lyc-seat-face">
        {card ? <Medal card={card} /> : <Avatar player={village.player(seat.seat)} />}
        <span class="lyc-badges">
          {badges.map(({ glyph, label }) => (
            <span key={glyph} role="img" aria-label={label} title={label} data-badge={glyph}>
              <Glyph name={glyph} />
            </span>
          ))}
        </span>
        {view.ready.includes(seat.seat) && (
          <span class="lyc-seat-ready" role="img" aria-label={t.ready}>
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
