import { type Claim, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Family } from "@orrery/protocol/deduction/v1/table";

/** Five residents of the fullest district, and one to spare. */
export const MAX_SEATS_IN_PHRASE = 6;

/** By seat, as the order in which a bot came to them could tell a finding from a bluff. */
export function statement(claim: Claim, seats: number[] = [], details: Partial<Statement> = {}): Statement {
  const { pseudo = "", reason = Reason.UNSPECIFIED, family = Family.UNSPECIFIED, witness } = details;
  return { claim, seats: seats.toSorted((one, other) => one - other), pseudo, reason, family, witness };
}
