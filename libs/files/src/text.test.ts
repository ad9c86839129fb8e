import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "./text.ts";

const FRENCH = "Où est l'école ? À côté du château, près de la forêt. Ça dépend de l'été.";

test.for(["windows-1252", "macintosh", "cp850"])("French saved as %s keeps its accents", (encoding) => {
  expect(decodeText(iconv.encode(FRENCH, encoding))).toBe(FRENCH);
});

test.for(["Škoda", "„Größe“ in m² – 5 ‰", "¿Cuál? ¡Sí!", "São Tomé, informações"])("%s stays Windows-1252", (text) => {
  expect(decodeText(iconv.encode(text, "windows-1252"))).toBe(text);
});

test("a stray zero does not make a text UTF-16", () => {
  expect(decodeText(Buffer.from(`${FRENCH}\0\n`))).toBe(`${FRENCH}\n`);
});

test("UTF-8 with a legacy line pasted after it is read in both", () => {
  const bytes = Buffer.concat([Buffer.from("\ufeffl’été\n"), Buffer.from("déjà\r\n\x1a", "latin1")]);
  expect(decodeText(bytes)).toBe("l’été\ndéjà\n");
});

test.for([
  ["windows-1251", "Какая река самая длинная?"],
  ["gbk", "哪条河流最长？长江还是黄河"],
])("%s is refused rather than garbled", ([encoding, text]) => {
  expect(decodeText(iconv.encode(text, encoding))).toBeUndefined();
});
