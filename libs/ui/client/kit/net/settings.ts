import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { computed } from "@preact/signals";
import { stored } from "../storage.ts";
import { connection, orrery } from "./client.ts";
import { profile, token } from "./session.ts";

export interface Setting<Value extends string> {
  /** Reading it in a component follows it. Writing it saves it. */
  value: Value;
}

type Settings = Readonly<Record<string, string>>;

/** What the welcome screen needs or the surroundings ask for, and so what a device keeps when its player leaves. */
const DEVICE_KEYS = ["language", "motion", "sound"];

const onDevice = stored<Settings>("settings", {});
/** Changed here and not yet seen on the account. These win, so that a change made offline is kept. */
const unsaved = stored<Settings>("settings.unsaved", {});

/** A preference kept on this device and on the account. A stored value that is not `allowed` reads as `initial`. */
export function defineSetting<const Value extends string>(
  key: string,
  initial: NoInfer<Value>,
  allowed?: readonly Value[],
): Setting<Value> {
  const current = computed(() => {
    const value = (unsaved.value[key] ?? profile.value?.settings[key] ?? onDevice.value[key]) as Value | undefined;
    return value && (allowed?.includes(value) ?? true) ? value : initial;
  });
  return {
    get value(): Value {
      return current.value;
    },
    set value(value: Value) {
      if (value === current.peek()) return;
      onDevice.value = { ...onDevice.peek(), [key]: value };
      unsaved.value = { ...unsaved.peek(), [key]: value };
      save();
    },
  };
}

function save(): void {
  const settings = unsaved.peek();
  if (!token.peek() || connection.peek() !== "online" || Object.keys(settings).length === 0) return;
  // A failure leaves them unsaved, to be sent again on the next connection.
  orrery.call(IdentityServiceDefinition, "updateProfile", { settings }).catch(() => {});
}

function only(settings: Settings, keep: (key: string, value: string) => boolean): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([key, value]) => keep(key, value)));
}

connection.subscribe(save);

profile.subscribe((player) => {
  if (player) {
    onDevice.value = { ...onDevice.peek(), ...player.settings };
    unsaved.value = only(unsaved.peek(), (key, value) => (player.settings[key] ?? "") !== value);
  } else {
    onDevice.value = only(onDevice.peek(), (key) => DEVICE_KEYS.includes(key));
    unsaved.value = only(unsaved.peek(), (key) => DEVICE_KEYS.includes(key));
  }
});
