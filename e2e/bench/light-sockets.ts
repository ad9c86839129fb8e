import { WebSocket as Ws } from "ws";

/** So 10,000 players are classes of forty, each behind an address. Only Linux gives loopback more than one. */
export const MANY_ADDRESSES = process.platform === "linux" ? 250 : 1;

/**
 * Has client libraries open their sockets with `ws`, from so many loopback addresses in turn. Node's own WebSocket
 * costs more for each frame, and stalls its process when thousands connect at once.
 */
export function useLightSockets(addresses = 1): Disposable {
  let opened = 0;
  class LightSocket extends Ws {
    constructor(url: string) {
      super(url, { localAddress: `127.0.0.${1 + (opened++ % addresses)}`, perMessageDeflate: false });
      // Unlike a browser's, it would throw when it is closed before it has opened.
      this.on("error", () => {});
    }
  }
  const { WebSocket } = globalThis;
  Object.assign(globalThis, { WebSocket: LightSocket });
  return { [Symbol.dispose]: () => Object.assign(globalThis, { WebSocket }) };
}
