import jsQR from "jsqr";

/** A code at arm's length is still sharp at this size, and an old phone reads it several times a second. */
const MAX_SIDE_PX = 720;

const canvas = document.createElement("canvas");

/** The text of the QR code in a camera's present frame. Safari has no reader of its own. */
export default function readQr(video: HTMLVideoElement): string | undefined {
  const { videoWidth, videoHeight } = video;
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || videoWidth === 0) return undefined;
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(videoWidth, videoHeight));
  const [width, height] = [Math.round(videoWidth * scale), Math.round(videoHeight * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.drawImage(video, 0, 0, width, height);
  return jsQR(pen.getImageData(0, 0, width, height).data, width, height, { inversionAttempts: "dontInvert" })?.data;
}
