import { signal } from "@preact/signals";
import { addressOf } from "./addresses.ts";

/** Set while the browser offers to install the app. */
export const install = signal<(() => void) | undefined>(undefined);
/** Set once a newer client is ready. The player picks the moment, so that no turn is cut short. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.value = () => {
    install.value = undefined;
    (event as Event & { prompt(): void }).prompt();
  };
});

/** Plain HTTP has no service workers, and some private windows refuse them. The client plays without one. */
export async function startServiceWorker(): Promise<void> {
  if (import.meta.env.DEV) return;
  const registration = await navigator.serviceWorker?.register(addressOf("/sw.js")).catch(() => undefined);
  if (!registration) return;
  const offerUpdate = (): void => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    applyUpdate.value = () => {
      if (!registration.waiting) return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage({ type: "SKIP_WAITING" });
    };
  };
  const followInstallation = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", followInstallation);
  followInstallation();
  offerUpdate();
}
