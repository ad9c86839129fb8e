import { decodeHTMLStrict } from "entities";

export type Decode = (text: string) => string;

const BASE64_LABELS = new Set(["multiple", "boolean", "easy", "medium", "hard"].map(btoa));
const URL_ENCODED = /^(?:[\w.~+*!'()-]|%[0-9a-f]{2})*$/i;
const SHOWS_URL_ENCODING = /%[0-9a-f]{2}|[a-z]{2}\+[a-z]/i;
const utf8 = new TextDecoder("utf-8", { fatal: true });

const fromBase64: Decode = (text) => utf8.decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
/** The API's older URL encoding writes a space as `+`. Both write a real plus as `%2B`. */
const fromUrl: Decode = (text) => decodeURIComponent(text.replaceAll("+", " "));

/**
 * The API does not say which encoding it used, so it is told from a whole record: an answer such as `100%25` or `Oslo`
 * could be in any. The decoder throws on text that breaks its encoding.
 */
export function decoderFor(labels: readonly string[], question: string, others: readonly string[]): Decode {
  if (labels.some((label) => BASE64_LABELS.has(label))) return fromBase64;
  const isUrlEncoded =
    URL_ENCODED.test(question) && SHOWS_URL_ENCODING.test(question) && !others.some((text) => /\s/.test(text));
  return isUrlEncoded ? fromUrl : decodeHTMLStrict;
}
