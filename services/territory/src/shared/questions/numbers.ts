import type { NumberAnswer } from "@orrery/protocol/territory/v1/content";
import { plainForm } from "./spelling.ts";

const NUMBER = /^([+-]?) ?([\d .,']+?)(?: ?(?:e|[x×*·] ?10 ?\^) ?([+-]?\d{1,3}))?$/i;
/** Thousands are parted by one sign throughout, which is not the decimal one. */
const GROUPED = /^([1-9]\d{0,2}([ .,'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const UNGROUPED = /^(\d*)(?:[.,](\d*(?: \d{1,3})*))?$/;

/** A phone changes capitals by itself, but milli is not mega, nor pico peta. */
function endsWithUnit(text: string, unit: string): boolean {
  const ending = text.slice(-unit.length);
  const hasPrefix = /^[mMpP](?:[A-ZΩ]|[gms]\b)/.test(unit);
  return ending.toLowerCase() === unit.toLowerCase() && (!hasPrefix || ending[0] === unit[0]);
}

function withoutUnit(text: string, units: readonly string[]): string {
  for (const unit of units.map(plainForm).flatMap((each) => [each, each.replaceAll("^", "")])) {
    if (unit && endsWithUnit(text, unit)) return text.slice(0, -unit.length).trim();
    if (unit && text.startsWith(unit)) return text.slice(unit.length).trim();
  }
  return text;
}

/**
 * What a typed number can mean, the likeliest first: nothing, one value, or two for `1,500`. That is one and a half in
 * French, and may be either in English, since a phone's keypad follows its country and not the page.
 */
export function readNumber(typed: string, language = "", units: readonly string[] = []): number[] {
  const plain = plainForm(typed)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace("٫", ".");
  const [, sign, digits = "", exponent = "0"] = NUMBER.exec(withoutUnit(plain, units)) ?? [];
  if (!/\d/.test(digits)) return [];
  const numberOf = (whole = "", decimals = ""): number =>
    Number(`${sign}0${whole.replace(/\D/g, "")}.${decimals.replace(/\D/g, "")}0e${exponent}`);
  const [ungrouped, grouped] = [UNGROUPED.exec(digits), GROUPED.exec(digits)];
  const isGrouped = grouped && (!ungrouped || (grouped[2] === "," && language !== "fr"));
  const values = [
    isGrouped ? numberOf(grouped[1], grouped[3]) : [],
    ungrouped ? numberOf(ungrouped[1], ungrouped[2]) : [],
  ];
  return values.flat().filter(Number.isFinite);
}

/** In binary, 3.15 − 3.14 is a little more than 0.01. */
export function isWithin(given: number, { value, tolerance }: Pick<NumberAnswer, "value" | "tolerance">): boolean {
  const rounding = tolerance > 0 ? 4 * Number.EPSILON * Math.max(Math.abs(given), Math.abs(value)) : 0;
  return Math.abs(given - value) <= tolerance + rounding;
}

/** With no sign between thousands, so that it reads back as itself. */
export function writeNumber(value: number, language = ""): string {
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  return language === "fr" ? text.replace(".", ",") : text;
}
