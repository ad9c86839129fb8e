import { compat, isTooNew, namesTooNew, partsOf } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = compat.css;
const outerTypes = partsOf(types);
const NEW_FUNCTIONS = namesTooNew([...outerTypes, ...outerTypes.flatMap(([, type]) => partsOf(type))]);

/** The tables' names for what is used, where one of the oldest browsers lacks it. */
export function tooNewInStyles(source: string): string[] {
  const css = source.replace(/\/\*.*?\*\/|"[^"\n]*"/gs, "");
  const found = new Set<string>();
  const check = (name: string, feature): unknown => isTooNew(feature) && found.add(name);

  for (const [, name] of css.matchAll(/@([\w-]+)/g)) check(`@${name}`, atRules[name]);
  for (const [, prelude] of css.matchAll(/([^{};]+)\{/g)) {
    for (const [, name] of prelude.matchAll(/:([\w-]+)/g)) check(`:${name}`, selectors[name]);
    for (const [, name] of prelude.matchAll(/\(([\w-]+)[:)]/g)) check(`@media (${name})`, atRules.media[name]);
  }
  for (const [, name, value] of css.matchAll(/([\w-]+)\s*:([^{};]+)[;}]/g)) {
    check(name, properties[name]);
    for (const [word] of value.matchAll(/[\w-]+/g)) {
      if (!found.has(name)) check(`${name}: ${word}`, properties[name]?.[word]);
    }
    for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) check(unit, types.length[unit]);
    for (const [, call, from] of value.matchAll(/([\w-]+)\(\s*(from\b)?/g)) {
      if (NEW_FUNCTIONS.has(call)) found.add(`${call}()`);
      if (from) check(`${call}(from)`, types.color[call]?.relative_syntax);
    }
  }
  return [...found];
}
