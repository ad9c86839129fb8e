import { RefusalError } from "@orrery/protocol";
import { textProblem } from "@orrery/rules";

const MAX_NAME_CHARACTERS = 32;
const MAX_DEVICE_CHARACTERS = 80;
const USERNAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{2,31}$/u;
const MIN_PASSWORD_CHARACTERS = 8;
const MAX_PASSWORD_CHARACTERS = 256;
const MAX_SETTINGS = 64;
const MAX_SETTING_LENGTH = 1000;
const SETTING_NAME = /^[a-zA-Z][\w.-]{0,63}$/;

export function checkedName(typed: string): string {
  const name = typed.trim();
  const problem = textProblem(name, MAX_NAME_CHARACTERS);
  if (problem) throw new RefusalError("invalid_name", `The name ${problem}.`);
  return name;
}

export function checkedDevice(typed: string): string {
  const device = typed.trim();
  const problem = device && textProblem(device, MAX_DEVICE_CHARACTERS);
  if (problem) throw new RefusalError("invalid_device", `The device's name ${problem}.`);
  return device;
}

export function checkedUsername(typed: string): string {
  const username = typed.trim().normalize("NFKC");
  if (USERNAME.test(username)) return username;
  throw new RefusalError(
    "invalid_username",
    "A username has 3 to 32 letters, digits, dots, hyphens or underscores, and starts with a letter or a digit.",
  );
}

/** Phones capitalise the first letter and add a space after a word, and neither may lock a player out. */
export function usernameKey(typed: string): string {
  return typed.trim().normalize("NFKC").toLowerCase();
}

export function checkedPassword(password: string): string {
  const { length } = [...password];
  if (length >= MIN_PASSWORD_CHARACTERS && length <= MAX_PASSWORD_CHARACTERS) return password;
  throw new RefusalError(
    "invalid_password",
    `A password has ${MIN_PASSWORD_CHARACTERS} to ${MAX_PASSWORD_CHARACTERS} characters.`,
  );
}

export function mergedSettings(
  stored: Record<string, string>,
  changes: Record<string, string>,
): Record<string, string> {
  const invalid = (message: string): RefusalError => new RefusalError("invalid_settings", message);
  for (const [name, value] of Object.entries(changes)) {
    if (!SETTING_NAME.test(name)) throw invalid("A setting's name is a letter, then up to 63 letters, digits or . _ -");
    if (value.length > MAX_SETTING_LENGTH) throw invalid(`${name} is longer than ${MAX_SETTING_LENGTH} characters.`);
  }
  const merged = Object.entries({ ...stored, ...changes }).filter(([, value]) => value !== "");
  if (merged.length > MAX_SETTINGS) throw invalid(`A player can have at most ${MAX_SETTINGS} settings.`);
  return Object.fromEntries(merged);
}
