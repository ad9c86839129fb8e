import { CredentialServiceDefinition as Credentials, type Proof } from "@orrery/protocol/identity/v1/credentials";
import { browser } from "./browser.ts";
import type { OrreryClient } from "./client.ts";

/** The browser's part, such as `startRegistration` or `startAuthentication` of `@simplewebauthn/browser`. */
export type PasskeyPrompt = (input: { optionsJSON: never }) => Promise<object>;

const origin = (): string => browser()?.location.origin ?? "";

async function answerTo(prompt: PasskeyPrompt, { optionsJson }: { optionsJson: string }): Promise<string> {
  return JSON.stringify(await prompt({ optionsJSON: JSON.parse(optionsJson) as never }));
}

export async function addPasskey(client: OrreryClient, prompt: PasskeyPrompt, device = ""): Promise<void> {
  const passkeyJson = await answerTo(prompt, await client.call(Credentials, "beginPasskey", { origin: origin() }));
  await client.call(Credentials, "addPasskey", { passkeyJson, device });
}

export async function passkeyProof(client: OrreryClient, prompt: PasskeyPrompt): Promise<Proof> {
  const value = await answerTo(prompt, await client.call(Credentials, "beginPasskeyProof", { origin: origin() }));
  return { kind: { $case: "passkeyJson", value } };
}
