import { Fate, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { ArenaView } from "@orrery/protocol/runes/v1/runes";
import type { JSX } from "preact";
import { Icon, Meter } from "#kit";
import { SEAT_COLOURS } from "../art/colours.ts";
import { Picture } from "../art/picture.tsx";
import { mageDrawing } from "../field/mages.tsx";
import { t } from "../text/arena.ts";
import { Flowers } from "./flowers.tsx";
import "./roster.css";

const SHIELD = "M12 3l8 3c0 7-2 12-8 15-6-3-8-8-8-15z";
const DROP = "M12 3c9 10 7 18 0 18S3 13 12 3z";

interface RosterProps {
  readonly arena: ArenaView;
  readonly names: readonly string[];
  readonly readySeats?: readonly number[];
  /** Also shows the rivals' flowers, which tell what they can cast. */
  readonly isDetailed?: boolean;
  /** In a replay, where no controls show the viewer's own flowers. */
  readonly isWatched?: boolean;
  /** In a puzzle, where spells cost none. */
  readonly hidesFlowers?: boolean;
}

export function Roster({
  arena,
  names,
  readySeats = [],
  isDetailed = false,
  isWatched,
  hidesFlowers,
}: RosterProps): JSX.Element {
  const ownSeat = isWatched ? undefined : arena.seat;
  return (
    <ul class="runes-roster" data-detailed={isDetailed} data-crowded={arena.mages.length > 2}>
      {arena.mages.map((mage) => (
        <li
          key={mage.seat}
          style={{ "--meter": SEAT_COLOURS[mage.seat] }}
          data-mine={mage.seat === ownSeat}
          data-out={mage.fate !== Fate.UNSPECIFIED}
        >
          <Picture drawing={mageDrawing(mage.seat)} />
          <bdi>{names[mage.seat]}</bdi>
          <span class="runes-states">
            {mage.fate === Fate.UNSPECIFIED ? <States mage={mage} /> : t.fates[mage.fate]}
          </span>
          {mage.fate === Fate.UNSPECIFIED && (
            <Meter label={t.health(mage.health, arena.maxHealth)} value={mage.health} max={arena.maxHealth} />
          )}
          {readySeats.includes(mage.seat) && (
            <span class="runes-ready" role="img" aria-label={t.ready} title={t.ready}>
              <Icon name="check" />
            </span>
          )}
          {!hidesFlowers && mage.seat !== ownSeat && mage.fate === Fate.UNSPECIFIED && (
            <Flowers flowers={mage.flowers} />
          )}
        </li>
      ))}
    </ul>
  );
}

function States({ mage: { health, ward, poison, rooted, corroded } }: { mage: Mage }): JSX.Element {
  const state = (label: string, icon: JSX.Element): JSX.Element => (
    <span role="img" aria-label={label} title={label}>
      {icon}
    </span>
  );
  return (
    <>
      {ward > 0 &&
        state(
          t.ward(ward),
          <>
            <Icon path={SHIELD} />
            {ward}
          </>,
        )}
      {poison > 0 && state(t.poison(poison), <Icon path={DROP} />)}
      {corroded && state(t.corroded, <b>×2</b>)}
      {rooted && state(t.rooted, <Icon name="lock" />)}
      <strong>{health}</strong>
    </>
  );
}
