import { connect } from "@nats-io/transport-node";

/** Hints as another replica would, so that a service soon looks for the timers and events written behind its back. */
export async function announceWrite(natsUrl: string, service: string): Promise<void> {
  const { host, username, password } = new URL(natsUrl);
  const [user, pass] = [decodeURIComponent(username), decodeURIComponent(password)];
  const connection = await connect({ servers: host, ...(pass ? { user, pass } : user && { token: user }) });
  connection.publish(`hints.changed.${service}`);
  await connection.drain();
}
