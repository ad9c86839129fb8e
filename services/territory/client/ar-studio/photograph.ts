const WIDTH = 960;
const HEIGHT = 1280;

/** Paints what the frame shows, its video and each picture over it, into a file that exists only in this page. */
export async function photograph(frame: HTMLElement, video: HTMLVideoElement, isMirrored: boolean): Promise<File> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const cover = Math.max(WIDTH / video.videoWidth, HEIGHT / video.videoHeight);
  const [width, height] = [video.videoWidth * cover, video.videoHeight * cover];
  if (isMirrored) pen.setTransform(-1, 0, 0, 1, WIDTH, 0);
  pen.drawImage(video, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  pen.resetTransform();

  Object.assign(pen, { strokeStyle: "#e6bd62", lineWidth: 6 });
  pen.strokeRect(24, 24, WIDTH - 48, HEIGHT - 48);
  Object.assign(pen, { shadowColor: "#fbe7a9", shadowBlur: 40 });
  const bounds = frame.getBoundingClientRect();
  const scale = WIDTH / bounds.width;
  for (const image of frame.querySelectorAll("img")) {
    if (image.naturalWidth === 0) continue;
    const box = image.getBoundingClientRect();
    pen.drawImage(image, (box.x - bounds.x) * scale, (box.y - bounds.y) * scale, box.width * scale, box.height * scale);
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
  if (!blob) throw new Error("The browser could not encode the picture");
  return new File([blob], "orrery-selfie.jpg", { type: blob.type });
}
