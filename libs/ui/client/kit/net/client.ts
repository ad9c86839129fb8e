import { OrreryClient, type Status } from "@orrery/sdk";
import { signal } from "@preact/signals";

export const orrery = new OrreryClient({ url: location.origin });
export const connection = signal<Status>(orrery.status);

orrery.onStatus((status) => {
  connection.value = status;
});

// A socket can die unnoticed while a phone is locked or changes network.
addEventListener("online", () => orrery.probe());
addEventListener("offline", () => orrery.probe());
document.addEventListener("visibilitychange", () => document.hidden || orrery.probe());
