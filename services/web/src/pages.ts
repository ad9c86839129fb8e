import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Paths as the browser sees them, each with a closing slash. */
export interface Bases {
  /** Of the installation, and so of its API. */
  readonly root: string;
  /** Of this folder's pages. */
  readonly pages: string;
}

export interface Page {
  readonly html: string;
  readonly etag: string;
  /** For a content security policy. */
  readonly scriptHashes: readonly string[];
}

const SCRIPT = /(<script\b[^>]*>)(.*?)<\/script>/gis;
/** A script's text is matched only to be passed over. */
const LOADING_TAG = /(<script\b[^>]*>)(.*?<\/script>)|<(?:link|img|source)\b[^>]*>/gis;
const OWN_ADDRESS = /(\s(?:src|href)=)(["'])(?![a-z][\w+.-]*:|\/\/|#)([^"']+)\2/gi;
/** After the charset, which must come within a page's first kilobyte. */
const HEAD_STARTS = [/<meta\s+charset[^>]*>/i, /<head(\s[^>]*)?>/i, /<!doctype[^>]*>/i, /^/];

const sha256 = (text: string): string => createHash("sha256").update(text).digest("base64");

export function isFile(folder: string, path: string): boolean {
  try {
    return statSync(join(folder, path)).isFile();
  } catch {
    return false;
  }
}

/** A page is built once and may be served at any address, so it is told where it is, and where its files are. */
export function readPage(folder: string, path: string, { root, pages }: Bases): Page {
  const directory = pages + path.slice(1, path.lastIndexOf("/") + 1);
  function placed(address: string): string {
    if (!address.startsWith("/")) return directory + address.replace(/^\.\//, "");
    return address.startsWith(pages) ? address : pages + address.slice(1);
  }
  const place = (tag: string): string =>
    tag.replace(OWN_ADDRESS, (_, name, quote, address) => `${name}${quote}${placed(address)}${quote}`);

  // A browser hashes a script after it has made its line ends alike.
  const built = readFileSync(join(folder, path), "utf8").replace(/\r\n?/g, "\n");
  const html = built
    .replace(LOADING_TAG, (tag, opening, rest) => (opening ? place(opening) + rest : place(tag)))
    .replace(
      HEAD_STARTS.find((start) => start.test(built)) as RegExp,
      `$&<meta name="orrery-url" content="${root}"><meta name="orrery-pages" content="${pages}">`,
    );
  const scripts = Array.from(html.matchAll(SCRIPT), ([, , text]) => text ?? "").filter(Boolean);
  return { html, etag: `"${sha256(html)}"`, scriptHashes: scripts.map((text) => `'sha256-${sha256(text)}'`) };
}
