import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { type DescMethod, type FileRegistry, fromJson, type JsonValue, toJson } from "@bufbuild/protobuf";
import { encodeFileSet, parseDescriptors } from "@orrery/protocol/descriptors";

export const RECORDINGS = join(import.meta.dirname, "recordings");

export interface Call {
  /** A `view` reads the backup's state, a `repeat` sends an earlier command again, and `play` goes on from there. */
  readonly part: "view" | "repeat" | "play";
  readonly method: string;
  readonly player: string;
  readonly atMs: number;
  readonly request: JsonValue;
  readonly commandId?: string;
  /** Paths such as `arena.turn`, for an answer whose other fields follow from `seeds/` or from chance. */
  readonly only?: readonly string[];
  readonly answer?: JsonValue;
}

/** A backup, and what a client of its version was told. */
export interface Recording {
  readonly contracts: FileRegistry;
  readonly tokens: Record<string, string>;
  readonly calls: Call[];
}

export const backupOf = (version: string): string => join(RECORDINGS, version, "orrery.backup");

export function readRecording(version: string): Recording {
  const read = (name: string): Buffer => readFileSync(join(RECORDINGS, version, name));
  const lines = read("calls.jsonl").toString().trim().split("\n");
  return {
    contracts: parseDescriptors(gunzipSync(read("contracts.binpb.gz"))),
    tokens: JSON.parse(read("tokens.json").toString()),
    calls: lines.map((line) => JSON.parse(line)),
  };
}

export function writeRecording(version: string, backup: Buffer, { contracts, tokens, calls }: Recording): void {
  const write = (name: string, content: string | Buffer) => writeFileSync(join(RECORDINGS, version, name), content);
  mkdirSync(join(RECORDINGS, version), { recursive: true });
  writeFileSync(backupOf(version), backup);
  write("contracts.binpb.gz", gzipSync(encodeFileSet([...contracts.files])));
  write("tokens.json", `${JSON.stringify(tokens, null, 2)}\n`);
  write("calls.jsonl", calls.map((call) => `${JSON.stringify(call)}\n`).join(""));
}

export function describeMethod(contracts: FileRegistry, path: string): DescMethod {
  const [service, method] = path.split("/");
  return contracts.getService(service)!.methods.find(({ name }) => name === method)!;
}

/** The answer as the recording's contracts read it: a later field is unseen, and any other change shows. */
export async function answerTo(call: Call, { contracts, tokens }: Recording, url: string): Promise<JsonValue> {
  const response = await fetch(`${url}/api/${call.method}`, {
    method: "POST",
    headers: { authorization: `Bearer ${tokens[call.player]}`, "idempotency-key": call.commandId ?? "" },
    body: JSON.stringify(call.request),
  });
  const json = await response.json();
  if (!response.ok) return { refusal: json.code };
  const { output } = describeMethod(contracts, call.method);
  const known = toJson(output, fromJson(output, json, { ignoreUnknownFields: true }));
  const at = (path: string) => path.split(".").reduce((value, key) => value?.[key], known) ?? null;
  return call.only ? Object.fromEntries(call.only.map((path) => [path, at(path)])) : known;
}
