export { decodeText } from "@orrery/files";
export { Failure, resolveTyped } from "@orrery/local";
export { Argument, type Command, InvalidArgumentError, Option } from "commander";
export { type Cli, examples } from "./cli.ts";
export { encodingOption, fromFile, notesInWords, readImport, textRead } from "./import-file.ts";
export { wholeNumber } from "./numbers.ts";
export { type SimulationOptions, simulation, startCpuClock } from "./simulation.ts";
export { readBytes, readTextFile } from "./text-file.ts";
export { counted, listProblems, table } from "./wording.ts";
