import { type Cli, examples, Failure } from "@orrery/cli";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { combine, ELEMENTS, elementNamed, NOTHING, nameOf } from "../shared/index.ts";

export function registerCombine(cli: Cli): void {
  cli
    .group("rules")
    .command("combine <element...>")
    .description("Say what elements become when they are laid on one cell")
    .addHelpText("after", examples("rules combine fire water", "rules combine Fire Fire Frost --json"))
    .action((names: string[]) => {
      const element = combine(names.map(parseElement));
      const result = element === NOTHING ? null : nameOf(element);
      cli.print({ result }, result ?? "Nothing: they cancel.");
    });
}

/** Whoever already knows the secret can feed a result back in. The list does not give it away. */
function parseElement(name: string): Element {
  const isSecret = name.trim().toLowerCase() === nameOf(Element.VOID).toLowerCase();
  const element = isSecret ? Element.VOID : elementNamed(name);
  if (element) return element;
  throw new Failure(`${JSON.stringify(name)} is not an element. The elements are ${ELEMENTS.map(nameOf).join(", ")}.`);
}
