import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT, findProgram } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { followTutorial } from "../tutorial/follow.ts";
import { userIn } from "./user.ts";

const hasServers = Boolean(findProgram("postgres") && findProgram("nats-server"));
const scratch = scratchFolder();
afterAll(() => scratch.remove());

test.runIf(hasServers)(
  "the tutorial can be followed in a project that gets Orrery from a git URL",
  async () => {
    const user = userIn(scratch.path);
    // A repository of its own, so that what is tested is the working tree and not its last commit.
    const repository = join(scratch.path, "orrery.git");
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgSign=false"];
    const git = (...args) => user.type(CHECKOUT, ["git", `--git-dir=${repository}`, "--work-tree=.", ...args]);
    await user.type(scratch.path, ["git", "init", "--quiet", "--bare", repository]);
    await git("add", "--all");
    await git(...author, "commit", "--quiet", "--message", "Orrery");

    const [project, url] = [join(scratch.path, "bluff"), `git+${pathToFileURL(repository)}`];
    await user.type(CHECKOUT, ["npm", "run", "-s", "orrery", "--", "create", project, "--from", url]);
    expect(JSON.parse(readFileSync(join(project, "package.json"), "utf8")).dependencies).toEqual({ orrery: url });
    await followTutorial(user, project);
  },
  1_200_000,
);
