import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { optionsFor } from "./bus.ts";
import { STREAM_PREFIX } from "./messages.ts";

/** Deletes Orrery's streams, and no others. The relays fill them again from the logs. */
export async function emptyBus(natsUrl: string): Promise<void> {
  const connection = await connect(optionsFor(natsUrl));
  try {
    const { streams } = await jetstreamManager(connection);
    for (const name of await Array.fromAsync(streams.names())) {
      if (name.startsWith(STREAM_PREFIX)) await streams.delete(name);
    }
  } finally {
    await connection.close();
  }
}
