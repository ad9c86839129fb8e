import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { findProgram, LOOPBACK, PortPool, runAtExit } from "@orrery/local";
import { Builder, type WebDriver } from "selenium-webdriver";
import { PHONE } from "./browser.ts";
import { type Keyboard, keyboardOf, type Pointer, pointerOf } from "./engine-input.ts";
import { scratchFolder } from "./servers-scratch.ts";
import { until } from "./until.ts";

export const ENGINES = ["firefox", "webkit"] as const;
export type Engine = (typeof ENGINES)[number];
export const ENGINE_PROGRAMS = ["firefox", "geckodriver", "webkit", "xvfb"] as const;

export interface EngineWindow extends AsyncDisposable {
  readonly driver: WebDriver;
  readonly pointer: Pointer;
  readonly keyboard: Keyboard;
}

const FIREFOX_PREFERENCES = {
  // Pages are on a numeric address. Without names, Firefox reaches none of its own services.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "intl.accept_languages": "en-GB",
  "ui.prefersReducedMotion": 1,
  "ui.useOverlayScrollbars": 1,
  "dom.w3c_touch_events.enabled": 1,
  "dom.ipc.processPrelaunch.enabled": false,
};
const CAPABILITIES = {
  firefox: () => ({
    browserName: "firefox",
    webSocketUrl: true,
    "moz:firefoxOptions": { binary: pathOf("firefox"), args: ["-headless"], prefs: FIREFOX_PREFERENCES },
  }),
  webkit: () => ({ browserName: "MiniBrowser" }),
};

function pathOf(program: (typeof ENGINE_PROGRAMS)[number]): string {
  const path = findProgram(program);
  if (!path) throw new Error(`${program} is not installed. \`npm run test:slow\` installs it on Debian.`);
  return path;
}

/** A program that ends, with all that it starts, when `cleanUp` or the test's process does. Gives its output. */
function start(cleanUp: AsyncDisposableStack, program: string, args: string[], env: NodeJS.ProcessEnv): Readable {
  const child = spawn(program, args, {
    env,
    detached: true,
    stdio: ["ignore", "pipe", process.env.TEST_LOGS ? 2 : "ignore"],
  });
  const callOff = runAtExit('kill -s TERM -- "-$1"', String(child.pid));
  const exited = once(child, "exit");
  cleanUp.defer(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-(child.pid as number), "SIGTERM");
    await exited;
    callOff();
  });
  return (child.stdout as Readable).resume();
}

async function startDisplay(cleanUp: AsyncDisposableStack, env: NodeJS.ProcessEnv): Promise<string> {
  const output = start(
    cleanUp,
    pathOf("xvfb"),
    ["-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"],
    env,
  );
  const [number] = await Promise.race([once(output, "data"), once(output, "end")]);
  if (!number) throw new Error("Xvfb did not start. TEST_LOGS=1 shows why.");
  return `:${String(number).trim()}`;
}

/** The toolbar's buttons would keep WebKit's window wider than a phone. */
function styleGtk(home: string): void {
  const folder = join(home, ".config/gtk-3.0");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");
  writeFileSync(join(folder, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
}

/** Firefox's window cannot be as narrow as a phone, though its page can. WebKit's window has a toolbar to allow for. */
async function fitToPhone(engine: Engine, driver: WebDriver): Promise<void> {
  const { viewport } = PHONE;
  if (engine === "firefox") {
    const params = { context: await driver.getWindowHandle(), viewport };
    await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
  } else {
    const toolbar = await driver.executeScript<number>("return outerHeight - innerHeight");
    await driver
      .manage()
      .window()
      .setRect({ width: viewport.width, height: viewport.height + toolbar });
  }
}

/** Firefox or WebKitGTK with a new profile, and a page of a phone's size. */
export async function launchEngine(engine: Engine): Promise<EngineWindow> {
  await using cleanUp = new AsyncDisposableStack();
  const home = cleanUp.adopt(scratchFolder(), (folder) => folder.remove()).path;
  const ports = cleanUp.adopt(new PortPool(), (pool) => pool.release());
  const port = await ports.take();
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" };
  const address = [`--host=${LOOPBACK}`, `--port=${port}`];
  if (engine === "firefox") {
    start(cleanUp, pathOf("geckodriver"), [...address, `--websocket-port=${await ports.take()}`], env);
  } else {
    styleGtk(home);
    const display = { DISPLAY: await startDisplay(cleanUp, env), WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
    start(cleanUp, pathOf("webkit"), address, { ...env, ...display });
  }

  const url = `http://${LOOPBACK}:${port}`;
  await until(`the driver of ${engine}`, () =>
    fetch(`${url}/status`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  // Given a server, Selenium looks for no browser of its own, and so downloads nothing.
  const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
  const driver = await builder.withCapabilities(CAPABILITIES[engine]()).build();
  cleanUp.defer(() => driver.quit());
  await fitToPhone(engine, driver);
  const running = cleanUp.move();
  const pointer = pointerOf(driver, engine === "firefox" ? "touch" : "mouse");
  return { driver, pointer, keyboard: keyboardOf(driver), [Symbol.asyncDispose]: () => running.disposeAsync() };
}
