import { TeamServiceDefinition } from "@orrery/protocol/territory/v1/team";
import { connect } from "#kit";
import { refusals } from "../territory.ts";

export const teams = connect(TeamServiceDefinition, refusals);

/** What the ledger knows a share by. */
export const teamCause = (matchId: string): string => `territory:team:${matchId}`;
