import { type GetProfileResponse, IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { batch, effect, signal } from "@preact/signals";
import { stored } from "../storage.ts";
import { orrery } from "./client.ts";

/** Empty for a visitor. */
export const token = stored("token", "");
/** The signed-in player, as last seen. It is set on every screen but the welcome. */
export const profile = stored<GetProfileResponse | undefined>("profile", undefined);
/** The session ended without this device asking. */
export const wasRevoked = signal(false);
let isLeaving = false;

export function beginSession(newToken: string): void {
  batch(() => {
    profile.value = undefined;
    wasRevoked.value = false;
    token.value = newToken;
  });
}

/** Forgets the session once the server has ended it. False when it has not. */
export async function leaveSession(signOut: () => Promise<unknown>): Promise<boolean> {
  isLeaving = true;
  if (await signOut()) beginSession("");
  isLeaving = false;
  return !token.value;
}

orrery.onStatus((status) => {
  if (status !== "signed_out" || !token.value) return;
  beginSession("");
  wasRevoked.value = !isLeaving;
});

effect(() => {
  if (!token.value) return undefined;
  orrery.setToken(token.value);
  const onView = (view: GetProfileResponse): void => {
    profile.value = view;
  };
  const stop = orrery.watch(IdentityServiceDefinition, "getProfile", {}, { onView });
  return () => {
    stop();
    orrery.close();
  };
});
