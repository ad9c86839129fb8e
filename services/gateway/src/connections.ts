import type { Socket } from "node:net";

/** A school's browsers, with six each. */
const MAX_EACH = 4000;

/** Bounds the HTTP connections of each address, since an idle one is kept for minutes. The oldest makes room. */
export class Connections {
  readonly #keyOf: (peer: string) => string | undefined;
  readonly #byAddress = new Map<string, Map<string, Socket>>();

  /** `keyOf` gives nothing for a peer that has no limit. */
  constructor(keyOf: (peer: string) => string | undefined) {
    this.#keyOf = keyOf;
  }

  add(connection: Socket): void {
    const key = this.#keyOf(connection.remoteAddress ?? "");
    if (key === undefined) return;
    const [open, end] = [this.#byAddress.get(key) ?? new Map<string, Socket>(), endOf(connection)];
    this.#byAddress.set(key, open.set(end, connection));
    connection.on("close", () => open.get(end) === connection && this.#forget(key, end));
    for (const [oldestEnd, oldest] of open) {
      if (open.size <= MAX_EACH) return;
      open.delete(oldestEnd);
      oldest.destroy();
    }
  }

  /** For one that becomes a WebSocket, which has limits of its own. Under TLS it is not the object that was added. */
  release(connection: Socket): void {
    const key = this.#keyOf(connection.remoteAddress ?? "");
    if (key !== undefined) this.#forget(key, endOf(connection));
  }

  #forget(key: string, end: string): void {
    const open = this.#byAddress.get(key);
    if (open?.delete(end) && open.size === 0) this.#byAddress.delete(key);
  }
}

const endOf = ({ remoteAddress, remotePort }: Socket): string => `${remoteAddress} ${remotePort}`;
