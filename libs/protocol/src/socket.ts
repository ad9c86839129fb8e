/** Why the gateway closed a socket. A client reconnects after any of them but `unauthenticated`. */
export const CloseCode = {
  restarting: 1012,
  tryAgainLater: 1013,
  invalidFrame: 4400,
  unauthenticated: 4401,
  idle: 4408,
  tooSlow: 4409,
  rateLimited: 4429,
} as const;

/** The most that a public request may weigh, as protobuf on a socket or as JSON over HTTP. */
export const MAX_REQUEST_BYTES = 256 * 1024;

/** The size of an `UploadPart`. Even as base64 it fits in a request. */
export const UPLOAD_PART_BYTES = 128 * 1024;
