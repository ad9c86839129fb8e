import { isRefusal, pushOf } from "@orrery/sdk";
import { signal } from "@preact/signals";
import { explain, orrery, profile, storedUntilSignOut, toast } from "#kit";
import { refusals, t } from "./messages.ts";
import { leaveWords } from "./worker-words.ts";

export const push = pushOf(orrery);
export const canPush: boolean = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
/** Who asked for them here. Another player on this device has not. */
const askerId = storedUntilSignOut("push", "");
export const permission = signal<NotificationPermission>(canPush ? Notification.permission : "denied");
export const isChanging = signal(false);

export function isWanted(): boolean {
  return permission.value === "granted" && askerId.value === profile.value?.playerId;
}

function textOf(key: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(key ?? new ArrayBuffer(0))));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Subscribes afresh unless the browser and the server agree, since either can drop a subscription or change its keys. */
export async function keepSubscribed(): Promise<void> {
  // `ready` would never settle.
  if (!(await navigator.serviceWorker.getRegistration())) throw new Error("This browser refused the service worker");
  const [{ pushManager }, { publicKey, endpoint }] = await Promise.all([navigator.serviceWorker.ready, push.state()]);
  if (!publicKey) return;
  await leaveWords();
  const held = await pushManager.getSubscription();
  if (held?.endpoint === endpoint && textOf(held.options.applicationServerKey) === publicKey) return;
  await held?.unsubscribe();
  const fresh = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  await push.subscribe(fresh.toJSON());
}

/** Call it straight from a tap, or Safari will not ask. */
export async function setWanted(wanted: boolean): Promise<void> {
  if (isChanging.value) return;
  isChanging.value = true;
  try {
    if (wanted) {
      permission.value = await Notification.requestPermission();
      if (permission.value !== "granted") return;
      await keepSubscribed();
    } else await push.unsubscribe();
    askerId.value = wanted ? (profile.value?.playerId ?? "") : "";
  } catch (error) {
    toast(isRefusal(error) ? explain(error, refusals) : t.failed, "bad");
  } finally {
    isChanging.value = false;
  }
}

export async function closeNotifications(exceptTags: readonly string[] = []): Promise<void> {
  if (permission.value !== "granted") return;
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  for (const notification of shown) if (!exceptTags.includes(notification.tag)) notification.close();
}
