import type { Receipt, StoredReceipt } from "@orrery/event-store";
import { type Codec, encode, RefusalError } from "@orrery/protocol";
import { Answer } from "@orrery/protocol/platform/v1/answer";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import type { Role } from "@orrery/protocol/platform/v1/options";
import { holdsRole } from "./access.ts";
import type { KeyedHash } from "./keyed-hash.ts";

export interface CallFacts<Response> {
  /** Whose command ids these are: a player, the cluster, or a source on the bus. */
  readonly scope: string;
  readonly caller?: Caller | undefined;
  /** Empty for work that leaves no receipt. */
  readonly commandId: string;
  readonly method: string;
  readonly body: Uint8Array;
  readonly traceparent: string;
  readonly response?: Codec<Response>;
  /** False for an event from the bus, which must get a fresh try once its parking is over. */
  readonly recordsRefusals?: boolean;
}

const NOTHING = new Uint8Array();

/** One request being handled: who is asking, and how a repeat of it is recognised. */
export class Call<Response = void> {
  /** From the token, never from the request. Empty for a visitor and inside the cluster. */
  readonly playerId: string;
  readonly sessionId: string;
  /** The account is a lasting one: a passkey or a provider does as well as a password. */
  readonly hasPassword: boolean;
  readonly scope: string;
  readonly commandId: string;
  readonly traceparent: string;
  /** Its answer is known to be on record, so a refusal needs no second look at the receipts. */
  isSettled = false;
  readonly #facts: CallFacts<Response>;
  readonly #secret: KeyedHash;
  #bodyHash: Uint8Array | undefined;

  constructor(facts: CallFacts<Response>, secret: KeyedHash) {
    this.#facts = facts;
    this.#secret = secret;
    this.playerId = facts.caller?.playerId ?? "";
    this.sessionId = facts.caller?.sessionId ?? "";
    this.hasPassword = facts.caller?.hasPassword ?? false;
    this.scope = facts.scope;
    this.commandId = facts.commandId;
    this.traceparent = facts.traceparent;
  }

  /** An operator has every role. */
  hasRole(role: Role): boolean {
    return holdsRole(this.#facts.caller, role);
  }

  /** An id for what this command creates. It cannot be guessed, and a retry gets the same one. */
  newId(): string {
    const seed = this.commandId ? `${this.scope}\n${this.commandId}` : crypto.randomUUID();
    return this.#secret.of(`id\n${seed}`).toString("hex", 0, 12);
  }

  /** A call has one receipt, so each further command that its handler runs needs a step of its own. */
  step(name: string): Call {
    const { response: _, ...facts } = this.#facts;
    return new Call<void>({ ...facts, commandId: this.commandId && `${this.commandId} ${name}` }, this.#secret);
  }

  /** Keyed, because a request can hold a name or a password. */
  get bodyHash(): Uint8Array {
    const { method, body } = this.#facts;
    this.#bodyHash ??= this.#secret.of(`${method}\n`, body).subarray(0, 16);
    return this.#bodyHash;
  }

  receiptFor(outcome: Response | RefusalError): Receipt | undefined {
    if (!this.commandId || (outcome instanceof RefusalError && this.#facts.recordsRefusals === false)) return undefined;
    const { response } = this.#facts;
    const answer =
      outcome instanceof RefusalError
        ? { id: 0, body: NOTHING, refusal: outcome }
        : { id: 0, body: response ? encode(response, outcome) : NOTHING, refusal: undefined };
    const { scope: caller, commandId, bodyHash } = this;
    return { caller, commandId, bodyHash, answer: encode(Answer, answer) };
  }

  /** Returns or throws what the first call with this command id did. */
  answerFrom(receipt: StoredReceipt): Response {
    this.isSettled = true;
    if (Buffer.compare(receipt.bodyHash, this.bodyHash) !== 0) throw commandIdReused();
    const { body, refusal } = Answer.decode(receipt.answer);
    if (refusal) throw RefusalError.from(refusal);
    return this.#facts.response?.decode(body) as Response;
  }
}

export function commandIdReused(): RefusalError {
  return new RefusalError("command_id_reused", "This command id was already used for a different request.");
}
