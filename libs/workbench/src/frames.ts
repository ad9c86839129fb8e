import { gameMethods } from "./gateway/game.ts";
import { Gateway } from "./gateway/gateway.ts";
import { identityMethods, lobbyMethods, pushMethods, queueMethods, walletMethods } from "./gateway/platform.ts";
import type { Pacer } from "./match/pacer.ts";
import type { Session } from "./match/session.ts";
import { type Listener, listenPreferably, type Site } from "./server/listener.ts";

export interface Frame extends Listener {
  readonly gateway: Gateway;
}

interface Parts {
  readonly bench: { readonly session: Session; readonly pacer: Pacer };
  readonly site: Site;
  /** The page's, which the frames' follow. With 0, any. */
  readonly port: number;
}

/** Each viewer has a port, and so an origin: its own storage and its own gateway, as on a phone of its own. */
export class Frames {
  readonly #parts: Parts;
  /** The spectator's is at undefined. */
  readonly #open = new Map<number | undefined, Frame>();
  #opening = Promise.resolve();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  at(seat: number | undefined): Frame | undefined {
    return this.#open.get(seat);
  }

  /** Opens those that a table of this size lacks. */
  seat(count: number): Promise<void> {
    this.#opening = this.#opening.then(async () => {
      for (const seat of [undefined, ...Array(count).keys()]) {
        if (!this.#open.has(seat)) this.#open.set(seat, await this.#openFrame(seat));
      }
    });
    return this.#opening;
  }

  /** Whether the pages of a table of this size have got as far as connecting. */
  areUp(count: number): boolean {
    return [undefined, ...Array(count).keys()].every((seat) => this.at(seat)?.gateway.isInUse);
  }

  refresh(): void {
    for (const { gateway } of this.#open.values()) gateway.refresh();
  }

  async close(): Promise<void> {
    await this.#opening;
    for (const { gateway, close } of this.#open.values()) {
      gateway.line.cutOff(true);
      close();
    }
  }

  async #openFrame(seat: number | undefined): Promise<Frame> {
    const { bench, site, port } = this.#parts;
    // Or every sound would come once from each frame.
    const identity = identityMethods(seat, { sound: seat === 0 ? "" : "off" });
    const gateway = new Gateway(() => ({
      ...identity,
      ...walletMethods,
      ...pushMethods,
      ...lobbyMethods(bench.session),
      ...queueMethods(bench.session),
      ...gameMethods(bench.session, bench.pacer, seat),
    }));
    const listener = await listenPreferably(port && port + 1 + this.#open.size, {
      request: site.request,
      upgrade: (request, ...rest) => (request.url?.endsWith("/socket") ? gateway : site).upgrade(request, ...rest),
    });
    return { ...listener, gateway };
  }
}
