import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { flag, vips } from "./pictures.fixtures.ts";
import { shrinkPicture } from "./shrink.ts";

const colourAt = (data: Uint8Array, x: number, y: number) =>
  vips.Image.newFromBuffer(data)
    .getpoint(x, y)
    .map((level) => Math.round(level / 255));

test("a photograph is shrunk, turned upright and stripped of its metadata", async () => {
  const photo = flag(1600, 400, ".jpg", { orientation: 6, "exif-ifd0-Artist": "A private name" });
  expect(photo.includes("A private name")).toBe(true);
  const { data, width, height } = await shrinkPicture(photo);
  expect([width, height]).toEqual([320, 1280]);
  expect([colourAt(data, 9, 9), colourAt(data, 9, 1270)]).toEqual([
    [1, 0, 0],
    [0, 0, 1],
  ]);
  expect(Buffer.from(data).toString("latin1")).not.toMatch(/private|EXIF|XMP|ICCP/i);
});

test.each([".png", ".gif", ".webp", ".png[bitdepth=16]"])("a small %s keeps its size and colours", async (suffix) => {
  const { data, width, height } = await shrinkPicture(flag(40, 20, suffix));
  expect([width, height, colourAt(data, 2, 2)]).toEqual([40, 20, [1, 0, 0]]);
});

test.each([
  [2, 8],
  [4, 8],
  [4, 16],
])("what is transparent becomes white, with %i bands of %i bits", async (bands, bitdepth) => {
  const clear = vips.Image.black(8, 8, { bands }).copy({ interpretation: bands === 2 ? "b-w" : "srgb" });
  expect(colourAt((await shrinkPicture(clear.pngsaveBuffer({ bitdepth }))).data, 2, 2)).toEqual([1, 1, 1]);
});

test("a stored picture keeps its hash on another installation, unless something rides along", async () => {
  const stored = await shrinkPicture(flag(40, 20));
  expect((await shrinkPicture(stored.data)).hash).toBe(stored.hash);
  const { data } = await shrinkPicture(Buffer.concat([stored.data, Buffer.from("<script>")]));
  expect(Buffer.from(data).includes("<script>")).toBe(false);
});

const svg = (inside, size = 'width="40" height="20"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`;

test("a drawing of shapes becomes pixels", async () => {
  const { data, width } = await shrinkPicture(Buffer.from(svg('<path d="M0 0h20v20H0z" fill="red"/>')));
  expect([width, colourAt(data, 2, 2), colourAt(data, 38, 2)]).toEqual([40, [1, 0, 0], [1, 1, 1]]);
});

test("too many pixels are refused from the header alone", async () => {
  const png = flag(40, 20);
  png.writeUInt32BE(30_000, 16);
  png.writeUInt32BE(30_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  await expect(shrinkPicture(png)).rejects.toThrow("it is 30,000 × 30,000 pixels, and the limit is 65 million.");
});

test.each([
  ['<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>', "it is SVG"],
  [svg('<image href="other.png"/>'), "it is SVG with text, pictures"],
  [svg("<g><text>A label</text></g>"), "it is SVG with text"],
  [svg("", 'width="30000" height="30000"'), "30,000 × 30,000 pixels"],
  ["\0\0\0\x18ftypheic", "it is HEIC"],
  ["", "it is not a JPEG"],
  [flag(400, 400, ".jpg").subarray(0, 1500), "it is damaged"],
  [flag(400, 400).subarray(0, 400), "it is damaged"],
  [Buffer.alloc(21 * 2 ** 20), "it weighs more than 20 MiB"],
])("what is no picture is refused with the cause: %#", async (contents, cause) => {
  await expect(shrinkPicture(Buffer.from(contents))).rejects.toThrow(cause);
});
