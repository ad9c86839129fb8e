import type { WebSocket } from "ws";

/** The network between one frame and the workbench. */
export class Line {
  #latencyMs = 0;
  #isCutOff = false;
  readonly #sockets = new Set<WebSocket>();

  /** There and back. */
  get latencyMs(): number {
    return this.#latencyMs;
  }

  delay(latencyMs: number): void {
    this.#latencyMs = latencyMs;
  }

  get isCutOff(): boolean {
    return this.#isCutOff;
  }

  cutOff(isCutOff: boolean): void {
    this.#isCutOff = isCutOff;
    if (isCutOff) for (const socket of this.#sockets) socket.terminate();
  }

  /** Gives the function that sends. What is on its way when the socket closes is lost. */
  carry(socket: WebSocket, receive: (bytes: Uint8Array) => void): (bytes: Uint8Array) => void {
    this.#sockets.add(socket);
    socket.on("close", () => this.#sockets.delete(socket));
    socket.on("error", () => socket.terminate());
    socket.on("message", this.#oneWay(socket, receive));
    return this.#oneWay(socket, (bytes) => socket.send(bytes));
  }

  #oneWay(socket: WebSocket, deliver: (bytes: Uint8Array) => void): (bytes: Uint8Array) => void {
    let last = Promise.resolve();
    return (bytes) => {
      const arrival = this.#latencyMs > 0 && new Promise((resolve) => setTimeout(resolve, this.#latencyMs / 2).unref());
      // In order, even when the latency has just been lowered.
      last = Promise.all([last, arrival]).then(() => {
        if (socket.readyState === socket.OPEN) deliver(bytes);
      });
    };
  }
}
