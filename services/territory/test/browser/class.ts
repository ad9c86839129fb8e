import { readFile } from "node:fs/promises";
import { button, link } from "@orrery/e2e/browser/helpers/player.ts";
import type { Page } from "@orrery/testkit/browser";
import { recordsIn } from "../workbooks.ts";

/** On the studio's Share or Players step. */
export async function pinOn(teacher: Page): Promise<string> {
  return (await teacher.locator(".classroom-digits").first().innerText()).replace(/\D/g, "");
}

/** On the same steps. `deadline` is a local time, as in `2030-01-31T17:00`. */
export async function setAssignment(
  teacher: Page,
  goal: number,
  { counts = "Questions answered", deadline = "" } = {},
): Promise<void> {
  await button(teacher, /^(Set a goal|Change the assignment)$/).click();
  const dialog = teacher.getByRole("dialog");
  await dialog.getByLabel("What counts").selectOption({ label: counts });
  await dialog.getByLabel("How many").fill(String(goal));
  await dialog.getByLabel("Deadline (optional)").fill(deadline);
  await button(dialog, "Save").click();
  await dialog.waitFor({ state: "detached" });
}

/** On the same steps. */
export async function pasteClassList(teacher: Page, pasted: string): Promise<void> {
  await button(teacher, /^(Paste a|Edit the) class list$/).click();
  const dialog = teacher.getByRole("dialog");
  await dialog.getByRole("textbox").fill(pasted);
  await button(dialog, /^Save/).click();
  await dialog.waitFor({ state: "detached" });
}

/** From a new device's first screen to the page that names the hunt. A place code goes in the same box. */
export async function enterPin(page: Page, pin: string): Promise<void> {
  await link(page, /PIN/).click();
  await page.getByLabel("PIN", { exact: true }).fill(pin);
  await page.keyboard.press("Enter");
  await page.locator(".class-invitation").waitFor();
}

/** From a new device's first screen to the hunt's map, in any language. */
export async function joinByPin(page: Page, pin: string, name: string): Promise<Page> {
  await enterPin(page, pin);
  await page.locator("input[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".class-note").waitFor();
  return page;
}

/** From the Players step. It gives the dialog with their answers. */
export async function openPupil(teacher: Page, name: string) {
  await button(teacher.locator(".studio-list"), name).click();
  return teacher.getByRole("dialog", { name });
}

/** In a pupil's dialog. */
export async function acceptAnswer(teacher: Page, typed: string): Promise<void> {
  const offer = button(teacher, `Accept “${typed}”`);
  await offer.first().click();
  await button(teacher, "Accept for all").click();
  await offer.first().waitFor({ state: "detached" });
}

/** From the Players step: the workbook's sheets `Marks`, `Grid`, `Answers` and `Questions`, each as records by heading. */
export async function exportedMarks(teacher: Page): ReturnType<typeof recordsIn> {
  const [saved] = await Promise.all([
    teacher.waitForEvent("download"),
    button(teacher, "All the marks (Excel)").click(),
  ]);
  return recordsIn(await readFile(await saved.path()));
}
