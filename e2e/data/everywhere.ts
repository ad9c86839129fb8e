import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { onTestFinished } from "vitest";

export async function streamsOn(natsUrl: string) {
  const { host, username } = new URL(natsUrl);
  const connection = await connect({ servers: host, ...(username && { token: username }) });
  onTestFinished(() => connection.close());
  return (await jetstreamManager(connection)).streams;
}
