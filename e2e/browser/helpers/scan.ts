import jsQR from "jsqr";

/** Reads the code from the screen's own pixels, as a camera would. */
export async function scan(page) {
  const picture = (await page.locator(".qr-code").screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { width, height, pixels: context.getImageData(0, 0, width, height).data.join() };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data;
}
