export { Bus } from "./bus.ts";
export { Consumer, type Reaction } from "./consumer.ts";
export { emptyBus } from "./empty-bus.ts";
export type { BusEvent } from "./messages.ts";
export { Relay } from "./relay.ts";
