import { findProgram } from "@orrery/local";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { removeAtExit, scratchFolder } from "./servers-scratch.ts";

export type { Browser, BrowserContext, Locator, Page } from "playwright-core";

/** Painting is done in software, and a real phone's density would make it four times the work. */
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 1, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Generous, because only a failing test waits this long. */
const ACTION_TIMEOUT_MS = 60_000;

export interface TestBrowser {
  readonly browser: Browser;
  /** A new device, with storage of its own. */
  phone(options?: BrowserContextOptions): Promise<BrowserContext>;
  desktop(options?: BrowserContextOptions): Promise<BrowserContext>;
  close(): Promise<void>;
}

const FLAGS = ["--disable-gpu", "--disable-quic", "--enable-automation"];
const PROFILE_FLAG = "--user-data-dir=";

/** Playwright picks the folder, and removes it only if it lives to do so. */
async function profileOf(browser: Browser): Promise<string> {
  const session = await browser.newBrowserCDPSession();
  const commandLine = await session.send("Browser.getBrowserCommandLine");
  await session.detach();
  return commandLine.arguments.find((flag) => flag.startsWith(PROFILE_FLAG))?.slice(PROFILE_FLAG.length) ?? "";
}

/** Headless Chromium: the one that CHROMIUM names, or else the one installed. It ends with the test's process. */
export async function launchBrowser({ args = [] }: { args?: readonly string[] } = {}): Promise<TestBrowser> {
  const executablePath = process.env.CHROMIUM || findProgram("chromium");
  if (!executablePath) throw new Error("Chromium is not installed. `npm test` installs it, or set CHROMIUM.");
  const artifacts = scratchFolder();
  const browser = await chromium.launch({ executablePath, artifactsDir: artifacts.path, args: [...FLAGS, ...args] });
  const callOff = removeAtExit(await profileOf(browser));
  const open = (device: BrowserContextOptions) => async (options?: BrowserContextOptions) => {
    const context = await browser.newContext({ locale: "en-GB", ...device, ...options });
    context.setDefaultTimeout(ACTION_TIMEOUT_MS);
    return context;
  };
  const close = async (): Promise<void> => {
    await browser.close();
    await artifacts.remove();
    callOff();
  };
  return { browser, phone: open(PHONE), desktop: open(DESKTOP), close };
}
