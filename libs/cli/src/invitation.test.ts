import jsQR from "jsqr";
import { expect, test } from "vitest";
import { invitation } from "./invitation.ts";

const SCALE = 4;

test("the printed QR code scans to the address, light on a dark terminal", () => {
  const url = "http://192.168.1.20:8080";
  const printed = invitation(url, ["http://10.0.0.7:8080"]);
  const rows = printed
    .split("\n")
    .filter((row) => row.includes("█"))
    .map((row) => [...row.trim()]);
  const [width, height] = [rows[0].length * SCALE, rows.length * 2 * SCALE];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => {
    const [x, y] = [(at >> 2) % width, (at >> 2) / width].map((place) => Math.floor(place / SCALE));
    return (y % 2 ? "█▄" : "█▀").includes(rows[y >> 1][x]) ? 255 : 0;
  });
  expect(jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data).toBe(url);
  expect(printed).toContain("http://10.0.0.7:8080");
});
