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
  return new Map([
    ["Content-Security-Policy", [...CONTENT_SECURITY_POLICY, pictures].join("; ")],
    ["X-Content-Type-Options", "nosniff"],
    // OpenStreetMap asks for a Referer. It gets the site, and never the address of an unlisted world.
    ["Referrer-Policy", "strict-origin"],
    ["Cross-Origin-Resource-Policy", "same-origin"],
  ]);
}
