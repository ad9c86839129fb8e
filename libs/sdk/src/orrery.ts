import type { Codec, ServiceDefinition } from "@orrery/protocol";
import type { MatchSettings } from "@orrery/protocol/platform/v1/match";
import { pageUrl } from "./address.ts";
import { browser } from "./browser.ts";
import { type MethodName, OrreryClient, type Request, type Response } from "./client.ts";
import { type Friends, followFriends } from "./friends.ts";
import type { MatchContract } from "./games/contract.ts";
import { type Game, type GameOptions, openGame } from "./games/game.ts";
import { type Followed, follow, type Live } from "./live.ts";
import { probeOnReturn } from "./probing.ts";
import { type Push, pushOf } from "./push.ts";
import { openSession, type Session } from "./session.ts";
import { browserTokenStorage, type TokenStorage } from "./storage.ts";

export interface OrreryOptions {
  /** The installation's address. In a browser it is by default the one that served the page. */
  readonly url?: string;
  /** By default `localStorage` in a browser, and nowhere outside one. */
  readonly storage?: TokenStorage;
}

export interface Orrery extends Session {
  /** A game of the match kit, typed by its service's definition. */
  game<View, Move, Settings extends Codec = typeof MatchSettings>(
    service: MatchContract<View, Move>,
    options?: GameOptions<Settings>,
  ): Game<View, Move, Settings>;
  readonly friends: Friends;
  readonly push: Push;
  /** Any other live method as a store, such as a chat or a balance. */
  follow<Service extends ServiceDefinition, Name extends MethodName<Service>>(
    service: Service,
    name: Name,
    request: Request<Service, Name>,
  ): Live<Followed<Response<Service, Name>>>;
  /** Any other method. */
  readonly call: OrreryClient["call"];
  serverNowMs(): number;
  /** Disconnects, and keeps the session for the next visit. */
  close(): void;
}

/** All that a front end needs. No member relies on `this`, so each can be passed on alone, or wrapped by a framework. */
export function createOrrery(options: OrreryOptions = {}): Orrery {
  const { url = pageUrl(), storage = browserTokenStorage(url) } = options;
  const client = new OrreryClient({ url });
  // Whoever chose where the session is kept expects no copy elsewhere.
  const { reload, close, ...session } = openSession(client, storage, options.storage ? undefined : url);
  const closing = new AbortController();
  probeOnReturn(client, closing.signal);
  browser()?.addEventListener("storage", reload, { signal: closing.signal });
  return {
    ...session,
    game: (service, gameOptions = {}) => openGame(client, session, service, gameOptions),
    friends: followFriends(client),
    push: pushOf(client),
    follow: (service, name, request) => follow(client, service, name, request),
    call: client.call.bind(client),
    serverNowMs: () => client.serverNowMs(),
    close() {
      closing.abort();
      close();
      client.close();
    },
  };
}
