import { type ESTree, parseSync } from "vite";

/** The first line after which the text can no longer become JSON. The parser does not always say. */
function brokenLine(text: string): number | undefined {
  const lines = text.split("\n");
  const isBroken = (start: string): boolean => {
    try {
      JSON.parse(start);
      return false;
    } catch (error) {
      return !new RegExp(`end of JSON input|position ${start.length}\\b`).test((error as Error).message);
    }
  };
  let [sound, broken] = [0, lines.length];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (isBroken(lines.slice(0, middle).join("\n"))) broken = middle;
    else sound = middle;
  }
  return broken;
}

function childOf(node: ESTree.Node, key: string): ESTree.Node | null | undefined {
  if (node.type === "ArrayExpression") return node.elements[Number(key)];
  const fields = node.type === "ObjectExpression" ? (node.properties as ESTree.ObjectProperty[]) : [];
  return fields.find((field) => "value" in field.key && field.key.value === key)?.value;
}

/** The line of a seed file that `readSeed` complains of. For a missing field, that of its object. */
export function seedLine(text: string, complaint: string): number | undefined {
  if (/(in|valid|of|after) JSON/.test(complaint)) return brokenLine(text);
  const path = /→ at (.*)/.exec(complaint)?.[1]?.match(/[^.[\]"]+/g) ?? [];
  const [statement] = parseSync("seed.js", `(${text})`, { preserveParens: false }).program.body;
  if (statement?.type !== "ExpressionStatement") return undefined;
  const { start } = path.reduce<ESTree.Node>((node, key) => childOf(node, key) ?? node, statement.expression);
  return text.slice(0, start).split("\n").length;
}
