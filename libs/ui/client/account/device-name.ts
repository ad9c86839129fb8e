// In order: most browsers also claim to be those below them.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** Enough to recognise a device in the list of sessions, in any language: "Safari · iPhone". */
export const thisDevice: string = [BROWSERS, SYSTEMS]
  .flatMap((signs) => Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [])
  .join(" · ");
