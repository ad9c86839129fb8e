import type { Refusal } from "../generated/orrery/platform/v1/answer.ts";
import { MAX_REQUEST_BYTES } from "./socket.ts";

/** A refusal, thrown. Any code but `unavailable` and `internal` means that the call changed nothing. */
export class RefusalError extends Error implements Refusal {
  override readonly name = "RefusalError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  static from({ code, message }: Refusal): RefusalError {
    return new RefusalError(code, message);
  }
}

/** The outcome is unknown. Sending the command again with the same id settles it. */
export function unavailable(message: string, cause?: unknown): RefusalError {
  return new RefusalError("unavailable", message, { cause });
}

export function isRefusal(error: unknown, code?: string): error is RefusalError {
  return error instanceof RefusalError && (code === undefined || error.code === code);
}

/** A refusal that the same request would meet again. */
export function isFinalRefusal(error: unknown): error is RefusalError {
  return isRefusal(error) && !["unavailable", "internal", "rate_limited"].includes(error.code);
}

export function methodNotFound(method: string): RefusalError {
  return new RefusalError("method_not_found", `There is no public method ${JSON.stringify(method.slice(0, 200))}.`);
}

export function tooLarge(): RefusalError {
  return new RefusalError("too_large", `A request may hold at most ${MAX_REQUEST_BYTES} bytes.`);
}

export function checkCommandId(commandId: string): string {
  if (/^[\x21-\x7e]{1,128}$/.test(commandId)) return commandId;
  throw new RefusalError("invalid_command_id", "A command id is 1 to 128 printable ASCII characters, without spaces.");
}

export interface Status {
  readonly http: number;
  readonly grpc: number;
}

const PLATFORM_STATUSES: ReadonlyMap<string, Status> = new Map([
  ["unauthenticated", { http: 401, grpc: 16 }],
  ["wrong_credentials", { http: 401, grpc: 16 }],
  ["forbidden", { http: 403, grpc: 7 }],
  ["password_required", { http: 403, grpc: 7 }],
  ["confirmation_required", { http: 403, grpc: 7 }],
  ["banned", { http: 403, grpc: 7 }],
  ["method_not_allowed", { http: 405, grpc: 12 }],
  ["too_large", { http: 413, grpc: 8 }],
  ["command_id_reused", { http: 422, grpc: 6 }],
  ["rate_limited", { http: 429, grpc: 8 }],
  ["internal", { http: 500, grpc: 13 }],
  ["unavailable", { http: 503, grpc: 14 }],
]);

export function statusOf(code: string): Status {
  if (code.startsWith("invalid_")) return { http: 400, grpc: 3 };
  if (code.endsWith("_not_found")) return { http: 404, grpc: 5 };
  return PLATFORM_STATUSES.get(code) ?? { http: 409, grpc: 9 };
}
