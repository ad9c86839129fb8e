import type { DescMessage, FileRegistry } from "@bufbuild/protobuf";
import type { Store } from "@orrery/event-store";
import { type Asker, type Logger, meter, spanStarter } from "@orrery/process";
import {
  checkCommandId,
  isFinalRefusal,
  isRefusal,
  type MethodDefinition,
  methodPath,
  RefusalError,
  type RequestOf,
  type ResponseOf,
  type ServiceDefinition,
} from "@orrery/protocol";
import { policyOf } from "@orrery/protocol/descriptors";
import type { LinkCall } from "@orrery/protocol/platform/v1/link";
import { Access, type MethodPolicy } from "@orrery/protocol/platform/v1/options";
import { audited } from "../admin/actions.ts";
import { encodeView } from "../live/frozen-parts.ts";
import { View } from "../live/view.ts";
import { writtenByNewerRelease } from "../streams/event-codec.ts";
import { checkAccess } from "./access.ts";
import { Call } from "./call.ts";
import { encodeAnswer, metered } from "./costs.ts";
import { decodeRequest } from "./decode-request.ts";
import { answerOnRecordOr } from "./first-answer.ts";
import type { KeyedHash } from "./keyed-hash.ts";
import { type Lane, type Lanes, laneOf } from "./lanes.ts";

/** A live method returns a `View`; any other, its response. Either may throw a `RefusalError`. */
export type Handler<Request, Response> = (
  request: Request,
  call: Call<Response>,
) => Response | View<Response> | Promise<Response | View<Response>>;

export type Handlers<Service extends ServiceDefinition> = {
  readonly [Name in keyof Service["methods"]]: Handler<
    RequestOf<Service["methods"][Name]>,
    ResponseOf<Service["methods"][Name]>
  >;
};

export type IncomingCall = Omit<LinkCall, "id" | "askerId" | "address">;

interface Route {
  readonly definition: MethodDefinition;
  readonly policy: MethodPolicy;
  readonly lane: Lane;
  readonly handler: Handler<unknown, unknown>;
}

/** The one table of handlers, behind both unary gRPC and the gateways' links. */
export class Router {
  readonly services: ServiceDefinition[] = [];
  /** What its live methods answer. */
  readonly views: DescMessage[] = [];
  readonly #startSpan = spanStarter();
  playerCalls = 0;
  readonly #routes = new Map<string, Route>();
  readonly #registry: FileRegistry;
  readonly #db: Store;
  readonly #secret: KeyedHash;
  readonly #lanes: Lanes;
  readonly #log: Logger;
  readonly #duration = meter().createHistogram("orrery.call.duration", { unit: "ms" });

  constructor(registry: FileRegistry, db: Store, secret: KeyedHash, lanes: Lanes, log: Logger) {
    this.#registry = registry;
    this.#db = db;
    this.#secret = secret;
    this.#lanes = lanes;
    this.#log = log;
  }

  add<Service extends ServiceDefinition>(service: Service, handlers: Handlers<Service>): void {
    this.services.push(service);
    const described = this.#registry.getService(service.fullName)?.methods ?? [];
    for (const [name, definition] of Object.entries(service.methods)) {
      const method = described.find((candidate) => candidate.name === definition.name);
      if (!method) throw new Error(`No descriptor for ${definition.name}: the generated protocol is out of date`);
      const handler = handlers[name] as Handler<unknown, unknown>;
      const policy = policyOf(method);
      if (policy.live) this.views.push(method.output);
      const lane = laneOf(definition.name, policy.live);
      this.#routes.set(methodPath(service, definition), { definition, policy, lane, handler });
    }
  }

  /** Rejects only with refusals. An asker with no id is inside the cluster, and waits for no turn. */
  async answer(incoming: IncomingCall, asker: Asker): Promise<Uint8Array> {
    if (incoming.caller) this.playerCalls++;
    const route = this.#routeOf(incoming);
    const { method } = incoming;
    const startedAtMs = performance.now();
    const span = this.#startSpan(method, "server", incoming.traceparent);
    let refusal: RefusalError | undefined;
    try {
      return await this.#inTurn(route, incoming, asker, async () => {
        const result = await metered(() => this.#handle(route, incoming, span.traceparent));
        return encodeAnswer(route.definition.responseType, result instanceof View ? await result.current() : result);
      });
    } catch (error) {
      refusal = this.toRefusal(error, method);
      throw refusal;
    } finally {
      span.end(refusal?.code);
      this.#duration.record(performance.now() - startedAtMs, { method, outcome: refusal?.code ?? "ok" });
    }
  }

  async openView(incoming: IncomingCall, asker: Asker): Promise<View<Uint8Array>> {
    const route = this.#routeOf(incoming);
    if (!route.policy.live) throw new RefusalError("invalid_request", `${incoming.method} cannot be watched.`);
    const view = await this.#inTurn(route, incoming, asker, () => this.#handle(route, incoming, ""));
    if (!(view instanceof View)) throw new Error(`${incoming.method} is live, but its handler returned no view`);
    return view.map((response) => encodeView(route.definition.responseType, response));
  }

  /** A bug is logged here and told to nobody else, since its message may hold a secret. */
  toRefusal(error: unknown, method: string): RefusalError {
    if (isRefusal(error)) return error;
    this.#log.error({ err: error, method }, "a handler threw");
    return new RefusalError("internal", "Something went wrong on the server.");
  }

  #routeOf({ method, caller }: IncomingCall): Route {
    const route = this.#routes.get(method);
    // A gateway passes on only the methods that some replica has described, so another replica has this one.
    if (!route) throw writtenByNewerRelease();
    checkAccess(route.policy, caller);
    return route;
  }

  #inTurn<Result>(
    { lane }: Route,
    { caller }: IncomingCall,
    asker: Asker,
    work: () => Promise<Result>,
  ): Promise<Result> {
    return asker.id ? this.#lanes.run(lane, asker, caller !== undefined, work) : work();
  }

  #handle(route: Route, incoming: IncomingCall, traceparent: string): Promise<unknown> {
    const { definition, policy } = route;
    const { method, body, caller } = incoming;
    const request = decodeRequest(definition.requestType, body);
    const commandId = incoming.commandId && checkCommandId(incoming.commandId);
    const scope = caller?.playerId || (policy.access === Access.ANYONE ? "visitor" : "cluster");
    const response = definition.responseType;
    const call = new Call({ scope, caller, commandId, method, body, traceparent, response }, this.#secret);
    const run = (): Promise<unknown> => this.#run(route, request, call);
    if (!policy.audit) return run();
    return audited(this.#db, { audit: policy.audit, name: definition.name, request, commandId, caller }, run);
  }

  async #run({ policy, handler }: Route, request: unknown, call: Call<unknown>): Promise<unknown> {
    try {
      return await handler(request, call);
    } catch (error) {
      // A handler's own checks run before its command, and may refuse a repeat of what they first let through.
      const isTurnedAway = isFinalRefusal(error) || isRefusal(error, "rate_limited");
      const mayBeRepeat = isTurnedAway && call.commandId && !call.isSettled && !policy.live;
      if (!mayBeRepeat) throw error;
      return answerOnRecordOr(error, this.#db, call);
    }
  }
}
