import type { CheckInProof } from "@orrery/protocol/territory/v1/check_in";
import type { OfflineAnswer } from "@orrery/protocol/territory/v1/offline";
import type { Attempt } from "@orrery/protocol/territory/v1/play";
import { computed, effect } from "@preact/signals";
import { profile, storageKey, stored } from "#kit";

/** A finished attempt. It is written to the device before anything is sent, so that no reload or outage loses it. */
export interface Submission {
  readonly playerId: string;
  readonly worldId: string;
  /** The same at every try, so that the server counts it once. */
  readonly commandId: string;
  readonly language: string;
  /** As this device saw it end. */
  readonly attempt: Attempt;
  /** Unset for an attempt that the server started. */
  readonly ticket?: { readonly ticketId: string; readonly number: number };
  /** A mini-game's, in base 64. */
  readonly inputs?: string;
  readonly answers?: OfflineAnswer[];
  /** It travels with the result, which outlives a sign-out. */
  readonly checkIn?: CheckInProof;
  /** `held` was refused for now, and may count later. `discarded` is not to be sent. */
  readonly state: "waiting" | "held" | "counted" | "refused" | "discarded";
  /** As the server found it. */
  readonly counted?: Attempt;
  /** It found a fragment or an artifact, which the player has yet to be shown. */
  readonly isNews?: boolean;
  /** The last refusal's code. */
  readonly code?: string;
  /** The tries that ended in a fault rather than a verdict. */
  readonly faults?: number;
}

/** At 10 kB for the longest run, these fit in any browser's storage. */
export const MAX_UNSENT = 200;
const SETTLED_KEPT = 30;
const NAME = "territory.outbox";

/** Every player's, so that results outlive a session that ends while they wait. */
const outbox = stored<readonly Submission[]>(NAME, []);

// A marked quiz holds its answers, which the next player on a shared phone must not find.
effect(() => {
  if (!profile.value && !outbox.value.every(isUnsent)) outbox.value = outbox.value.filter(isUnsent);
});

/** The player's own, oldest first. */
export const submissions = computed(() => outbox.value.filter(({ playerId }) => playerId === profile.value?.playerId));

export function isUnsent({ state }: Submission): boolean {
  return state === "waiting" || state === "held";
}

export function awaitsReopening({ state, code }: Submission): boolean {
  return state === "held" && code === "world_closed";
}

/** Its last try left it unknown whether it counted. */
export function hasFaulted({ code }: Submission): boolean {
  return code === "internal";
}

/** False when storage is full or blocked, so that it lasts only as long as the page. */
export function isSaved({ attempt }: Submission): boolean {
  try {
    return localStorage.getItem(storageKey(NAME))?.includes(JSON.stringify(attempt.attemptId)) === true;
  } catch {
    return false;
  }
}

export function findSubmission(attemptId: string | undefined): Submission | undefined {
  return submissions.value.find(({ attempt }) => attempt.attemptId === attemptId);
}

/** Adds it, or replaces the one for the same attempt. */
export function putSubmission(submission: Submission): void {
  const isSame = ({ attempt }: Submission): boolean => attempt.attemptId === submission.attempt.attemptId;
  const known = outbox.peek();
  const all = known.some(isSame) ? known.map((each) => (isSame(each) ? submission : each)) : [...known, submission];
  const old = all.filter((each) => !isUnsent(each) && !each.isNews).slice(0, -SETTLED_KEPT);
  outbox.value = all.filter((each) => !old.includes(each));
}
