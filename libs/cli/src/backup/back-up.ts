import { VERSION } from "@orrery/local";
import { to as copyTo } from "pg-copy-streams";
import { type Manifest, pack, type SchemaEntry } from "./archive.ts";
import { beginSnapshot, describeSchema, findSchemas } from "./catalogue.ts";
import { copyTarget, inSession } from "./session.ts";

/** Hands `write` every service's data as it was at one moment. Play goes on meanwhile. */
export function backUp(ownerUrl: string, write: (bytes: AsyncIterable<Buffer>) => Promise<void>): Promise<Manifest> {
  return inSession(ownerUrl, async (client) => {
    await beginSnapshot(client);
    const schemas: SchemaEntry[] = [];
    for (const name of await findSchemas(client)) schemas.push(await describeSchema(client, name));

    function* tables(): Generator<AsyncIterable<Buffer>> {
      for (const schema of schemas) {
        for (const { name, columns } of schema.tables) {
          const rows = client.query(copyTo(`copy ${copyTarget(schema.name, name, columns)} to stdout`));
          // One that its reader has given up still hears of the connection's end.
          yield rows.on("error", () => {});
        }
      }
    }
    const manifest = { release: VERSION, madeAt: new Date().toISOString(), schemas };
    await write(pack(manifest, tables()));
    return manifest;
  });
}
