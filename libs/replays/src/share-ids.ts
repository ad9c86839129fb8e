import { createCipheriv, createDecipheriv } from "node:crypto";

/** RFC 5649: the same input always gives the same output, and any other text fails to decrypt. */
const CIPHER = "id-aes256-wrap-pad";
const STANDARD_IV = Buffer.from("a65959a6", "hex");
/** Hexadecimal, since chat apps cut a link at a final hyphen and read underscores as emphasis. */
const SHARE_ID = /^([0-9a-f]{16}){2,21}$/;

export function shareIdOf(key: Buffer, matchId: string): string {
  const cipher = createCipheriv(CIPHER, key, STANDARD_IV);
  return Buffer.concat([cipher.update(matchId), cipher.final()]).toString("hex");
}

/** Undefined for anything that `shareIdOf` did not make with this key. */
export function matchIdOf(key: Buffer, shareId: string): string | undefined {
  if (!SHARE_ID.test(shareId)) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, key, STANDARD_IV);
    return Buffer.concat([decipher.update(shareId, "hex"), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
