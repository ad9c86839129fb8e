import { parseSync, Visitor } from "vite";
import { compat, isTooNew, namesTooNew, partsOf } from "./support.ts";

const { api } = compat;
const { builtins } = compat.javascript;
const INSTANCES = { navigator: api.Navigator, document: api.Document, window: api.Window, crypto: api.Crypto };
/** Of the browser's many interfaces only the everyday ones, since libraries use the same names as the rest. */
const OWNERS = [api.Element, api.HTMLElement, api.HTMLDialogElement, api.Document, api.Blob, api.Response];
const NEW_METHODS = namesTooNew([...OWNERS, ...Object.values(builtins)].flatMap(partsOf));

/** `Object.keys(…)` and its like take an argument, and give an array. */
function makesIterator({ callee, arguments: given }): boolean {
  const name = callee?.property?.name;
  return name === "matchAll" || (["keys", "values", "entries"].includes(name) && given.length === 0);
}

/**
 * The built-ins that each script uses, and one of the oldest browsers lacks. There are no types here, so a method
 * counts when no old built-in has its name, and none of these scripts defines it.
 */
export function tooNewInScripts(sources: Record<string, string>): Record<string, string[]> {
  const ownNames = new Set<string>();
  const own = ({ key }): unknown => ownNames.add(key.name);
  const uses = Object.entries(sources).map(([file, source]) => {
    const [found, methods] = [new Set<string>(), new Set<string>()];
    const check = (name: string, feature): unknown => isTooNew(feature) && found.add(name);
    const globals = new Map();
    const declared = new Set<string>();
    const declare = ({ id, local }): unknown => declared.add((id ?? local)?.name);
    new Visitor({
      ImportSpecifier: declare,
      ClassDeclaration: declare,
      FunctionDeclaration: declare,
      VariableDeclarator: declare,
      Property: own,
      MethodDefinition: own,
      TSMethodSignature: own,
      TSPropertySignature: own,
      MemberExpression({ object, property: { name }, computed }) {
        if (computed) return;
        const owner = INSTANCES[object.name] ?? builtins[object.name] ?? api[object.name];
        check(`${object.name}.${name}`, owner?.[`${name}_static`] ?? owner?.[name]);
        if (makesIterator(object)) check(`Iterator.${name}`, builtins.Iterator[name]);
      },
      NewExpression: ({ callee: { name } }) => globals.set(name, builtins[name] ?? api[name]),
      CallExpression({ callee }) {
        globals.set(callee.name, api[callee.name] ?? api.Window[callee.name]);
        if (NEW_METHODS.has(callee.property?.name)) methods.add(callee.property.name);
      },
    }).visit(parseSync(file, source).program);
    for (const [name, feature] of globals) if (!declared.has(name)) check(name, feature);
    return { file, found, methods };
  });
  return Object.fromEntries(
    uses.map(({ file, found, methods }) => {
      const named = new Set(Array.from(found, (name) => name.split(".").at(-1)));
      return [file, [...found, ...Array.from(methods.difference(ownNames).difference(named), (name) => `.${name}()`)]];
    }),
  );
}
