/** 128 random bits. `crypto.randomUUID` would do, but a phone on plain HTTP does not have it. */
export function newCommandId(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(16)))).slice(0, 22);
}
