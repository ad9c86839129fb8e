import { launchBrowser, type Page } from "@orrery/testkit/browser";
import { type Platform, type PlatformOptions, startPlatform } from "@orrery/testkit/platform";
import type { BrowserContextOptions } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

/** Resolves to loopback but, unlike localhost, is not a secure context: a phone's view of a home server. */
const HOME_NETWORK_HOST = "orrery.test";

export interface DeviceOptions extends BrowserContextOptions {
  readonly kind?: "phone" | "desktop";
  readonly gateway?: number;
  readonly path?: string;
  readonly onHomeNetwork?: boolean;
  /** A server of the test's own that the page may also ask, as for tiles. */
  readonly otherHost?: string;
}

export interface Stage {
  readonly platform: Platform;
  /**
   * A new device with Orrery open, closed when the test ends. The test then fails if the page threw, broke the content
   * security policy or asked anything of another host.
   */
  open(options?: DeviceOptions): Promise<Page>;
}

/** The real platform and a browser, for one test file. */
export async function setStage(options: PlatformOptions = {}): Promise<Stage> {
  const env = { ORRERY_WEB_ROOT: process.env.ORRERY_WEB_ROOT, ...options.env };
  const platform = await startPlatform({ services: ["identity", "wallet"], ...options, env, web: true });
  const browser = await launchBrowser({
    args: [`--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`, "--no-proxy-server"],
  });
  afterAll(async () => {
    await browser.close();
    await platform.stop();
  });

  async function open({
    kind = "phone",
    gateway = 0,
    path = "/",
    onHomeNetwork,
    otherHost,
    ...rest
  }: DeviceOptions = {}) {
    const url = new URL(path, platform.gatewayUrls[gateway]);
    if (onHomeNetwork) url.hostname = HOME_NETWORK_HOST;
    const context = await browser[kind]({ reducedMotion: "reduce", serviceWorkers: "block", ...rest });
    const page = await context.newPage();
    const faults = recordFaults(page, [url.host, otherHost]);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url.href);
    return page;
  }
  return { platform, open };
}

function recordFaults(page: Page, ownHosts: readonly (string | undefined)[]): string[] {
  const faults: string[] = [];
  const checkHost = (address: string) => {
    const { host } = new URL(address);
    if (host && !ownHosts.includes(host)) faults.push(`Asked another host: ${address}`);
  };
  page.context().on("request", (request) => checkHost(request.url()));
  page.on("websocket", (socket) => checkHost(socket.url()));
  page.on("pageerror", (error) => faults.push(`Threw: ${error.stack}`));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  return faults;
}
