const ID_BYTES = 18;
const ID_LENGTH = 24;
/** Asking the system for randomness costs about the same for one id as for this many. */
const IDS_AT_ONCE = 64;

let spare = "";

/** 144 random bits. `crypto.randomUUID` would do, but a phone on plain HTTP does not have it. */
export function newCommandId(): string {
  spare ||= btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(ID_BYTES * IDS_AT_ONCE))));
  const id = spare.slice(0, ID_LENGTH);
  spare = spare.slice(ID_LENGTH);
  return id;
}
