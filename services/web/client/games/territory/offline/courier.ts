import { OfflineServiceDefinition } from "@orrery/protocol/territory/v1/offline";
import { type Attempt, AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import { isRefusal, newCommandId } from "@orrery/sdk";
import { connection, language, orrery, profile, toast } from "#kit";
import { t } from "./messages.ts";
import { findParcel, type Parcel, parcels, putParcel } from "./outbox.ts";

/** These say nothing about the result, so the same command is sent again. */
const UNDECIDED = ["unavailable", "internal", "rate_limited", "unauthenticated", "method_not_found"];
const NOT_YET = ["cell_unseen", "cell_held", "too_fast", "world_closed", "removed_from_world"];
const RETRY_MS = 3000;

let isDelivering = false;
let pause: ReturnType<typeof setTimeout> | undefined;

/** Puts a finished attempt in the outbox, from which it is sent as soon as it can be. */
export function post(parcel: Pick<Parcel, "worldId" | "attempt" | "ticket" | "answers">, inputs?: Uint8Array): void {
  const playerId = profile.value?.playerId;
  if (!playerId || findParcel(parcel.attempt.attemptId)) return;
  // A lost game counts for nothing, and retries must not fill the outbox.
  const isIdle = inputs && parcel.ticket && parcel.attempt.status === AttemptStatus.FAILED;
  putParcel({
    ...parcel,
    playerId,
    commandId: newCommandId(),
    language: language.value,
    inputs: inputs && !isIdle ? btoa(String.fromCharCode(...inputs)) : undefined,
    state: isIdle ? "discarded" : "waiting",
  });
}

/** Gives the held results of a world another try. A refusal is kept under its command id, so each gets a new one. */
export function retryHeld(worldId: string): void {
  for (const parcel of parcels.peek()) {
    if (parcel.state !== "held" || parcel.worldId !== worldId) continue;
    putParcel({ ...parcel, state: "waiting", commandId: newCommandId() });
  }
}

/** Sends what waits, in order, since one result may open the next one's cell. */
export async function deliver(): Promise<void> {
  if (isDelivering || pause !== undefined) return;
  isDelivering = true;
  let madeOffline = 0;
  for (let parcel = nextParcel(); parcel; parcel = nextParcel()) {
    const outcome = await outcomeOf(parcel);
    if (!outcome || outcome.code === "too_fast") {
      // A device whose clock runs fast is early by a moment. A refusal is kept under its command id.
      if (outcome) putParcel({ ...parcel, commandId: newCommandId() });
      pause = setTimeout(resume, RETRY_MS);
      break;
    }
    const isPending = outcome.state === "held";
    putParcel({ ...parcel, ...(isPending ? {} : { inputs: undefined, answers: undefined }), ...outcome });
    const hasFailed = outcome.counted?.status === AttemptStatus.FAILED;
    if (parcel.ticket && outcome.state === "counted" && !hasFailed) madeOffline++;
    if (parcel.ticket && hasFailed && parcel.attempt.status === AttemptStatus.PASSED) toast(t.markedFailed);
    if (outcome.state === "refused") toast(t.notCounted, "bad");
  }
  isDelivering = false;
  if (madeOffline > 0) toast(t.delivered(madeOffline), "good");
}

function resume(): void {
  pause = undefined;
  void deliver();
}

function nextParcel(): Parcel | undefined {
  return connection.peek() === "online" ? parcels.peek().find(({ state }) => state === "waiting") : undefined;
}

async function outcomeOf(parcel: Parcel): Promise<Pick<Parcel, "state" | "counted" | "code"> | undefined> {
  try {
    return { state: "counted", counted: await send(parcel), code: undefined };
  } catch (error) {
    if (!isRefusal(error) || UNDECIDED.includes(error.code)) return undefined;
    if (error.code === "already_counted") return { state: "counted", code: undefined };
    return { state: NOT_YET.includes(error.code) ? "held" : "refused", code: error.code };
  }
}

async function send(parcel: Parcel): Promise<Attempt | undefined> {
  const { worldId, commandId, ticket, answers, language } = parcel;
  const { attemptId, cellId, difficulty } = parcel.attempt;
  const inputs = Uint8Array.from(atob(parcel.inputs ?? ""), (byte) => byte.charCodeAt(0));
  const result = { worldId, ...ticket, cellId, difficulty, inputs, answers, language };
  const response = ticket
    ? orrery.call(OfflineServiceDefinition, "submitOfflineResult", result, { commandId })
    : orrery.call(TerritoryServiceDefinition, "submitRun", { worldId, attemptId, inputs }, { commandId });
  return (await response).attempt;
}
