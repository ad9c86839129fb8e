import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { childrenOf, childText, readXml, xmlRootOf } from "./xml.ts";

const fileOf = (contents, encoding?) => ({ name: "", bytes: Buffer.from(contents), encoding });
const read = (contents, encoding?) =>
  readXml(fileOf(contents, encoding), { en: "Save it as XML.", fr: "" }).documentElement;
const declaring = (name, text) => `<?xml version="1.0" encoding="${name}"?>\n<a><b>${text}</b></a>`;

test.for([
  ["ISO-8859-2", "ISO-8859-2", "č"],
  ["windows-1251", "windows-1251", "и"],
  ["ISO-8859-1", "windows-1252", "l’été"],
  ["UTF-16", "UTF-16", "été"],
  ["utf-16", "UTF-8", "été"],
  ["ISO-8859-1", "UTF-8", "été"],
])("XML that declares %s and is saved as %s is read", ([declared, saved, text]) => {
  const bytes = iconv.encode(declaring(declared, text), saved);
  expect([xmlRootOf(fileOf(bytes)), childText(read(bytes), "b")]).toEqual(["a", text]);
});

test("XML that is not in the encoding it declares is refused, until the right one is named", () => {
  const bytes = iconv.encode(declaring("UTF-8", "été"), "latin1");
  expect(() => read(bytes)).toThrow("is not UTF-8 text. Name another encoding");
  expect(childText(read(bytes, "Windows-1252"), "b")).toBe("été");
});

test("blank lines first, undeclared prefixes and bare ampersands are read, and lines keep their numbers", () => {
  const root = read('\n<?xml version="1.0"?>\n<a xsi:at="a>b">\n<gx:b>R&D &amp; &nbsp;<![CDATA[<i>]]></gx:b></a>');
  expect([childText(root, "b"), childrenOf(root)[0].lineNumber]).toEqual(["R&D & &nbsp;<i>", 4]);
});

test.for(
  [
    ['<!DOCTYPE a [<!ENTITY x "xx"><!ENTITY y "&x;&x;">]><a>&y;</a>', "declares entities"],
    ['<!DOCTYPE a [<!ENTITY x SYSTEM "other.txt">]><a>&x;</a>', "declares entities"],
    ["<a>".repeat(65), "nested more than 64"],
    [`<a>${"<b/>".repeat(250_000)}</a>`, "more than 250,000 elements"],
    [`<a ${'b="" '.repeat(250_000)}/>`, "more than 250,000 elements"],
    ["<a><b>text", "stops before its end"],
    ["<a><b c='", "stops before its end"],
    ["<a>\n<b></a>", "damaged near line 2"],
    ["%PDF-1.4", "it is a PDF. Save it as XML."],
  ].map(([text, reason]) => ({ text, reason })),
)("refused: $reason", ({ text, reason }) => {
  expect(() => read(text)).toThrow(reason);
});

test("markup in comments and CDATA counts for nothing, and a DOCTYPE is not followed", () => {
  const text = `${"<p>".repeat(99)}<!ENTITY`;
  expect(childText(read(`<!DOCTYPE a SYSTEM "missing.dtd"><!--${text}--><a><![CDATA[${text}]]></a>`))).toBe(text);
});

test("the outermost element tells a format, past any prologue", () => {
  const roots = ['<?xml version="1.0"?><!-- <gpx> --><!DOCTYPE q><k:Quiz>', '{"kml": "<kml>"}', "a <b> c", ""];
  expect(roots.map((text) => xmlRootOf(fileOf(text)))).toEqual(["quiz", undefined, undefined, undefined]);
});
