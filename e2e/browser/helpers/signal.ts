import type { Page } from "@orrery/testkit/browser";

export interface PoorSignal {
  /** How often the page has sent the call. */
  sends(): number;
  mend(): void;
}

/** From the next page load, a socket that has carried a call of this method brings nothing back. */
export async function loseAnswerTo(page: Page, method: string): Promise<PoorSignal> {
  let [sends, isMended] = [0, false];
  await page.routeWebSocket("**/socket", (device) => {
    const server = device.connectToServer();
    let isDeaf = false;
    device.onMessage((frame) => {
      if (frame.includes(method)) [sends, isDeaf] = [sends + 1, !isMended];
      server.send(frame);
    });
    server.onMessage((frame) => isDeaf || device.send(frame));
  });
  return {
    sends: () => sends,
    mend() {
      isMended = true;
    },
  };
}

/** From the page's next load, its socket can be cut and mended. */
export async function switchSignal(page: Page): Promise<{ cut(): Promise<void>; mend(): Promise<unknown> }> {
  let [socket, isCut] = [undefined, false];
  await page.routeWebSocket("**/socket", (device) => {
    socket = device;
    return isCut ? device.close() : void device.connectToServer();
  });
  return {
    cut() {
      isCut = true;
      return socket.close();
    },
    mend() {
      isCut = false;
      return page.evaluate(() => dispatchEvent(new Event("online")));
    },
  };
}
