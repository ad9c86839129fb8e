import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { readTextFile } from "./text-file.ts";

const folder = mkdtempSync(join(tmpdir(), "orrery-test-"));
vi.stubEnv("INIT_CWD", folder);
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes, maxBytes = 1024) {
  writeFileSync(join(folder, "quiz.txt"), bytes);
  return readTextFile("quiz.txt", maxBytes);
}

const TEXT = "Le cœur a ses raisons, 5 €\n“été”\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`)],
  ["UTF-8 with CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["UTF-16LE", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE", utf16(`\uFEFF${TEXT}`).swap16()],
  ["UTF-16LE with no mark", utf16(TEXT)],
  ["UTF-16BE with no mark", utf16(TEXT).swap16()],
  ["Windows-1252", Buffer.from("Le c\x9cur a ses raisons, 5 \x80\r\n\x93\xe9t\xe9\x94\r\n", "latin1")],
])("a file saved as %s reads the same", async (_, bytes) => {
  expect(await read(bytes)).toBe(TEXT);
});

test("a file may reach the limit but not pass it", async () => {
  expect(await read("x".repeat(1024))).toHaveLength(1024);
  await expect(read("x".repeat(1025))).rejects.toThrow("larger than the limit of 1 KiB");
});

test("what cannot be read is refused with the reason", async () => {
  await expect(readTextFile("absent.txt", 10)).rejects.toThrow(`${join(folder, "absent.txt")}: there is no such file`);
  await expect(readTextFile(".", 10)).rejects.toThrow("it is a folder");
  await expect(read(Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0]))).rejects.toThrow("not text");
  await expect(read(utf16("\uFEFFcut").subarray(0, -1))).rejects.toThrow("damaged");
});
