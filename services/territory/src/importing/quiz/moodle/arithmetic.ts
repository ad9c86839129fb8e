import { quoted } from "@orrery/files";
import { say } from "../phrases.ts";
import { LeftOut } from "./left-out.ts";

const MAX_FORMULA_LENGTH = 500;
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z]\w*|\*\*|\S/g;

const SAME_IN_PHP = "abs acos asin atan atan2 ceil cos cosh exp floor log10 max min pow sin sinh sqrt tan tanh";
const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ...SAME_IN_PHP.split(" ").map((name) => [name, Math[name as "max"]] as const),
  ["pi", () => Math.PI],
  ["log", (value = Number.NaN, base = Math.E) => Math.log(value) / Math.log(base)],
  ["fmod", (value = Number.NaN, by = Number.NaN) => value % by],
  ["deg2rad", (degrees = Number.NaN) => (degrees * Math.PI) / 180],
  ["rad2deg", (radians = Number.NaN) => (radians * 180) / Math.PI],
  // Halves go away from zero.
  [
    "round",
    (value = Number.NaN, places = 0) =>
      (Math.sign(value) * Math.round(Number((Math.abs(value) * 10 ** places).toPrecision(15)))) / 10 ** places,
  ],
]);

/** The value of a formula of numbers, + − × ÷, powers and the usual functions, as PHP would find it. Nothing is run. */
export function evaluated(formula: string): number {
  const unclear = (): never => {
    throw new LeftOut(say.otherFormula(quoted(formula)));
  };
  const tokens: string[] = (formula.length <= MAX_FORMULA_LENGTH && formula.toLowerCase().match(TOKEN)) || unclear();
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  const closed = <Value>(value: Value): Value => (takes(")") ? value : unclear());

  function atom(): number {
    if (takes("(")) return closed(sum());
    const token = tokens.shift() ?? "";
    if (/^\.?\d/.test(token)) return Number(token);
    const apply = FUNCTIONS.get(token);
    if (!apply || !takes("(")) return unclear();
    const values = tokens[0] === ")" ? [] : [sum()];
    while (takes(",")) values.push(sum());
    return apply(...closed(values));
  }
  function signed(): number {
    if (takes("-")) return -signed();
    if (takes("+")) return signed();
    const base = atom();
    return takes("**") ? base ** signed() : base;
  }
  function product(): number {
    let value = signed();
    while (tokens[0] === "*" || tokens[0] === "/") value = tokens.shift() === "*" ? value * signed() : value / signed();
    return value;
  }
  function sum(): number {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-")
      value = tokens.shift() === "+" ? value + product() : value - product();
    return value;
  }

  const value = sum();
  return tokens.length === 0 && Number.isFinite(value) ? Number(value.toPrecision(14)) : unclear();
}
