export { checkSize, type GivenFile, MAX_FILE_BYTES, textOf } from "./file.ts";
export { isObject, type JsonObject, parseJson } from "./json.ts";
export { nothingUsable, oneLine, type Skipped, UnusableFile } from "./report.ts";
export { decodeText } from "./text.ts";
