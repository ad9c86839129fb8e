import { mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Crowd } from "../crowd/crowd.ts";
import type { Stage } from "./stage.ts";

/** A folder with what it takes to explain a finding, which outlasts a run that does not pass. */
export class Evidence {
  readonly path = mkdtempSync(join(tmpdir(), "orrery-soak-"));
  readonly #log = openSync(join(this.path, "all.log"), "a");

  readonly log = (name: string, line: string): void => {
    writeSync(this.#log, `${new Date().toISOString()} [${name}] ${line}\n`);
  };

  write(file: string, value: unknown): void {
    writeFileSync(join(this.path, file), JSON.stringify(value));
  }

  async collect({ postgres }: Stage, { bots }: Crowd): Promise<void> {
    const records = bots.map(({ playerId, confirmed, promised, feats }) => ({
      playerId,
      confirmed: confirmed.map(({ service, ...command }) => ({ service: service.name, ...command })),
      promised: Object.fromEntries(promised),
      feats: [...feats],
    }));
    this.write("bots.json", records);
    const dump = ["--no-owner", "--no-privileges", `--file=${join(this.path, "database.sql")}`];
    await postgres.runClient("pg_dump", dump).catch((error) => this.log("soak", error.message));
  }

  discard(): void {
    rmSync(this.path, { recursive: true });
  }
}
