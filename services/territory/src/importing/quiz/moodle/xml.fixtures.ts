export const textIn = (tag: string, html: string, inside = "", attributes = ""): string =>
  `<${tag} ${attributes}><text><![CDATA[${html}]]></text>${inside}</${tag}>`;

export const answer = (credit: number, html: string, inside = ""): string =>
  textIn("answer", html, inside, `fraction="${credit}"`);

export const file = (name: string, bytes: string | Uint8Array): string =>
  `<file name="${name}" path="/" encoding="base64">${Buffer.from(bytes).toString("base64")}</file>`;

/** `files` go with its text. */
export const question = (type: string, html: string, inside: string | string[] = "", files = ""): string =>
  `<question type="${type}">${textIn("questiontext", html, files, 'format="html"')}${[inside].flat().join("")}</question>`;

/** With each question on a line of its own, from the second. */
export const quiz = (...questions: string[]): string =>
  `<?xml version="1.0" encoding="UTF-8"?><quiz>\n${questions.join("\n")}\n</quiz>`;
