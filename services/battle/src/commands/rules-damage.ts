import { type Cli, examples, Failure, InvalidArgumentError, Option, wholeNumber } from "@orrery/cli";
import { Attribute, Position, Star } from "@orrery/protocol/battle/v1/cards";
import {
  ATTRIBUTES,
  attributeName,
  explainHit,
  hitOn,
  parseAttribute,
  parseStar,
  percentOf,
  STARS,
  starName,
} from "../shared/stars/index.ts";

const MAX_ATTACK = 1_000_000_000;

interface Options {
  readonly attack: number;
  readonly attribute: Attribute;
  readonly star: Star;
  readonly vsStar?: Star;
  readonly vsAttribute?: Attribute;
}

function star(word: string): Star {
  const found = parseStar(word);
  if (found) return found;
  throw new InvalidArgumentError(
    `The stars are ${STARS.map((known) => `${starName(known, "classic")} (${starName(known, "element")})`).join(", ")}.`,
  );
}

function attribute(word: string): Attribute {
  const found = parseAttribute(word);
  if (found) return found;
  throw new InvalidArgumentError(`The attributes are ${ATTRIBUTES.map((known) => attributeName(known)).join(", ")}.`);
}

export function registerRulesDamage(cli: Cli): void {
  cli
    .group("rules")
    .command("damage")
    .description("Work out the damage of one attack in Card Battle")
    .requiredOption("--attack <number>", "the attacker's attack", wholeNumber(0, MAX_ATTACK))
    .requiredOption("--attribute <attribute>", "the attacker's attribute", attribute)
    .requiredOption("--star <star>", "the attacker's star, by its Classic or Element name", star)
    .addOption(
      new Option("--vs-star <star>", "the star of a defender in attack position")
        .argParser(star)
        .conflicts("vsAttribute"),
    )
    .option("--vs-attribute <attribute>", "the attribute of a defender in defence position", attribute)
    .addHelpText("after", examples("rules damage --attack 100 --attribute LIGHT --star Sun --vs-star Moon"))
    .action(({ vsStar, vsAttribute, ...attacker }: Options) => {
      if (!vsStar && !vsAttribute) throw new Failure("Name the defender with --vs-star or --vs-attribute.");
      const position = vsStar ? Position.ATTACK : Position.DEFENCE;
      const hit = hitOn(attacker, {
        position,
        star: vsStar ?? Star.UNSPECIFIED,
        attribute: vsAttribute ?? Attribute.UNSPECIFIED,
      });
      const { sum, reasons } = explainHit(hit, "classic", "en");
      cli.print(
        { damage: hit.damage, matchupPercent: percentOf(hit.matchup), stab: hit.stab },
        [sum, ...reasons].join("\n"),
      );
    });
}
