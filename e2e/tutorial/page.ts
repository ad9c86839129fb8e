import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { expect } from "vitest";

/** The tutorial's blocks of code, for a game of this name. */
export function readTutorial(game = "bluff") {
  const page = readFileSync(join(CHECKOUT, "docs/tutorial.md"), "utf8").replaceAll("bluff", game);
  const blocks = Array.from(page.matchAll(/^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$/gms), ([, kind, file, text]) => ({
    kind,
    file,
    text,
  }));
  const ofKind = (wanted) => blocks.filter(({ kind }) => kind === wanted);
  return {
    page,
    commands: ofKind("sh").flatMap(({ text }) => text.trim().split("\n")),
    files: blocks.filter(({ kind, file }) => file && kind !== "diff"),
    edits: ofKind("diff"),
    outputs: ofKind("text").map(({ text }) => text.trim()),
  };
}

/** Gives the function that undoes it. */
export function applyEdit(root: string, { file, text }) {
  const side = (left: string): string =>
    text
      .split("\n")
      .flatMap((line) => (line && line[0] !== left ? [line.slice(1)] : []))
      .join("\n");
  const before = readFileSync(join(root, file), "utf8");
  expect(before).toContain(side("+"));
  writeFileSync(join(root, file), before.replace(side("+"), side("-")));
  return () => writeFileSync(join(root, file), before);
}

export function replaceFiles(root: string, files): void {
  for (const { file, text } of files) {
    expect(readFileSync(join(root, file), "utf8"), `${file} is there to replace`).not.toBe(text);
    writeFileSync(join(root, file), text);
  }
}
