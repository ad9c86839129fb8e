import { Claim, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { familyGlyph, Glyph } from "../art/glyph.tsx";
import { Portrait } from "../art/portrait.tsx";
import { valuesOf } from "../enums.ts";
import type { Village } from "../match/village.ts";
import { variantsOf } from "../roles.ts";
import { familyName } from "../words/roles.ts";
import { t } from "./messages.ts";
import { reasonText } from "./statement-text.ts";

const MAX_SEATS = 6;
const WITH_NO_SEAT: readonly Claim[] = [Claim.WOLF_PSEUDO, Claim.INNOCENT, Claim.ROLE, Claim.WITHHOLD, Claim.UNSURE];
const WITH_MANY_SEATS: readonly Claim[] = [Claim.WOLF_AMONG, Claim.NO_WOLF_AMONG, Claim.SPARE];
/** A finding may be about someone who has died since. */
const ABOUT_THE_DEAD: readonly Claim[] = [Claim.WOLF_AMONG, Claim.NO_WOLF_AMONG];
const WITH_PSEUDO: readonly Claim[] = [Claim.WOLF_PSEUDO, Claim.PSEUDO_OF];
const WITH_ROLE: readonly Claim[] = [Claim.ROLE, Claim.DISPUTE];

export function isComplete({ claim, seats, pseudo, family }: Statement): boolean {
  return (
    (WITH_NO_SEAT.includes(claim) || seats.length > 0) &&
    (!WITH_PSEUDO.includes(claim) || pseudo !== "") &&
    (!WITH_ROLE.includes(claim) || family !== Family.UNSPECIFIED)
  );
}

interface Props {
  readonly village: Village;
  readonly draft: Statement;
  onChange(draft: Statement): void;
}

export function PhraseFields({ village, draft, onChange }: Props): JSX.Element {
  const { view, table } = village;
  const { claim, seats } = draft;
  const others = view.seats.filter(
    ({ seat, alive }) => seat !== view.me?.seat && (alive || ABOUT_THE_DEAD.includes(claim)),
  );
  const dealt = table.deck?.families.map(({ family }) => family) ?? [];
  const claimable = [...dealt, Family.CRIEUR].filter((family) =>
    variantsOf(family).some(({ camp }) => camp === Camp.VILLAGE),
  );
  const withSeat = (seat: number): number[] => {
    if (!WITH_MANY_SEATS.includes(claim)) return [seat];
    return seats.includes(seat) ? seats.filter((one) => one !== seat) : [...seats, seat].slice(-MAX_SEATS);
  };
  const option = (isChosen: boolean, change: Partial<Statement>) =>
    ({ type: "button", "aria-pressed": isChosen, onClick: () => onChange({ ...draft, ...change }) }) as const;
  return (
    <>
      {!WITH_NO_SEAT.includes(claim) && (
        <fieldset class="lyc-options lyc-faces">
          <legend class="eyebrow">{t.who}</legend>
          {others.map(({ seat }) => (
            <button key={seat} {...option(seats.includes(seat), { seats: withSeat(seat) })}>
              <Portrait face={village.face(seat)} />
              <span>{village.name(seat)}</span>
            </button>
          ))}
        </fieldset>
      )}
      {WITH_ROLE.includes(claim) && (
        <fieldset class="lyc-options">
          <legend class="eyebrow">{t.role}</legend>
          {claimable.map((family) => (
            <button key={family} {...option(family === draft.family, { family })}>
              <Glyph name={familyGlyph(family)} /> {familyName(family)}
            </button>
          ))}
        </fieldset>
      )}
      {WITH_PSEUDO.includes(claim) && (
        <fieldset class="lyc-options">
          <legend class="eyebrow">{t.pseudo}</legend>
          {table.pseudos.map((pseudo) => (
            <button key={pseudo} {...option(pseudo === draft.pseudo, { pseudo })}>
              {pseudo}
            </button>
          ))}
        </fieldset>
      )}
      {claim === Claim.ACCUSE && (
        <fieldset class="lyc-options">
          <legend class="eyebrow">{t.why}</legend>
          {valuesOf(Reason)
            .filter((reason) => reason !== Reason.CROWD)
            .map((reason) => (
              <button key={reason} {...option(reason === draft.reason, { reason })}>
                {reasonText(reason)}
              </button>
            ))}
        </fieldset>
      )}
    </>
  );
}
