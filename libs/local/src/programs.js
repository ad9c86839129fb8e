// Plain JavaScript with no dependencies, because the set-up script uses it before Node 24 or any package is there.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { OPEN_TOOLS, toolsFolder } from "./places.js";

const HOMEBREW = ["/opt/homebrew", "/usr/local"];
export const BROWSERS_FOLDER = "browsers";
const withBrowsers = () => [join(toolsFolder(), BROWSERS_FOLDER, "bin")];
/** One without `major` cannot tell its version. */
const PROGRAMS = {
  // The gateway needs `shouldUpgradeCallback`.
  node: { names: ["node"], major: 24, minor: 9, folders: () => HOMEBREW.map((prefix) => `${prefix}/opt/node@24/bin`) },
  postgres: {
    names: ["postgres"],
    major: 15,
    folders: () => [
      ...subfolders("/usr/lib/postgresql", /^\d/),
      ...subfolders("/usr", /^pgsql-/),
      ...HOMEBREW.flatMap((prefix) => subfolders(`${prefix}/opt`, /^postgresql/)),
    ],
  },
  pgbouncer: { names: ["pgbouncer"], major: 1, minor: 18, folders: () => ["/usr/sbin"] },
  "nats-server": { names: ["nats-server"], major: 2, minor: 9, folders: () => ["/usr/sbin", "/usr/local/sbin"] },
  chromium: {
    // The headless shell has no browser window to draw, and opens a page for a third of the work.
    names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "Chromium", "Google Chrome"],
    major: 120,
    folders: () => ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS`),
  },
  firefox: { names: ["firefox-esr", "firefox"], major: 140, folders: withBrowsers },
  geckodriver: { names: ["geckodriver"], major: 0, minor: 36, folders: () => [] },
  webkit: { names: ["WebKitWebDriver"], folders: withBrowsers },
  xvfb: { names: ["Xvfb"], folders: withBrowsers },
  grpcurl: { names: ["grpcurl"], major: 1, folders: () => [] },
  promtool: { names: ["promtool"], major: 2, minor: 34, folders: () => [] },
  jq: { names: ["jq"], major: 1, folders: () => [] },
  python: { names: ["python3"], major: 3, minor: 9, folders: () => [] },
};

function subfolders(parent, pattern) {
  const names = existsSync(parent) ? readdirSync(parent).filter((name) => pattern.test(name)) : [];
  return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => join(parent, name, "bin"));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export const accountFor = (program) => (/^(postgres|pgbouncer)/.test(program) ? postgresAccount() : undefined);

/** The account that root lends to PostgreSQL. Anybody else runs it as themselves. */
export function postgresAccount() {
  if (process.getuid() !== 0) return undefined;
  for (const name of process.platform === "darwin" ? [process.env.SUDO_USER, "nobody"] : ["postgres", "nobody"]) {
    const [uid, gid] = ["-u", "-g"].map((flag) => Number(spawnSync("id", [flag, name ?? "root"]).stdout?.toString()));
    if (uid > 0) return { uid, gid };
  }
  return { uid: 65534, gid: 65534 };
}

export function onPath(name) {
  return pathFolders()
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

const pathFolders = () => (process.env.PATH ?? "").split(delimiter).filter(Boolean);

const numbersOf = (version) => (/(\d+)(?:\.(\d+))?/.exec(version) ?? []).slice(1).map((part) => Number(part ?? 0));

export function isNewEnough(program, version) {
  const [[major, minor], wanted] = [numbersOf(version), PROGRAMS[program]];
  return major > wanted.major || (major === wanted.major && minor >= (wanted.minor ?? 0));
}

/** The first copy that runs and is new enough. A name such as `postgres-18` asks for that major version alone. */
export function findProgram(name) {
  const [, program, major] = /^(.+?)(?:-(\d+))?$/.exec(name);
  const wanted = PROGRAMS[program];
  const installed = [toolsFolder(), OPEN_TOOLS].flatMap((tools) =>
    [program, name].map((own) => join(tools, own, "bin")),
  );
  const folders = [...pathFolders(), ...installed, ...wanted.folders()];
  const account = accountFor(program);
  for (const candidate of folders.flatMap((folder) => wanted.names.map((file) => join(folder, file)))) {
    if (!existsSync(candidate)) continue;
    if (wanted.major === undefined) return candidate;
    // PostgreSQL's other programs lie beside the real file, not beside a link to it.
    const path = program === "postgres" ? realpathSync(candidate) : candidate;
    if (program === "postgres" && !existsSync(join(dirname(path), "initdb"))) continue;
    const { status, stdout, stderr } = spawnSync(path, ["--version"], { encoding: "utf8", cwd: "/", ...account });
    // grpcurl gives its version on standard error.
    const version = status === 0 ? stdout || stderr : "";
    if (isNewEnough(program, version) && (major === undefined || numbersOf(version)[0] === Number(major))) return path;
  }
  return undefined;
}
