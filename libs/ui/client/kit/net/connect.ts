import type { ServiceDefinition } from "@orrery/protocol";
import type { MethodName, Request, Response } from "@orrery/sdk";
import type { Wording } from "../text/messages.ts";
import { orrery } from "./client.ts";
import { useAnswer } from "./use-answer.ts";
import { type Command, type CommandOptions, useCommand } from "./use-command.ts";
import { type Remote, type RemoteOptions, useRemote } from "./use-remote.ts";

export type { Command };

/** A request of `undefined` asks nothing, for a hook whose request is not known yet. */
type Reader<Service extends ServiceDefinition> = <Name extends MethodName<Service>>(
  name: Name,
  request: Request<Service, Name> | undefined,
  options?: RemoteOptions,
) => Remote<Response<Service, Name>>;

export interface ServiceHooks<Service extends ServiceDefinition> {
  /** Follows a live method. */
  readonly useView: Reader<Service>;
  /** Asks once, and again when the request changes. */
  readonly useQuery: Reader<Service>;
  useCommand<Name extends MethodName<Service>>(
    name: Name,
    options?: CommandOptions,
  ): Command<Request<Service, Name>, Response<Service, Name>>;
}

/** The hooks of one service. `refusals` words its codes for players. */
export function connect<Service extends ServiceDefinition>(
  service: Service,
  refusals?: Wording,
): ServiceHooks<Service> {
  return {
    useView: (name, request, options) =>
      useRemote(
        JSON.stringify([service.fullName, name, request]),
        (watcher) => (request === undefined ? undefined : orrery.watch(service, name, request, watcher)),
        refusals,
        options,
      ),

    useQuery: (name, request, options) =>
      useAnswer(
        JSON.stringify([service.fullName, name, request]),
        request === undefined ? undefined : () => orrery.call(service, name, request),
        options,
        refusals,
      ),

    useCommand: (name, options) =>
      useCommand((request, commandId) => orrery.call(service, name, request, { commandId }), refusals, options),
  };
}
