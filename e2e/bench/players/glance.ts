import type { OrreryClient } from "@orrery/sdk";

/** A watch whose views are decoded only when one is read, since a load that decoded them all would outweigh the server. */
export function glance(client: OrreryClient, service, name: string, request = {}) {
  const method = service.methods[name];
  const undecoded = { ...service, methods: { [name]: { ...method, responseType: { decode: (bytes) => bytes } } } };
  let latest: Uint8Array | undefined;
  const onView = (bytes) => {
    latest = bytes;
  };
  return {
    read: () => latest && method.responseType.decode(latest),
    [Symbol.dispose]: client.watch(undecoded, name, request, { onView }),
  };
}

export type Glance = ReturnType<typeof glance>;
