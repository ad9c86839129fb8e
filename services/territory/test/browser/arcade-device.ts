import type { Page } from "@orrery/testkit/browser";

/** Headless Chromium refuses every wake lock, so this stands in. Like a real one, it is lost when the page is hidden. */
export function lendWakeLock(page: Page): Promise<void> {
  return page.evaluate(() => {
    window.heldLocks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => heldLocks.delete(lock) };
      heldLocks.add(lock);
      return lock;
    };
  });
}

export const heldLocks = (page: Page): Promise<number> => page.evaluate("heldLocks.size");

export function setHidden(page: Page, isHidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    if (value) window.heldLocks?.clear();
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** Asks as Safari does: only during a tap. */
export function answerMotionPrompt(page: Page, answer: "granted" | "denied"): Promise<void> {
  return page.evaluate((given) => {
    const ask = async () => (window.event?.type === "click" ? given : "denied");
    DeviceOrientationEvent.requestPermission = ask;
    DeviceMotionEvent.requestPermission = ask;
  }, answer);
}

/** A camera that refuses once, and then films something red on its left and blue on its right. */
export function lendCamera(page: Page): Promise<void> {
  return page.evaluate(() => {
    window.tracks = [];
    let wasAsked = false;
    navigator.mediaDevices.getUserMedia = async () => {
      if (!wasAsked) {
        wasAsked = true;
        throw new DOMException("Permission denied", "NotAllowedError");
      }
      const scene = Object.assign(document.createElement("canvas"), { width: 320, height: 240 });
      const pen = scene.getContext("2d");
      const stream = scene.captureStream();
      setInterval(() => {
        for (const [half, colour] of ["#f00", "#00f"].entries()) {
          pen.fillStyle = colour;
          pen.fillRect(160 * half, 0, 160, 240);
        }
      }, 100);
      tracks.push(...stream.getTracks());
      return stream;
    };
  });
}

export const liveCameras = (page: Page): Promise<number> =>
  page.evaluate(() => tracks.filter(({ readyState }) => readyState === "live").length);
