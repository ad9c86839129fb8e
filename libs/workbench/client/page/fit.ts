export const PHONE = { width: 360, height: 740 };
/** As in phones.css: what a phone's controls, its frame and the gap to the next take. */
const AROUND = { width: 28, height: 104 };
/** Smaller is too small to read, so the phones scroll instead. */
const LEAST_SCALE = 0.55;

/** The largest scale, up to life size, at which that many phones fit. */
export function scaleToFit(count: number, width: number, height: number): number {
  const scales = Array.from({ length: count }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    return Math.min((width / columns - AROUND.width) / PHONE.width, (height / rows - AROUND.height) / PHONE.height);
  });
  return Math.min(1, Math.max(LEAST_SCALE, ...scales));
}
