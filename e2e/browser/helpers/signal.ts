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
