export { decodeText } from "@orrery/files";
export { Failure } from "@orrery/local";
export { Argument, type Command, InvalidArgumentError, Option } from "commander";
export { type Cli, examples } from "./cli.ts";
export { wholeNumber } from "./numbers.ts";
export { fromFile, readBytes, readTextFile } from "./text-file.ts";
export { counted, table } from "./wording.ts";
