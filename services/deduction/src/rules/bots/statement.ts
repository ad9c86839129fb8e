import { type Claim, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";

/** Five residents of the fullest district, and one to spare. */
export const MAX_SEATS_IN_PHRASE = 6;

/** By seat, as the order in which a bot came to them could tell a finding from a bluff. */
export function statement(claim: Claim, seats: number[], pseudo = "", reason: Reason = Reason.UNSPECIFIED): Statement {
  return { claim, seats: seats.toSorted((one, other) => one - other), pseudo, reason };
}
