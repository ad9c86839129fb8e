import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { ENCODINGS, isEncoding } from "./encodings.ts";
import { textOf } from "./file.ts";
import { sampleOf } from "./sample.ts";

const FRENCH = "Où est l'école ?;À côté du château;Près de la forêt;Ça dépend de l'été;A";
const POLISH = "Która rzeka płynie przez Kraków?;Wisła;Odra;Łyna i Ślęza;A";
const RUSSIAN = "Какая столица Франции?;Париж;Лион;Ницца;A";
const sheet = (row) => `Question;A;B;C;Correct\n${row}\n`;
const read = (bytes, encoding) => textOf({ name: "", bytes, encoding }, "");

test.for([
  ["Windows-1252", FRENCH],
  ["MacRoman", FRENCH],
  ["CP850", FRENCH],
  ["Windows-1252", "Wie heißt die größte Stadt?;München;Köln;Berlin;C"],
  ["Windows-1252", "¿Cuál es la capital de España?;Madrid;Cádiz;León;A"],
  ["Windows-1252", "Which is a drink?;Café;Table;Chair;A"],
  ["Windows-1250", "Které město leží na řece Svratce?;Brno;Plzeň;Děčín;A"],
  ["Windows-1250", POLISH],
  ["ISO-8859-2", POLISH],
  ["Windows-1254", "Hangi dağ daha yüksektir?;Ağrı Dağı;Erciyes;Işık Dağı;A"],
  ["Windows-1251", RUSSIAN],
  ["KOI8-R", RUSSIAN],
  ["Windows-1253", "Ποια είναι η πρωτεύουσα;Αθήνα;Πάτρα;Βόλος;A"],
  ["Windows-1256", "ما هي عاصمة مصر؟;القاهرة;أسوان;الأقصر;A"],
  ["GB18030", "哪条河流最长？;长江;黄河;珠江;A"],
  ["Shift_JIS", "日本の首都はどこですか？;東京;大阪;京都;A"],
  ["UTF-16", RUSSIAN],
  ["UTF-16BE", FRENCH],
])("a sheet saved as %s is read with no help: %s", ([encoding, row]) => {
  expect(read(iconv.encode(sheet(row), encoding))).toBe(sheet(row));
});

test.for(["UTF-8", "Windows-1252"])("the first accent of a long %s file may come at its end", (encoding) => {
  const text = sheet(`${"Which one?;This;That;Neither;A\n".repeat(10_000)}${FRENCH}`);
  expect(read(iconv.encode(text, encoding)).slice(-100)).toBe(text.slice(-100));
});

test("a named encoding is obeyed, and refused when the bytes are not in it", () => {
  const bytes = Buffer.from("\xe8", "latin1");
  expect(["windows-1252", "cp1250", "Windows-1251"].map((name) => read(bytes, name))).toEqual(["è", "č", "и"]);
  expect(() => read(bytes, "UTF-8")).toThrow("is not UTF-8 text. Name another encoding");
  expect(read(Buffer.from("Lost: \ufffd"), "UTF-8")).toBe("Lost: \ufffd");
});

test("every encoding on offer can be read", () => {
  expect([...ENCODINGS, "klingon"].filter((name) => !isEncoding(name))).toEqual(["klingon"]);
});

test("padding, marks between joined files and DOS's end of file are no part of the text", () => {
  expect(read(Buffer.from(`\ufeff${FRENCH}\0\r\n\ufeff${POLISH}\r\x1a`))).toBe(`${FRENCH}\n${POLISH}\n`);
});

test("a sample keeps the file's order, and holds the lines that a wrong encoding would change", () => {
  expect(sampleOf(["one", "two", "three", "été", "five"], 3, (line) => line)).toEqual(["one", "two", "été"]);
});
