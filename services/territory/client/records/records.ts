import { RecordsServiceDefinition } from "@orrery/protocol/territory/v1/records";
import { connect } from "#kit";
import { refusals } from "../territory.ts";

export const records = connect(RecordsServiceDefinition, refusals);
