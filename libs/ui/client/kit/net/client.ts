import { OrreryClient, pageUrl, probeOnReturn, type Status } from "@orrery/sdk";
import { signal } from "@preact/signals";

export const orrery = new OrreryClient({ url: pageUrl() });
export const connection = signal<Status>(orrery.status);

orrery.onStatus((status) => {
  connection.value = status;
});

probeOnReturn(orrery);
