import Vips from "wasm-vips";

export const vips = await Vips({ dynamicLibraries: [] });

/** Red on the left and blue on the right, as a file of the format that `suffix` names. */
export function flag(width: number, height: number, suffix = ".png", fields: Record<string, string | number> = {}) {
  const half = (colour: number[]) => vips.Image.black(width / 2, height).add(colour);
  const image = half([255, 0, 0])
    .join(half([0, 0, 255]), "horizontal")
    .cast("uchar")
    .copy({ interpretation: "srgb" });
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === "number") image.setInt(name, value);
    else image.setString(name, value);
  }
  return Buffer.from(image.writeToBuffer(suffix));
}
