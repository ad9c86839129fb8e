import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { isOutage } from "@orrery/event-store/connection";
import { Failure, findRunnables, serviceUrls } from "@orrery/local";
import { readSettings, secretSetting, urlSetting } from "@orrery/process";
import { checkDeployed } from "../listings/project.ts";
import { writeSettings } from "./settings-files.ts";

const DATABASE_WAIT_MS = 120_000;

/** Nothing orders a cluster's pods, so PostgreSQL may still be starting. */
async function waitForRoles(ownerUrl: string, secret: string): ReturnType<typeof serviceUrls> {
  const giveUpAtMs = Date.now() + DATABASE_WAIT_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await serviceUrls(ownerUrl, secret);
    } catch (error) {
      if (!(error instanceof Failure) || !isOutage(error.cause) || Date.now() > giveUpAtMs) throw error;
      if (attempt === 0) process.stderr.write(`${error.message}\nTrying again for two minutes.\n`);
      await sleep(1000);
    }
  }
}

/**
 * Migrates each service's schema as the owner, and leaves the address of the service's own role where its container
 * will find it. That container never sees the owner's password.
 */
export async function migrate(names: readonly string[]): Promise<void> {
  checkDeployed(process.env.ORRERY_SERVICES);
  const services = findRunnables().filter(({ role }) => role === "service");
  const unknown = names.find((name) => !services.some((service) => service.name === name));
  if (unknown) throw new Failure(`No service with a database is called "${unknown}".`);

  const { DATABASE_URL: ownerUrl, ORRERY_SECRET } = readSettings({
    DATABASE_URL: urlSetting("postgres", "postgresql"),
    ORRERY_SECRET: secretSetting,
  });
  const urlOf = await waitForRoles(ownerUrl, ORRERY_SECRET);
  if (!urlOf) process.stderr.write("DATABASE_URL cannot create roles, so the services use it too.\n");
  for (const { name, entry } of services.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const DATABASE_URL = urlOf?.(name) ?? new URL(ownerUrl).href;
    const env = { ...process.env, DATABASE_URL, ORRERY_OWNER_DATABASE_URL: ownerUrl };
    const { status } = spawnSync(process.execPath, [entry, "--migrate-only"], { env, stdio: "inherit" });
    if (status !== 0) throw new Failure(`The migration of ${name} failed.`);
    writeSettings(`database/${name}.env`, { DATABASE_URL });
  }
}
