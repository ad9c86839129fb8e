import { signal } from "@preact/signals";

export const path = signal(location.pathname);

/** The screen whose link led to this one, if it was one of ours. */
export function cameFrom(): string | undefined {
  return history.state?.from;
}

/** Shows another screen. A plain `<a href>` does the same. */
export function navigate(url: string, { replace = false } = {}): void {
  if (replace || url === location.pathname + location.search) history.replaceState(history.state, "", url);
  else history.pushState({ from: location.pathname + location.search }, "", url);
  path.value = location.pathname;
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  path.value = location.pathname;
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || wantsNewTab || event.defaultPrevented || link.origin !== location.origin) return;
  if (link.target || link.hasAttribute("download") || link.hash) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
});
