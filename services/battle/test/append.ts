import { query } from "@orrery/local";

/** Writes an event straight into the battle's log. */
export function append(platform, stream, type, bytes) {
  return query(
    platform.servers.databaseUrl,
    `with next as (update battle.head set position = position + 1 returning position)
     insert into battle.events (position, stream, version, type, data, at_ms)
     select position, '${stream}', (select count(*) + 1 from battle.events where stream = '${stream}'), '${type}',
       decode('${Buffer.from(bytes).toString("hex")}', 'hex'), ${Date.now()} from next`,
  );
}
