export { ENCODINGS, isEncoding } from "./encodings.ts";
export { checkSize, encodingOf, excerptOf, type GivenFile, MAX_FILE_BYTES, textOf } from "./file.ts";
export { binaryFormatOf, isKmz, isWorkbook } from "./formats.ts";
export { isObject, type JsonObject, looksLikeJson, parseJson } from "./json.ts";
export { gathered, type Note, unreadField } from "./notes.ts";
export { inLanguage, nothingUsable, oneLine, quoted, type Skipped, UnusableFile } from "./report.ts";
export { sampleOf } from "./sample.ts";
export { decodeText, folded, shifted } from "./text.ts";
