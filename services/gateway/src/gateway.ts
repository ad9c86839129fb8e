import type { IncomingMessage } from "node:http";
import { type Logger, meter, spanStarter } from "@orrery/process";
import { checkCommandId, isRefusal, RefusalError } from "@orrery/protocol";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import { type AddressOf, addressesBehind } from "./address.ts";
import { Arrivals } from "./arrivals.ts";
import { Cluster, type PublicMethod, routingKey } from "./cluster/cluster.ts";
import type { OutgoingCall } from "./cluster/link.ts";
import type { Sender } from "./cluster/sender.ts";
import { LargeJson } from "./http/large-json.ts";
import { RateLimit, rateLimited } from "./rate-limit.ts";
import { Sessions, unauthenticated } from "./sessions.ts";
import type { Settings } from "./settings.ts";
import { WatchCounts } from "./socket/watch-counts.ts";

/** What HTTP and sockets share: who may come in, how often, and the way on to a replica. */
export class Gateway {
  readonly cluster: Cluster;
  readonly sessions: Sessions;
  readonly addressOf: AddressOf;
  readonly arrivals = new Arrivals();
  readonly watchCounts = new WatchCounts();
  readonly largeJson = new LargeJson();
  readonly #startSpan = spanStarter();
  readonly #log: Logger;
  readonly #publicOrigin: string | undefined;
  readonly #origins: readonly string[];
  readonly #playerRate: RateLimit;
  readonly #visitorRate: RateLimit;
  readonly #wrongHelloRate: RateLimit;
  readonly #refusals = meter().createCounter("orrery.gateway.refusals");

  constructor(settings: Settings, log: Logger) {
    this.cluster = new Cluster(settings.ORRERY_SERVICES, settings.ORRERY_CLUSTER_TOKEN, log);
    this.sessions = new Sessions(this.cluster.pools.get("identity"), log);
    this.addressOf = addressesBehind(settings.ORRERY_TRUSTED_PROXIES);
    this.#log = log;
    // A proxy may put its own name in `Host`, so the public origin counts as the gateway's own.
    this.#publicOrigin = URL.parse(settings.ORRERY_PUBLIC_URL ?? "")?.origin;
    this.#origins = settings.ORRERY_ORIGINS;
    this.#playerRate = new RateLimit(settings.ORRERY_PLAYER_CALLS_PER_SECOND);
    this.#visitorRate = new RateLimit(settings.ORRERY_VISITOR_CALLS_PER_SECOND);
    this.#wrongHelloRate = new RateLimit(settings.ORRERY_VISITOR_CALLS_PER_SECOND);
  }

  /** Programs send no origin. A page must come from this gateway, or from a site that the operator listed. */
  allowsOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    return origin === undefined || this.ownOriginOf(request) !== undefined || this.#origins.includes(origin);
  }

  /** The origin of the page that sent it, if this gateway serves that page. */
  ownOriginOf({ headers: { origin = "", host } }: IncomingMessage): URL | undefined {
    const url = URL.parse(origin);
    return url && (url.host === host || origin === this.#publicOrigin) ? url : undefined;
  }

  /** Players are counted one by one, so that a class behind one address shares no allowance. */
  allowsCall(caller: Caller | undefined, address: string): boolean {
    return caller ? this.#playerRate.allows(caller.playerId) : this.#visitorRate.allows(address);
  }

  /** A caller who is past their allowance is turned away before identity is asked, however many tokens they try. */
  authenticate(tokenHash: string, address: string): Promise<Caller | undefined> {
    return this.#checkWithin(this.#visitorRate, tokenHash, address);
  }

  /** Only a wrong token counts against the address, so any number of players behind it can come back at once. */
  async authenticateHello(tokenHash: string, address: string): Promise<Caller | undefined> {
    const caller = await this.#checkWithin(this.#wrongHelloRate, tokenHash, address);
    if (caller) this.#playerRate.charge(caller.playerId);
    else this.#wrongHelloRate.charge(address);
    return caller;
  }

  methodFor(name: string, caller: Caller | undefined): PublicMethod {
    const method = this.cluster.method(name);
    if (method.needsPlayer && !caller) throw unauthenticated();
    return method;
  }

  async forward(method: PublicMethod, asked: Omit<OutgoingCall, "method">, sender: Sender): Promise<Uint8Array> {
    const { body, caller, askerId, address } = asked;
    // Without an id of its own, a command could be applied twice by the gateway's own second try.
    const commandId = asked.commandId ? checkCommandId(asked.commandId) : crypto.randomUUID();
    const span = this.#startSpan(method.name, "server", asked.traceparent);
    const call = { method: method.name, body, caller, askerId, address, commandId, traceparent: span.traceparent };
    try {
      const key = routingKey(method, body, caller?.playerId ?? commandId);
      const answer = await method.pool.send(key, (link) => link.call(call, sender));
      span.end();
      return answer;
    } catch (error) {
      span.end(isRefusal(error) ? error.code : "internal");
      throw error;
    }
  }

  toRefusal(err: unknown): RefusalError {
    if (!isRefusal(err)) this.#log.error({ err }, "a request failed");
    const refusal = isRefusal(err) ? err : new RefusalError("internal", "Something went wrong on the server.");
    this.#refusals.add(1, { code: refusal.code });
    return refusal;
  }

  async close(): Promise<void> {
    await this.cluster.close();
    await Promise.all([this.sessions.loop.stop(), this.largeJson.close()]);
  }

  async #checkWithin(addressRate: RateLimit, tokenHash: string, address: string): Promise<Caller | undefined> {
    const playerId = this.sessions.lastHolderOf(tokenHash);
    if (playerId ? this.#playerRate.isSpent(playerId) : addressRate.isSpent(address)) throw rateLimited();
    return this.sessions.check(tokenHash);
  }
}
