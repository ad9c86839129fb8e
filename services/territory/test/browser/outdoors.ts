import { button } from "@orrery/e2e/browser/helpers/player.ts";
import { settled } from "@orrery/e2e/browser/helpers/taps.ts";
import type { Page } from "@orrery/testkit/browser";
import { type Stop, WALK_KML } from "../../src/importing/maps/maps.fixtures.ts";

export { STOPS, WALK_KML } from "../../src/importing/maps/maps.fixtures.ts";

/** On the studio's Area step. The walk starts at the first of `STOPS`. */
export async function importMap(teacher: Page, contents: string | Buffer = WALK_KML, name = "walk.kml"): Promise<void> {
  await teacher.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
  await teacher.getByRole("button", { name: /^Use \d+ cells/ }).click();
  await teacher.getByRole("application").waitFor();
}

/** From any step of the studio, for a named cell. It gives the cell's code, and leaves the cell open. */
export async function setCheckIn(teacher: Page, place: string, by: "position" | "code"): Promise<string> {
  await button(teacher.locator(".studio-steps"), "Cells").click();
  if (await button(teacher, "Close").isVisible()) await button(teacher, "Close").click();
  await button(teacher, place).click();
  const label = by === "code" ? "By a printed code" : "By position";
  await teacher.getByLabel("Check-in", { exact: true }).selectOption({ label });
  return teacher.locator(".studio-code").innerText();
}

/** Puts a phone `northMetres` from a stop, and lets its pages ask where it is. */
export async function standAt(pupil: Page, [, longitude, lat]: Stop, northMetres = 0, accuracy = 10): Promise<void> {
  await pupil.context().grantPermissions(["geolocation"]);
  await pupil.context().setGeolocation({ longitude, latitude: lat + northMetres / 111_195, accuracy });
}

const checkedIn = (pupil: Page): Promise<void> => pupil.locator(".territory-check-in").waitFor({ state: "detached" });

/** These three begin where a cell's intro, or a team's briefing, asks for the check-in. */
export async function checkInByPosition(pupil: Page, stop: Stop): Promise<void> {
  await standAt(pupil, stop);
  await button(pupil, "Check my position").click();
  await checkedIn(pupil);
}

export async function checkInByCode(pupil: Page, code: string): Promise<void> {
  await pupil.locator(".territory-check-in input").fill(code);
  await settled(pupil);
  await button(pupil, "Check in").click();
  await checkedIn(pupil);
}

/** `poster` is a screenshot of the sheet, which the phone's camera then sees. */
export async function checkInByScanning(pupil: Page, poster: Buffer): Promise<void> {
  await pupil.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 960 });
    const pen = canvas.getContext("2d");
    pen.setTransform(1.5, 0.2, -0.2, 1.5, 250, 150);
    navigator.mediaDevices.getUserMedia = async () => {
      const stream = canvas.captureStream();
      const show = () => {
        pen.drawImage(image, 0, 0);
        if (stream.active) setTimeout(show, 100);
      };
      show();
      return stream;
    };
  }, poster.toString("base64"));
  await button(pupil, "Scan the code").click();
  await checkedIn(pupil);
}

/** For a pupil who has joined the class. It leaves them open in the studio. */
export async function letPast(teacher: Page, worldId: string, pupil: string, place: string): Promise<void> {
  await teacher.goto(new URL(`/studio/${worldId}?step=players`, teacher.url()).href);
  await button(teacher, pupil).click();
  await button(teacher, `Let past: ${place}`).click();
  await teacher.getByText("You let them past").waitFor();
}
