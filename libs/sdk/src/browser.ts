interface Events {
  addEventListener(type: string, listener: () => void, options: { signal?: AbortSignal | undefined }): void;
}

export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** What the SDK uses of a window. It is spelt out so that the SDK also compiles without the DOM's types. */
interface Browser extends Events {
  readonly location: { readonly href: string; readonly origin: string };
  readonly localStorage: KeyValueStorage;
  readonly document: Events & { readonly hidden: boolean; querySelector(selector: string): { content: string } | null };
}

/** Undefined in Node and in a worker. */
export function browser(): Browser | undefined {
  return "document" in globalThis ? (globalThis as unknown as Browser) : undefined;
}
