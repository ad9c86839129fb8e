const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** Pictures may also come from the server of `tileUrl`, if there is one. */
export function securityHeaders(tileUrl: string): Map<string, string> {
  const pictures = `img-src 'self' data: blob: ${URL.parse(tileUrl)?.origin ?? ""}`.trim();
  return headersWith([...CONTENT_SECURITY_POLICY, pictures]);
}

/**
 * Frameworks write styles into the page, and bundlers inline small files. Scripts stay strict, since one could read the
 * player's token: only the site's own files, and what the built page itself holds.
 */
export function frontEndHeaders(origins: readonly string[], scriptHashes: readonly string[]): Map<string, string> {
  const sources = ["'self' data: blob:", ...origins].join(" ");
  return headersWith([
    "default-src 'none'",
    ["script-src 'self' 'wasm-unsafe-eval'", ...scriptHashes].join(" "),
    ["style-src 'self' 'unsafe-inline'", ...origins].join(" "),
    ...["img", "font", "media", "connect"].map((kind) => `${kind}-src ${sources}`),
    "manifest-src 'self'",
    "worker-src 'self' blob:",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ]);
}

function headersWith(policy: readonly string[]): Map<string, string> {
  return new Map([
    ["Content-Security-Policy", policy.join("; ")],
    ["X-Content-Type-Options", "nosniff"],
    // OpenStreetMap asks for a Referer. It gets the site, and never the address of an unlisted world.
    ["Referrer-Policy", "strict-origin"],
    ["Cross-Origin-Resource-Policy", "same-origin"],
  ]);
}
