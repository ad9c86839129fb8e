import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { motionsLeft } from "./day/motions.ts";
import type { Match } from "./match.ts";
import { ROLES } from "./roles/index.ts";
import { rolesInPlay } from "./table/in-play.ts";
import { seatViews, tableView } from "./view/public.ts";

/**
 * Whether a step is worth holding. It reads the spectator's view alone, so a skip tells nobody anything: a witch with
 * no potion left still gets her step. An instant power needs no step of its own.
 */
export function mightAnyoneActIn(match: Match, kind: StepKind): boolean {
  if (kind === StepKind.TWILIGHT && motionsLeft(match).length === 0) return false;
  return rolesInPlay({ table: tableView(match.setup), seats: seatViews(match) }, ROLES).some(({ powers }) =>
    powers.some(({ steps, instant }) => !instant && steps.includes(kind)),
  );
}
