import {
  encodeFields,
  type FieldsOf,
  type MethodDefinition,
  methodPath,
  type RequestOf,
  type ServiceDefinition,
} from "@orrery/protocol";

/** By path. Each takes and gives encoded messages, and throws a `RefusalError`. */
export type Methods = Readonly<Record<string, (body: Uint8Array) => Uint8Array>>;

export type Handlers<Service extends ServiceDefinition> = {
  readonly [Name in keyof Service["methods"]]?: (
    request: RequestOf<Service["methods"][Name]>,
  ) => FieldsOf<Service["methods"][Name]["responseType"]>;
};

/** Those of the handlers that the contract has a method for. */
export function methodsOf<Service extends ServiceDefinition>(service: Service, handlers: Handlers<Service>): Methods {
  return Object.fromEntries(
    Object.entries<MethodDefinition>(service.methods).flatMap(([name, method]) => {
      const handle = handlers[name] as ((request: unknown) => never) | undefined;
      if (!handle) return [];
      const answer = (body: Uint8Array): Uint8Array =>
        encodeFields(method.responseType, handle(method.requestType.decode(body)));
      return [[methodPath(service, method), answer]];
    }),
  );
}
