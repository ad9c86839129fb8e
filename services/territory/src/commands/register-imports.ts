import { type Cli, encodingOption, examples, wholeNumber } from "@orrery/cli";
import { FINEST_RESOLUTION } from "../rules/limits.ts";
import { MAX_HEADER_ROWS, notationNamed, ROLES, rolesNamed } from "./column-names.ts";

const DRY_RUN = "read the file and report, with no running system";
const EFFECTS = "list what it would change for the players of a running world, and import nothing";

export function registerImports(cli: Cli): void {
  cli
    .group("import")
    .command("world <file>")
    .description("Make a Territory world from an area or a route in KML, KMZ, GPX or GeoJSON, or update it")
    .option(
      "--resolution <n>",
      "the H3 resolution; by default, one that gives an area 40 to 280 cells, and a route about 15 to 40",
      wholeNumber(0, FINEST_RESOLUTION),
    )
    .option("--name <name>", "by default, the name in the file, or the file's own")
    .option("--world <id>", "update this world, whatever its name")
    .option("--organiser <player>", "then hand it to this player, by id or username, to edit in the browser")
    .addOption(encodingOption())
    .option("--dry-run", DRY_RUN)
    .option("--effects", EFFECTS)
    .addHelpText("after", examples("import world walk.gpx", "import world town.geojson --resolution 9 --dry-run"))
    .action(async (file, options) => (await import("./import-world.ts")).importWorld(cli, file, options));
  cli
    .group("import")
    .command("quiz <file>")
    .description(
      "Add questions to a Territory world, from Moodle XML, GIFT, Aiken, CSV, xlsx, Kahoot or Open Trivia JSON",
    )
    .option("--world <id>", "by default, the world imported last, or else the next one")
    .option("--replace", "drop the world's other questions")
    .option("--columns <roles>", `what a sheet's columns hold, from the left: ${ROLES.join(", ")}`, rolesNamed)
    .option("--header-rows <n>", "with --columns, the rows above the first question", wholeNumber(0, MAX_HEADER_ROWS))
    .option(
      "--answers <notation>",
      "how they name a choice: text, letter, number (from 1) or index (from 0)",
      notationNamed,
    )
    .option("--select-all", "where a row has several right choices, a player must tick them all")
    .addOption(encodingOption())
    .option("--dry-run", DRY_RUN)
    .option("--effects", EFFECTS)
    .addHelpText(
      "after",
      examples(
        "import quiz questions.xlsx --dry-run",
        "import quiz questions.gift --world town --replace",
        "import quiz list.csv --columns question,answer,wrong,wrong --header-rows 0",
      ),
    )
    .action(async (file, options) => (await import("./import-quiz.ts")).importQuiz(cli, file, options));
}
