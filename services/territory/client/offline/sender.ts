import { OfflineServiceDefinition } from "@orrery/protocol/territory/v1/offline";
import { type Attempt, AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import { isRefusal, newCommandId } from "@orrery/sdk";
import { connection, language, orrery, profile, toast } from "#kit";
import { proofAt } from "../check-in/arrivals.ts";
import { findsOf } from "../play/finds.ts";
import { t } from "./messages.ts";
import { awaitsReopening, findSubmission, hasFaulted, putSubmission, type Submission, submissions } from "./outbox.ts";

/** These say nothing about the result, so the same command is sent again. */
const UNDECIDED = ["unavailable", "rate_limited", "unauthenticated", "method_not_found"];
const NOT_YET = ["cell_unseen", "cell_held", "check_in_needed", "world_closed", "removed_from_world", "place_moved"];
const RETRY_MS = 3000;
const RETRY_CLOSED_MS = 30_000;
/** A result that the server keeps failing on is then held, so that those behind it can leave. */
const MOST_FAULTS = 3;

let isDelivering = false;
let pause: ReturnType<typeof setTimeout> | undefined;
let closedPause: ReturnType<typeof setTimeout> | undefined;

/** Puts a finished attempt in the outbox, from which it is sent as soon as it can be. */
export function post(
  submission: Pick<Submission, "worldId" | "attempt" | "ticket" | "answers">,
  inputs?: Uint8Array,
): void {
  const playerId = profile.value?.playerId;
  if (!playerId || findSubmission(submission.attempt.attemptId)) return;
  // A lost game counts for nothing, and retries must not fill the outbox.
  const isIdle = inputs && submission.ticket && submission.attempt.status === AttemptStatus.FAILED;
  putSubmission({
    ...submission,
    playerId,
    checkIn: proofAt(submission.worldId, submission.attempt.cellId),
    commandId: newCommandId(),
    language: language.value,
    inputs: inputs && !isIdle ? btoa(String.fromCharCode(...inputs)) : undefined,
    state: isIdle ? "discarded" : "waiting",
  });
}

/** Gives the held results of a world another try. A refusal is kept under its command id, so it takes a new one. */
export function retryHeld(worldId: string): void {
  for (const submission of submissions.peek()) {
    if (submission.state !== "held" || submission.worldId !== worldId) continue;
    putSubmission({
      ...submission,
      state: "waiting",
      commandId: hasFaulted(submission) ? submission.commandId : newCommandId(),
    });
  }
}

/** Sends what waits, in order within each world, since one result may open the next one's cell. */
export async function deliver(): Promise<void> {
  if (isDelivering || pause !== undefined) return;
  isDelivering = true;
  let madeOffline = 0;
  const found: string[] = [];
  const stalledIds = new Set<string>();
  for (let submission = nextSubmission(stalledIds); submission; submission = nextSubmission(stalledIds)) {
    const outcome = await outcomeOf(submission);
    if (outcome.state === "waiting") {
      putSubmission({ ...submission, ...outcome });
      stalledIds.add(submission.worldId);
      continue;
    }
    const isPending = outcome.state === "held";
    const finds = outcome.counted?.result && !submission.attempt.matchId ? findsOf(outcome.counted.result) : [];
    const sent = isPending
      ? {}
      : { inputs: undefined, answers: undefined, checkIn: undefined, isNews: finds.length > 0 };
    putSubmission({ ...submission, ...sent, ...outcome });
    if (submission.ticket) found.push(...finds);
    const hasFailed = outcome.counted?.status === AttemptStatus.FAILED;
    if (submission.ticket && outcome.state === "counted" && !hasFailed) madeOffline++;
    if (submission.ticket && hasFailed && submission.attempt.status === AttemptStatus.PASSED) toast(t.markedFailed);
    if (outcome.state === "refused" || outcome.faults === MOST_FAULTS) toast(t.notCounted, "bad");
  }
  if (stalledIds.size > 0) pause = setTimeout(resume, RETRY_MS);
  if (closedPause === undefined && submissions.peek().some(awaitsReopening))
    closedPause = setTimeout(retryClosed, RETRY_CLOSED_MS);
  isDelivering = false;
  if (madeOffline > 0) toast([t.delivered(madeOffline), ...new Set(found)].join(" "), "good");
}

function resume(): void {
  pause = undefined;
  void deliver();
}

function retryClosed(): void {
  closedPause = undefined;
  for (const { worldId } of submissions.peek().filter(awaitsReopening)) retryHeld(worldId);
  void deliver();
}

function nextSubmission(stalledIds: ReadonlySet<string>): Submission | undefined {
  if (connection.peek() !== "online") return undefined;
  return submissions.peek().find(({ state, worldId }) => state === "waiting" && !stalledIds.has(worldId));
}

async function outcomeOf(submission: Submission): Promise<Pick<Submission, "state"> & Partial<Submission>> {
  try {
    return { state: "counted", counted: await send(submission), code: undefined };
  } catch (error) {
    if (!isRefusal(error) || error.code === "internal") {
      const faults = (submission.faults ?? 0) + 1;
      return { state: faults < MOST_FAULTS ? "waiting" : "held", code: "internal", faults };
    }
    if (UNDECIDED.includes(error.code)) return { state: "waiting" };
    // A device whose clock runs fast is early by a moment. A refusal is kept under its command id.
    if (error.code === "too_fast") return { state: "waiting", commandId: newCommandId() };
    if (error.code === "already_counted") return { state: "counted", code: undefined };
    return { state: NOT_YET.includes(error.code) ? "held" : "refused", code: error.code };
  }
}

async function send(submission: Submission): Promise<Attempt | undefined> {
  const { worldId, commandId, ticket, answers, language, checkIn } = submission;
  const { attemptId, cellId, difficulty } = submission.attempt;
  const inputs = Uint8Array.from(atob(submission.inputs ?? ""), (byte) => byte.charCodeAt(0));
  const result = { worldId, ...ticket, cellId, difficulty, inputs, answers, language, checkIn };
  const response = ticket
    ? orrery.call(OfflineServiceDefinition, "submitOfflineResult", result, { commandId })
    : orrery.call(TerritoryServiceDefinition, "submitRun", { worldId, attemptId, inputs }, { commandId });
  return (await response).attempt;
}
