import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { query } from "@orrery/local";
import { onTestFinished } from "vitest";

export async function streamsOn(natsUrl: string) {
  const { host, username } = new URL(natsUrl);
  const connection = await connect({ servers: host, ...(username && { token: username }) });
  onTestFinished(() => connection.close());
  return (await jetstreamManager(connection)).streams;
}

/** Every table, stream and log that holds one of the texts, in any case, as text or as bytes. */
export async function placesHolding(platform, texts: string[]): Promise<string[]> {
  const { databaseUrl, natsUrl } = platform.servers;
  const needles = texts.flatMap((text) => [text, Buffer.from(text).toString("hex")]).map((text) => text.toLowerCase());
  const holds = (haystack: string) => needles.some((needle) => haystack.toLowerCase().includes(needle));

  const tables = await query(
    databaseUrl,
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema') order by 1`,
  );
  const selects = tables.map(({ name }) => `select '${name}' as name, string_agg(t::text, '') as text from ${name} t`);
  const contents = await query(databaseUrl, selects.join(" union all "));
  const places = contents.filter(({ text }) => holds(text ?? "")).map(({ name }) => name);

  const streams = await streamsOn(natsUrl);
  for (const { config, state } of await Array.fromAsync(streams.list())) {
    for (let seq = 1; seq <= state.last_seq; seq++) {
      const message = await streams.getMessage(config.name, { seq });
      if (holds(`${message.subject} ${message.header} ${message.string()}`)) places.push(`${config.name} ${seq}`);
    }
  }
  return [...places, ...(holds(platform.logs()) ? ["logs"] : [])].sort();
}
