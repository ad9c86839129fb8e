import { isRefusal } from "@orrery/protocol";
import { CredentialServiceDefinition as Credentials, type Proof } from "@orrery/protocol/identity/v1/credentials";
import { type GetProfileResponse, IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import type { OrreryClient } from "./client.ts";
import type { Status } from "./connection.ts";
import { addPasskey, type PasskeyPrompt, passkeyProof } from "./passkeys.ts";
import { sessionCookie } from "./session-cookie.ts";
import type { TokenStorage } from "./storage.ts";
import { createStore, type Store } from "./store.ts";

export interface SessionState {
  /** Known at once, from what the device has kept. It turns false if the server has ended that session. */
  readonly isSignedIn: boolean;
  /** Undefined for a visitor, and until it arrives. */
  readonly player: GetProfileResponse | undefined;
  readonly status: Status;
}

export interface Session extends Store<SessionState> {
  /** Makes a guest of this name, unless the device has a session already. */
  playAsGuest(displayName: string): Promise<GetProfileResponse>;
  signIn(username: string, password: string): Promise<GetProfileResponse>;
  /** By a recovery code, a guest's move code or a provider's answer. */
  signInWith(proof: NonNullable<Proof["kind"]>): Promise<GetProfileResponse>;
  signInWithPasskey(prompt: PasskeyPrompt): Promise<GetProfileResponse>;
  /** A guest's account then lasts. */
  addPasskey(prompt: PasskeyPrompt): Promise<void>;
  rename(displayName: string): Promise<void>;
  /** A guest's account cannot be opened again. */
  signOut(): Promise<void>;
}

interface OpenSession extends Session {
  /** Takes up the session that the storage now holds, as after a sign-in in another tab. */
  reload(): void;
  close(): void;
}

/** With `cookieUrl`, that installation's cookie keeps a copy of the session. */
export function openSession(client: OrreryClient, storage: TokenStorage | undefined, cookieUrl?: string): OpenSession {
  const cookie = cookieUrl === undefined ? undefined : sessionCookie(cookieUrl, adopt);
  let token = "";
  let player: GetProfileResponse | undefined;
  let stopProfile = (): void => {};
  let publish = (): void => {};
  let guest: Promise<GetProfileResponse> | undefined;
  const state = (): SessionState => ({ isSignedIn: token !== "", player, status: client.status });

  function adopt(next: string): void {
    if (next === token) return;
    stopProfile();
    [token, player] = [next, undefined];
    if (storage && storage.load() !== token) storage.save(token);
    void cookie?.sync(token);
    if (token || client.status !== "signed_out") client.setToken(token);
    if (token) stopProfile = client.watch(Identity, "getProfile", {}, { onView: show });
    publish();
  }

  function show(profile: GetProfileResponse): GetProfileResponse {
    player = profile;
    publish();
    return profile;
  }

  const profile = async (): Promise<GetProfileResponse> => show(await client.call(Identity, "getProfile", {}));

  async function becomeGuest(displayName: string): Promise<GetProfileResponse> {
    // A new guest would take the place of one that the cookie can still bring back.
    if (cookie && !token) await cookie.sync("");
    try {
      if (token) return await profile();
    } catch (error) {
      if (!isRefusal(error, "unauthenticated")) throw error;
    }
    adopt((await client.call(Identity, "createGuest", { displayName })).token);
    return profile();
  }

  async function signInWith(proof: Proof): Promise<GetProfileResponse> {
    adopt((await client.call(Credentials, "signInWith", { proof })).token);
    return profile();
  }

  const reload = (): void => adopt(storage?.load() ?? token);
  client.onStatus((status) => {
    if (status !== "signed_out" || !token) return publish();
    // Another tab may have begun a new session already, which must not be wiped.
    const kept = storage?.load() ?? "";
    adopt(kept === token ? "" : kept);
  });
  reload();
  if (!token) void cookie?.sync("");

  const store = createStore(state(), (set) => {
    publish = () => set(state());
    return () => {};
  });
  // A session is followed from the start, whether or not a screen shows it.
  store.subscribe(() => {});

  return {
    ...store,
    reload,
    close: () => cookie?.close(),
    playAsGuest(displayName) {
      // A double tap must not make two guests, and lose the first.
      guest ??= becomeGuest(displayName).finally(() => {
        guest = undefined;
      });
      return guest;
    },
    async signIn(username, password) {
      adopt((await client.call(Identity, "signIn", { username, password })).token);
      return profile();
    },
    signInWith: (kind) => signInWith({ kind }),
    signInWithPasskey: async (prompt) => signInWith(await passkeyProof(client, prompt)),
    addPasskey: (prompt) => addPasskey(client, prompt),
    async rename(displayName) {
      await client.call(Identity, "updateProfile", { displayName });
      client.names.forget();
    },
    async signOut() {
      if (token) await client.call(Identity, "signOut", {});
      adopt("");
    },
  };
}
