import { StartupError } from "@orrery/process";

const APPLE = /\.push\.apple\.com$/;
/** Chrome's and its relatives', Firefox's, Edge's and Safari's. */
const KNOWN_HOSTS = [/^fcm\.googleapis\.com$/, /\.push\.services\.mozilla\.com$/, /\.notify\.windows\.com$/, APPLE];

/** The origins in ORRERY_PUSH_SERVICES. */
export function listedOrigins(setting = ""): string[] {
  return (setting.match(/[^\s,]+/g) ?? []).map((entry) => {
    const url = URL.parse(entry);
    if (url?.protocol === "https:" && url.href === `${url.origin}/` && !url.host.includes("*")) return url.origin;
    throw new StartupError("ORRERY_PUSH_SERVICES must list origins with no path, such as https://push.example.org");
  });
}

/** An endpoint comes from a player, who must not be able to point the server at anything else. */
export function isPushService(endpoint: string, listed: readonly string[]): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== "https:" || url.username || url.password) return false;
  return listed.includes(url.origin) || (!url.port && KNOWN_HOSTS.some((host) => host.test(url.hostname)));
}

/** Safari alerts for every push, so a replacement there would be a second interruption. */
export function replacesQuietly(endpoint: string): boolean {
  return !APPLE.test(new URL(endpoint).hostname);
}
