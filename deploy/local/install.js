import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { OPEN_TOOLS, toolsFolder } from "../../libs/local/src/places.js";
import { accountFor, BROWSERS_FOLDER, findProgram, onPath } from "../../libs/local/src/programs.js";
import { unpackDebian } from "./debian.js";
import { run, SetupError, say } from "./shell.js";

const POSTGRES_SITE = "https://www.postgresql.org/download";
/** They share most of their libraries, and so one folder. */
const BROWSERS = {
  folder: BROWSERS_FOLDER,
  debian: ["firefox-esr", "webkit2gtk-driver", "libwebkit2gtk-4.1-0", "xvfb", "x11-xkb-utils", "fonts-dejavu-core"],
};
const PACKAGES = {
  node: {
    title: "Node 24.9 or later",
    conda: "nodejs>=24.9,<25",
    brew: ["node@24"],
    site: "https://nodejs.org, or micromamba, with which Orrery installs it",
  },
  postgres: {
    title: "PostgreSQL 15 or later",
    conda: "postgresql=17",
    debian: ["postgresql"],
    brew: ["postgresql@17"],
    site: `${POSTGRES_SITE}, or set DATABASE_URL`,
  },
  "postgres-15": { title: "PostgreSQL 15", conda: "postgresql=15", brew: ["postgresql@15"], site: POSTGRES_SITE },
  "postgres-18": { title: "PostgreSQL 18", conda: "postgresql=18", brew: ["postgresql@18"], site: POSTGRES_SITE },
  pgbouncer: { title: "PgBouncer", debian: ["pgbouncer"], brew: ["pgbouncer"], site: "https://www.pgbouncer.org" },
  "nats-server": {
    title: "nats-server 2.9 or later",
    debian: ["nats-server"],
    brew: ["nats-server"],
    site: "https://nats.io/download, or set NATS_URL",
  },
  chromium: {
    title: "Chromium",
    debian: ["chromium-headless-shell", "chromium-common", "fonts-dejavu-core"],
    brew: ["--cask", "google-chrome"],
    site: "https://www.google.com/chrome, or set CHROMIUM",
  },
  firefox: { ...BROWSERS, title: "Firefox 140 or later", site: "https://www.firefox.com" },
  geckodriver: {
    title: "geckodriver",
    conda: "geckodriver",
    site: "https://github.com/mozilla/geckodriver, or micromamba, with which Orrery installs it",
  },
  webkit: { ...BROWSERS, title: "WebKitWebDriver", site: "https://webkitgtk.org, which is for Linux alone" },
  xvfb: { ...BROWSERS, title: "Xvfb", site: "https://www.x.org" },
  grpcurl: { title: "grpcurl", conda: "grpcurl", brew: ["grpcurl"], site: "https://github.com/fullstorydev/grpcurl" },
  promtool: {
    title: "promtool",
    debian: ["prometheus"],
    brew: ["prometheus"],
    site: "https://prometheus.io/download",
  },
  jq: { title: "jq", conda: "jq", brew: ["jq"], site: "https://jqlang.org/download" },
  python: { title: "Python 3.9 or later", conda: "python=3", brew: ["python"], site: "https://www.python.org" },
};

const isUbuntu = () => fs.existsSync("/etc/os-release") && /ubuntu/i.test(fs.readFileSync("/etc/os-release", "utf8"));

function fromConda(conda, name, files) {
  run(conda, ["create", "--yes", "--quiet", "--prefix", files, "--override-channels", "-c", "conda-forge", name]);
  return join(files, "bin");
}

/** Ubuntu packages Chromium only as a snap, so it comes from the makers of the library that drives it. */
function fromPlaywright(files) {
  const env = { PLAYWRIGHT_BROWSERS_PATH: files };
  run("playwright-core", ["install", "--no-shell", "chromium"], env);
  const path = run("node", ["-p", "require('playwright-core').chromium.executablePath()"], env).trim();
  fs.symlinkSync(path, join(dirname(path), "chromium"));
  return dirname(path);
}

/** The ways that this machine offers, best first. Each fills `files` and gives the folder of its programs. */
function sourcesOf(program) {
  const { conda, debian, brew } = PACKAGES[program];
  const condaProgram = ["micromamba", "mamba", "conda"].find(onPath);
  const isSnap = program === "chromium" && isUbuntu();
  const hasBrew = brew && onPath("brew") && process.getuid() !== 0;
  return [
    hasBrew &&
      process.platform === "darwin" && { name: "Homebrew", fill: () => void run("brew", ["install", ...brew]) },
    conda && condaProgram && { name: "conda-forge", fill: (files) => fromConda(condaProgram, conda, files) },
    isSnap && { name: "Playwright", fill: fromPlaywright },
    debian && !isSnap && onPath("apt-get") && { name: "apt", fill: (files) => unpackDebian(debian, files) },
  ].filter(Boolean);
}

function homeOf(program) {
  const tools = toolsFolder();
  const umask = process.umask(0o022);
  try {
    fs.mkdirSync(tools, { recursive: true });
    fs.accessSync(tools, fs.constants.W_OK);
  } catch ({ message }) {
    const { title } = PACKAGES[program];
    throw new SetupError(`Cannot install ${title} into ${tools} (${message}). Set ORRERY_TOOLS to a folder of yours.`);
  } finally {
    process.umask(umask);
  }
  const account = accountFor(program);
  const isShutOut = account && spawnSync("/bin/sh", ["-c", 'cd "$0"', tools], { cwd: "/", ...account }).status !== 0;
  return join(isShutOut ? OPEN_TOOLS : tools, PACKAGES[program].folder ?? program);
}

function install(program) {
  const home = homeOf(program);
  for (const { name, fill } of sourcesOf(program)) {
    say(
      `${PACKAGES[program].title} is missing. Installing it from ${name}${name === "Homebrew" ? "" : ` into ${home}`}.`,
    );
    // The account that root lends to PostgreSQL must be able to read it.
    const umask = process.umask(0o022);
    try {
      fs.rmSync(home, { recursive: true, force: true });
      fs.mkdirSync(home, { recursive: true });
      const programs = fill(join(home, "files"));
      // The link comes last, so an interrupted installation is never found.
      if (programs) fs.symlinkSync(relative(home, programs), join(home, "bin"));
    } catch (error) {
      say(error.message);
    } finally {
      process.umask(umask);
    }
    const path = findProgram(program);
    if (path) return path;
  }
  return undefined;
}

/** Finds or installs each program, and gives their paths. One message names all that could not be had. */
export function ensurePrograms(programs) {
  const paths = programs.map((program) => findProgram(program) ?? install(program));
  const missing = programs.filter((_, index) => !paths[index]).map((program) => PACKAGES[program]);
  if (missing.length === 0) return paths;
  const list = missing.map(({ title, site }) => `  ${title}: ${site}`).join("\n");
  throw new SetupError(`Orrery could not install what it needs. Install this, then run the command again:\n${list}`);
}
