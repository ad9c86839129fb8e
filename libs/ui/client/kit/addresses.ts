import { pageUrl } from "@orrery/sdk";
import { options } from "preact";

/** Where the server says that these screens are: `/`, or as in `/games/`. Screens name their paths without it. */
export const BASE: string = document.querySelector<HTMLMetaElement>('meta[name="orrery-pages"]')?.content ?? "/";

const isOwnPath = (url: unknown): url is string => typeof url === "string" && /^\/(?!\/)/.test(url);

/** What the browser needs for the path of a screen or of a public file. A whole address stays as it is. */
export function addressOf(path: string): string {
  return isOwnPath(path) ? location.origin + BASE + path.slice(1) : path;
}

/** The other way round. Undefined for a part of the site that is not ours. */
export function pathAt(pathname: string): string | undefined {
  return `${pathname}/`.startsWith(BASE) ? `/${pathname.slice(BASE.length)}` : undefined;
}

/** A screen's address for another device. `publicUrl` is the installation's, if the operator has given one. */
export function linkTo(path: string, publicUrl = ""): URL {
  const own = addressOf(path);
  return new URL(publicUrl ? `${publicUrl}/${own.slice(pageUrl().length)}` : own);
}

/** The address of something that the installation serves beside the screens, as in `api/export`. */
export function serverAddress(path: string): string {
  return pageUrl() + path;
}

// So that a plain `<a href="/shop">` is right in any game, also when it is copied or opened in a new tab.
if (BASE !== "/") {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: unknown; src?: unknown };
    if (vnode.type === "a" && isOwnPath(props.href)) props.href = addressOf(props.href);
    if (vnode.type === "img" && isOwnPath(props.src)) props.src = addressOf(props.src);
    earlier?.(vnode);
  };
}
