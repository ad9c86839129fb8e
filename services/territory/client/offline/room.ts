const PROBE = "orrery.territory.probe";
/** An attempt under way and its result. */
const NEEDED_CHARACTERS = 20_000;

/** Whether this device could store one more offline attempt. */
export function hasRoom(): boolean {
  try {
    localStorage.setItem(PROBE, " ".repeat(NEEDED_CHARACTERS));
    localStorage.removeItem(PROBE);
    return true;
  } catch {
    return false;
  }
}
