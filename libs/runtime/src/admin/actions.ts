import { hash, randomUUID } from "node:crypto";
import type { Store } from "@orrery/event-store";
import { isRefusal } from "@orrery/protocol";
import type { Action, ListActionsRequest, ListActionsResponse } from "@orrery/protocol/platform/v1/admin";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import type { Audit } from "@orrery/protocol/platform/v1/options";
import { sql } from "kysely";

/** A call of a method whose policy has `audit`. */
export interface AuditedCall {
  readonly audit: Audit;
  readonly name: string;
  readonly request: unknown;
  readonly commandId: string;
  readonly caller?: Caller | undefined;
}

const PAGE_ACTIONS = 50;
const MAX_FACT_LENGTH = 200;

function factsOf({ fields }: Audit, message: unknown): Record<string, string> {
  const facts = fields.flatMap((field) => {
    const key = field.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    const value = (message as Record<string, unknown> | undefined)?.[key];
    return value === undefined || value === "" ? [] : [[field, String(value).slice(0, MAX_FACT_LENGTH).toWellFormed()]];
  });
  return Object.fromEntries(facts);
}

/** The action is on record before it begins, so no crash can hide it. A repeat of its command is the same action. */
export async function audited<Response>(
  db: Store,
  call: AuditedCall,
  work: () => Promise<Response>,
): Promise<Response> {
  const { audit, name: method, commandId: command_id } = call;
  const [operator_id, facts, at_ms] = [call.caller?.playerId ?? "", factsOf(audit, call.request), Date.now()];
  const key = hash("sha256", JSON.stringify([operator_id, command_id || randomUUID(), method, facts])).slice(0, 32);
  const action_id = `${String(at_ms).padStart(15, "0")}-${key}`;
  await db
    .insertInto("operator_actions")
    .values({ key, action_id, at_ms, operator_id, command_id, method, facts })
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  const settle = (outcome: string, response?: Response): Promise<unknown> =>
    db
      .insertInto("operator_outcomes")
      .values({ key, outcome, at_ms: Date.now(), facts: factsOf(audit, response) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const response = await work().catch(async (error) => {
    await settle(isRefusal(error) ? error.code : "internal");
    throw error;
  });
  await settle("ok", response);
  return response;
}

/** An action that was tried again has several outcomes: success counts first, and then the latest. */
export async function listActions(db: Store, request: ListActionsRequest): Promise<ListActionsResponse> {
  const { playerId, beforeActionId } = request;
  const { rows } = await sql<Action>`
    select action_id as "actionId", began.at_ms as "atMs", operator_id as "operatorId", method,
      command_id as "commandId", merged.facts, coalesce(outcome, '') as outcome
    from operator_actions began
    left join lateral (
      select * from operator_outcomes where key = began.key order by outcome = 'ok' desc, at_ms desc limit 1
    ) ended on true
    cross join lateral (select began.facts || coalesce(ended.facts, '{}') as facts) merged
    where (${beforeActionId} = '' or action_id < ${beforeActionId})
      and (${playerId} = '' or ${playerId} in (operator_id, merged.facts ->> 'player_id'))
    order by action_id desc limit ${PAGE_ACTIONS}`.execute(db);
  return { actions: rows };
}
