// What a project's Dockerfile runs: `image.js build`, then `image.js finish`. Those files outlive a release, so this
// one keeps its place and its arguments.
import { Failure } from "../dist/libs/local/src/failure.js";

await import(`../dist/libs/cli/src/image/${process.argv[2]}.js`).catch((error) => {
  if (!(error instanceof Failure)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
});
