import { expect, test } from "vitest";
import { button, link, playAsGuest, sees } from "./helpers/player.ts";
import { setStage } from "./helpers/stage.ts";

const MAX_FIRST_SCRIPT_BYTES = 100_000;

const { platform, open } = await setStage();

test("offline is shown, and what was asked meanwhile happens on return", async () => {
  const page = await playAsGuest(await open({ path: "/account" }), "Ada");
  await sees(page, "This device");
  await platform.stopService("gateway");
  try {
    await sees(page, "Offline");
    await page.getByLabel("Your name").fill("Ada Lovelace");
    await button(page, "Save").click();
    await page.locator("button[aria-busy=true]").waitFor();
    await page.getByRole("radio", { name: "Full" }).check();
    await page.locator("html[data-motion=full]").waitFor();
  } finally {
    await platform.startService("gateway");
  }
  await link(page, "Profile of Ada Lovelace").waitFor();
  expect(await page.getByText("Offline").count()).toBe(0);
  const savedMotion = () => page.evaluate(() => JSON.parse(localStorage["orrery.profile"]).settings.motion);
  await expect.poll(savedMotion).toBe("full");
});

test("the welcome and home screens together need at most 100 kB of script, even without Brotli", async () => {
  const page = await open({ onHomeNetwork: true });
  const fetching = new Set();
  page.on("request", (request) => request.resourceType() === "script" && fetching.add(request));
  page.on("requestfinished", (request) => fetching.delete(request));
  await playAsGuest(page, "Ada");
  // The home screen asks for all its parts at once, and this is the last of them.
  await page.getByLabel("Have a room code?").waitFor();
  await expect.poll(() => fetching.size).toBe(0);
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js"))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  const total = sizes.reduce((sum, size) => sum + size, 0);
  expect(total).toBeGreaterThan(0);
  expect(total).toBeLessThanOrEqual(MAX_FIRST_SCRIPT_BYTES);
});

test("a screen that cannot be fetched says so, and a reload brings it", async () => {
  const page = await playAsGuest(await open(), "Ada");
  await page.route("**/assets/shop-screen-*.js", (route) => route.abort());
  await link(page, /The shop/).click();
  await sees(page, "could not be fetched");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await sees(page, "Avatars");
});
