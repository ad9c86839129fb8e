import { CONFIG_FILE } from "@orrery/local";
import { filesOf } from "../new-game/template.ts";
import { deploymentFiles } from "./deployment-files.ts";

export interface Plan {
  /** What players see. */
  readonly title: string;
  readonly packageName: string;
  readonly game: string;
  /** Where npm gets Orrery. */
  readonly source: string;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const manifest = ({ packageName, source }: Plan): string =>
  json({
    name: packageName,
    private: true,
    type: "module",
    scripts: {
      start: "exec orrery up",
      dev: "exec orrery dev",
      check: "orrery check",
      test: "orrery test",
      typecheck: "orrery typecheck",
      // What Compose prints may be a backup.
      compose: "orrery sync >&2 && exec docker compose",
    },
    dependencies: { orrery: source },
    allowScripts: { "@bufbuild/buf": false },
  });

const config = ({ title }: Plan): string => `import type { Config } from "orrery/config";

export default {
  name: ${JSON.stringify(title)},
  colours: { accent: "#f2c14e", background: "#080c20" },
  // A square SVG or PNG. Without one, the icon is made from the name and the colours.
  // icon: "icon.svg",
  languages: ["en"],
  builtInGames: [],
} satisfies Config;
`;

const readme = ({ title, game }: Plan): string => `# ${title}

\`\`\`sh
npm install
npm run dev         # the workbench: every seat side by side, following each save
npm run check       # plays many matches, looking for faults and leaks
npm test            # the games' own tests
npm run typecheck
npm start           # the whole platform, at http://127.0.0.1:8080
npm run compose -- up --build --wait   # the same in Docker
\`\`\`

| Path | Holds |
|---|---|
| \`${CONFIG_FILE}\` | The name, colours, icon, languages and built-in games |
| \`proto/orrery/${game}\` | The game's contract: its moves, views and events |
| \`services/${game}\` | Its rules and their tests in \`src/rules\`, and its screen in \`client\` |
| \`seeds/${game}\` | Its content, if it has any |
| \`Dockerfile\`, \`docker-compose.yml\` | The image and the stack. \`deploying.md\` in the manual has Kubernetes too |

\`npx orrery new game <name>\` adds another game. Orrery's manual is in \`node_modules/orrery/docs\`: begin with
\`tutorial.md\`, and see \`projects.md\` for this folder.
`;

const IGNORED = ["node_modules", "dist", "/.orrery", "/.data", "/.env", "/orrery.env", "/identity.env", "*.backup"];

/** The text of each of a new project's files, by its path there. */
export function projectFiles(plan: Plan): Map<string, string> {
  return new Map([
    ["package.json", manifest(plan)],
    [CONFIG_FILE, config(plan)],
    ["tsconfig.json", json({ extends: "./.orrery/tsconfig.json" })],
    [".gitignore", `${IGNORED.join("\n")}\n`],
    [".npmrc", "omit-lockfile-registry-resolved=true\n"],
    ["README.md", readme(plan)],
    ...deploymentFiles(plan.packageName),
    ...filesOf(plan.game),
  ]);
}
