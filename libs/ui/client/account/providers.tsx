import {
  CredentialServiceDefinition as Credentials,
  type Provider,
  type ProviderPurpose,
} from "@orrery/protocol/identity/v1/credentials";
import type { JSX } from "preact";
import { addressOf, Button, defineMessages, orrery, screenPath, storageKey } from "#kit";
import { credentials, onceConfirmed, useSteps } from "./credentials.ts";

const t = defineMessages({
  en: { continueWith: (name: string) => `Continue with ${name}` },
  fr: { continueWith: (name) => `Continuer avec ${name}` },
});

const KEY = storageKey("provider-trip");

export interface Trip {
  readonly provider: Provider;
  readonly purpose: ProviderPurpose;
  /** The screen to come back to. */
  readonly from: string;
}

/** Leaves this page. Only this tab keeps the attempt, so a link from anywhere else signs nobody in. */
export async function visitProvider(trip: Trip): Promise<void> {
  const { url, attempt } = await orrery.call(Credentials, "beginProvider", {
    providerId: trip.provider.providerId,
    purpose: trip.purpose,
    returnUrl: addressOf("/sign-in/return"),
  });
  sessionStorage.setItem(KEY, JSON.stringify({ ...trip, attempt }));
  location.assign(url);
}

export function takeTrip(): (Trip & { readonly attempt: string }) | undefined {
  const kept = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return kept ? JSON.parse(kept) : undefined;
}

interface ProviderButtonsProps {
  readonly purpose: ProviderPurpose;
  only?(providerId: string): boolean;
}

export function ProviderButtons({ purpose, only = () => true }: ProviderButtonsProps): JSX.Element {
  const providers = credentials.useQuery("listProviders", {}).value?.providers ?? [];
  const visit = useSteps((provider: Provider) =>
    onceConfirmed(() => visitProvider({ provider, purpose, from: screenPath.value + location.search })),
  );
  return (
    <>
      {providers
        .filter(({ providerId }) => only(providerId))
        .map((provider) => (
          <Button
            key={provider.providerId}
            icon="people"
            pending={visit.request === provider}
            onClick={() => visit.run(provider)}
          >
            {t.continueWith(provider.name)}
          </Button>
        ))}
    </>
  );
}
