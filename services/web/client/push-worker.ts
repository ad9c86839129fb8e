// The service worker's part in push. It is a classic script, so it can import nothing but types.

interface PushMessage {
  readonly kind: string;
  readonly tag: string;
  readonly game: string;
  readonly matchId?: string;
  readonly code?: string;
  readonly partyIds?: readonly string[];
  readonly fromName?: string;
  readonly isOver: boolean;
  readonly openTags?: readonly string[];
}

interface WorkerEvent {
  readonly data: { json(): PushMessage };
  readonly notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

/** What it uses of its global scope, whose types cannot be loaded beside the DOM's. */
const pushScope = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: { type: "window" }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Every push shows something, or browsers end the subscription. One that says "over" takes the old one's place in silence. */
async function showPush(message: PushMessage): Promise<void> {
  const { kind, tag, game, matchId, code, partyIds, fromName, isOver, openTags } = message;
  const { registration } = pushScope;
  const { scope } = registration;
  const words: import("#push/worker-words.ts").WorkerWords | undefined = await caches
    .match(`${scope}push-words`)
    .then((response) => response?.json())
    .catch(() => undefined);
  const fill = (text: string | undefined, value = ""): string | undefined => text?.replace("_BLANK_", () => value);
  const invitedTo = partyIds ? fill(words?.games[game]?.partyUrl, partyIds.join(".")) : fill(words?.roomUrl, code);
  const url = matchId ? fill(words?.games[game]?.matchUrl, matchId) : !isOver && invitedTo;
  // Safari does not replace by tag.
  for (const shown of await registration.getNotifications().catch(() => []))
    if (shown.tag === tag || (openTags && !openTags.includes(shown.tag))) shown.close();
  const options = {
    tag,
    body: fill(words?.bodies[kind]?.[isOver ? "over" : "open"], fromName) ?? "",
    icon: `${scope}icon-192.png`,
    data: url || scope,
    silent: isOver || null,
    renotify: !isOver,
  };
  await registration.showNotification(words?.games[game]?.title ?? words?.name ?? location.host, options);
}

/** A page that shows something else stays as it is, since it may be in the middle of a match. */
async function openPush(notification: Notification): Promise<void> {
  notification.close();
  const pages = await pushScope.clients.matchAll({ type: "window" });
  await (pages.find(({ url }) => url === notification.data)?.focus() ??
    pushScope.clients.openWindow(notification.data));
}

pushScope.addEventListener("push", (event) => event.waitUntil(showPush(event.data.json())));
pushScope.addEventListener("notificationclick", (event) => event.waitUntil(openPush(event.notification)));
