import { WebSocket as Ws } from "ws";

/** So 10,000 players are classes of forty, each behind an address. Only Linux gives loopback more than one. */
const ADDRESSES = process.platform === "linux" ? 250 : 1;
let opened = 0;

class LightSocket extends Ws {
  constructor(url: string) {
    super(url, { localAddress: `127.0.0.${1 + (opened++ % ADDRESSES)}`, perMessageDeflate: false });
    // Unlike a browser's, it would throw when it is closed before it has opened.
    this.on("error", () => {});
  }
}

/** Has the SDK open its sockets with `ws`. Node's own WebSocket stalls its process when thousands connect at once. */
export function useLightSockets(): Disposable {
  const { WebSocket } = globalThis;
  Object.assign(globalThis, { WebSocket: LightSocket });
  return { [Symbol.dispose]: () => Object.assign(globalThis, { WebSocket }) };
}
