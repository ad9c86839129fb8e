import { Credential, CredentialKind } from "@orrery/protocol/identity/v1/credentials";
import { type Call, RefusalError } from "@orrery/runtime";
import { confirmOnly, lockAsOwner } from "../account.ts";
import type { Db, Identity } from "../tables.ts";
import type { ProviderSettings } from "./provider-settings.ts";

const works = ({ kind, providerId }: Credential): boolean => kind !== CredentialKind.PROVIDER || providerId !== "";

/** Recovery codes run out, so they do not count as a way in. */
export async function listCredentials(
  db: Db,
  providers: readonly ProviderSettings[],
  playerId: string,
): Promise<Credential[]> {
  const player = await db.selectFrom("players").select("password_hash").where("id", "=", playerId).executeTakeFirst();
  const passkeys = await db.selectFrom("passkeys").selectAll().where("player_id", "=", playerId).execute();
  const links = await db.selectFrom("provider_links").selectAll().where("player_id", "=", playerId).execute();
  const credentials = [
    ...(player?.password_hash ? [{ credentialId: "password", kind: CredentialKind.PASSWORD }] : []),
    ...passkeys.map(({ id, device, added_at }) => ({
      credentialId: `passkey:${id}`,
      kind: CredentialKind.PASSKEY,
      label: device,
      addedAtMs: added_at.getTime(),
    })),
    ...links.map(({ id, issuer, added_at }) => {
      const provider = providers.find((listed) => listed.issuer === issuer);
      return {
        credentialId: `provider:${id}`,
        kind: CredentialKind.PROVIDER,
        label: provider?.name ?? new URL(issuer).host,
        providerId: provider?.id ?? "",
        addedAtMs: added_at.getTime(),
      };
    }),
  ].map((fields) => Credential.create(fields));
  return credentials
    .map((each) => ({ ...each, removable: credentials.some((other) => other !== each && works(other)) }))
    .sort((one, other) => one.addedAtMs - other.addedAtMs);
}

export function removeCredential(
  service: Identity,
  providers: readonly ProviderSettings[],
  credentialId: string,
  call: Call<object>,
): Promise<object> {
  return service.once(call, async (db) => {
    const { id: playerId } = await lockAsOwner(db, call);
    const found = (await listCredentials(db, providers, playerId)).find((each) => each.credentialId === credentialId);
    if (!found) throw new RefusalError("credential_not_found", "You have no such credential.");
    if (!found.removable) throw new RefusalError("last_credential", "Add another way to sign in before removing this.");
    if (found.kind === CredentialKind.PASSWORD) {
      await db.updateTable("players").set({ password_hash: null }).where("id", "=", playerId).execute();
    } else {
      const table = found.kind === CredentialKind.PASSKEY ? "passkeys" : "provider_links";
      await db.deleteFrom(table).where("id", "=", credentialId.replace(/^\w+:/, "")).execute();
    }
    // Whoever came in by it a moment ago must not put it back.
    await confirmOnly(db, call);
    return {};
  });
}
