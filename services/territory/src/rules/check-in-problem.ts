import type { CheckIn } from "@orrery/protocol/territory/v1/check_in";
import type { CellPlan } from "@orrery/protocol/territory/v1/plan";
import { definePhrases, type Phrase } from "@orrery/rules";
import { CODE_ALPHABET, CODE_LENGTH, codeIn, hintOf } from "../shared/check-in.ts";

const [LEAST_RADIUS_METRES, MAX_RADIUS_METRES] = [10, 1000];

const say = definePhrases(
  {
    code: (length: string, alphabet: string) => `a check-in's code must be ${length} of ${alphabet}`,
    radius: (least: string, most: string) => `a check-in's radius must be 0, or from ${least} to ${most} metres`,
    spot: "a check-in's spot is not a latitude and a longitude",
    alike: "two check-ins have codes that a phone cannot tell apart. Give one of them a new code",
  },
  {
    code: (length, alphabet) => `le code d’un pointage doit compter ${length} caractères parmi ${alphabet}`,
    radius: (least, most) => `le rayon d’un pointage doit valoir 0, ou de ${least} à ${most} mètres`,
    spot: "le point d’un pointage n’est pas une latitude et une longitude",
    alike: "deux pointages ont des codes qu’un téléphone ne distingue pas. Changez l’un d’eux",
  },
);

function faultOf({ code, radiusMetres, spot }: CheckIn): Phrase | undefined {
  if (codeIn(code) !== code) return say.code(CODE_LENGTH, CODE_ALPHABET);
  if (radiusMetres > MAX_RADIUS_METRES || (radiusMetres > 0 && radiusMetres < LEAST_RADIUS_METRES)) {
    return say.radius(LEAST_RADIUS_METRES, MAX_RADIUS_METRES);
  }
  return !spot || (Math.abs(spot.lat) <= 90 && Math.abs(spot.lng) <= 180) ? undefined : say.spot;
}

/** Why a plan's check-ins cannot be used, as the end of a sentence, and the cell at fault. */
export function checkInProblem(cells: readonly CellPlan[]): [Phrase, string[]] | undefined {
  const hints = new Set<number>();
  for (const { cellId, checkIn } of cells) {
    if (!checkIn) continue;
    const fault = faultOf(checkIn) ?? (hints.has(hintOf(checkIn.code)) ? say.alike : undefined);
    if (fault) return [fault, [cellId]];
    hints.add(hintOf(checkIn.code));
  }
  return undefined;
}
