import { publicUrlSetting, readSettings } from "@orrery/process";
import {
  type CredentialServiceDefinition,
  type Proof,
  ProviderAnswer,
  ProviderPurpose,
} from "@orrery/protocol/identity/v1/credentials";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { lockAccount, markConfirmed, type Owner } from "../account.ts";
import { refuseIfBanned } from "../bans.ts";
import { checkOwnPassword, holdPassword } from "../passwords.ts";
import type { Players } from "../profiles.ts";
import { startSession } from "../sign-in.ts";
import type { Db, Identity } from "../tables.ts";
import { type Evidence, wrongProof } from "./evidence.ts";
import { listCredentials, removeCredential } from "./list.ts";
import { checkMoveCode, createMoveCode } from "./move-codes.ts";
import { addPasskey, beginPasskey, beginPasskeyProof, checkPasskey } from "./passkeys.ts";
import { readProviders } from "./provider-settings.ts";
import { Providers } from "./providers.ts";
import { checkRecoveryCode, countRecoveryCodes, createRecoveryCodes } from "./recovery-codes.ts";

async function spend(transaction: Db, evidence: Evidence): Promise<string> {
  await lockAccount(transaction, evidence.playerId);
  await evidence.spend(transaction);
  return evidence.playerId;
}

export function credentialHandlers(service: Identity, players: Players): Handlers<CredentialServiceDefinition> {
  const { db } = service;
  const { ORRERY_PUBLIC_URL: publicUrl = "" } = readSettings({ ORRERY_PUBLIC_URL: publicUrlSetting.optional() });
  const providers = new Providers(service, readProviders());

  /** With an `owner` it confirms their session, and without one it signs in. */
  async function check(proof: Proof | undefined, owner?: Owner): Promise<Evidence> {
    const kind = proof?.kind;
    if (kind?.$case === "passkeyJson") return checkPasskey(service, kind.value, publicUrl);
    if (kind?.$case === "recoveryCode") return checkRecoveryCode(db, kind.value);
    if (kind?.$case === "provider") {
      const purpose = owner ? ProviderPurpose.CONFIRM : ProviderPurpose.SIGN_IN;
      return providers.check(kind.value, purpose, owner?.sessionId ?? "");
    }
    if (kind?.$case === "moveCode" && !owner) return checkMoveCode(db, kind.value);
    if (kind?.$case === "password" && owner) {
      const checked = await checkOwnPassword(service, owner.playerId, kind.value);
      return { playerId: owner.playerId, spend: (transaction) => holdPassword(transaction, checked) };
    }
    throw new RefusalError("invalid_proof", "The request holds no proof of a kind that this method takes.");
  }

  return {
    listProviders: () => ({ providers: providers.listed.map(({ id, name }) => ({ providerId: id, name })) }),
    listCredentials: async (_, { playerId }) => ({
      credentials: await listCredentials(db, providers.listed, playerId),
      recoveryCodesLeft: await countRecoveryCodes(db, playerId),
    }),
    async signInWith({ proof, device }, call) {
      const checking = check(proof);
      // A retry's proof has been used up, so its refusal counts only once no earlier answer is found.
      await checking.catch(() => {});
      const signedIn = await startSession(service, call, device, async (transaction) =>
        spend(transaction, await checking),
      );
      await refuseIfBanned(db, players, signedIn.playerId);
      return signedIn;
    },
    async confirmSession({ proof }, call) {
      const evidence = await check(proof, call);
      if (evidence.playerId !== call.playerId) throw wrongProof("That is not one of this account's credentials.");
      return service.once(call, async (transaction) => {
        await spend(transaction, evidence);
        await markConfirmed(transaction, call.sessionId);
        return {};
      });
    },
    beginPasskey: async ({ origin }, call) => ({ optionsJson: await beginPasskey(service, origin, call) }),
    addPasskey: (request, call) => addPasskey(service, request, call),
    beginPasskeyProof: async ({ origin }, { playerId }) => ({
      optionsJson: await beginPasskeyProof(service, origin, playerId),
    }),
    beginProvider: (request, call) => providers.begin(request, call),
    linkProvider: ({ answer = ProviderAnswer.create() }, call) => providers.link(answer, call),
    removeCredential: ({ credentialId }, call) => removeCredential(service, providers.listed, credentialId, call),
    createRecoveryCodes: async (_, call) => ({ codes: await createRecoveryCodes(service, call) }),
    createMoveCode: async (_, call) => ({ ...(await createMoveCode(db, call)), publicUrl }),
    findMove: async ({ code }) => ({ playerId: (await checkMoveCode(db, code)).playerId }),
  };
}
