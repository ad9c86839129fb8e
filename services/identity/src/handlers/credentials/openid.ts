import { currentAddress, type Logger } from "@orrery/process";
import { FairQueue, RefusalError } from "@orrery/runtime";
import type { Configuration } from "openid-client";
import type { ProviderSettings } from "./provider-settings.ts";

const TIMEOUT_SECONDS = 8;
const DISCOVERY_KEPT_MS = 60 * 60_000;

/** What ties an answer to the browser that asked for it. */
export interface Checks {
  readonly returnUrl: string;
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
  /** If given, a sign-in from before this time will not do. */
  readonly signedInSinceMs: number | undefined;
}

/** It is large, and most servers list no provider. */
const openId = (): Promise<typeof import("openid-client")> => import("openid-client");

/** One OpenID Connect provider. It is asked who somebody is and nothing more, so no e-mail address ever arrives. */
export class OpenIdProvider {
  readonly settings: ProviderSettings;
  readonly #log: Logger;
  readonly #exchanges = new FairQueue({
    slots: 16,
    slotsEach: 8,
    maxWaiting: 500,
    maxWaitMs: TIMEOUT_SECONDS * 1000,
    refusal: () => new RefusalError("rate_limited", "Many people are signing in with this provider. Try again."),
  });
  #discovery: { readonly atMs: number; readonly configuration: Promise<Configuration> } | undefined;

  constructor(settings: ProviderSettings, log: Logger) {
    this.settings = settings;
    this.#log = log;
  }

  async urlFor({ returnUrl, state, nonce, verifier, signedInSinceMs }: Checks): Promise<string> {
    const [client, configuration] = [await openId(), await this.#configuration()];
    // A fragment reaches no proxy's log.
    const hasFragments = configuration.serverMetadata().response_modes_supported?.includes("fragment") ?? true;
    return client.buildAuthorizationUrl(configuration, {
      scope: "openid",
      redirect_uri: returnUrl,
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      ...(hasFragments && { response_mode: "fragment" }),
      ...(signedInSinceMs !== undefined && { max_age: "0" }),
    }).href;
  }

  /** The provider's lasting id for whoever has just signed in there. */
  async subjectOf({ returnUrl, state, nonce, verifier, signedInSinceMs }: Checks, parameters: string): Promise<string> {
    const [client, configuration] = [await openId(), await this.#configuration()];
    const answer = Object.assign(new URL(returnUrl), { search: parameters });
    using _turn = await this.#exchanges.turn(currentAddress());
    const checks = {
      expectedState: state,
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
      // The library then demands `auth_time`, and allows 30 seconds for the provider's clock.
      ...(signedInSinceMs !== undefined && { maxAge: Math.max(0, Math.ceil((Date.now() - signedInSinceMs) / 1000)) }),
    };
    try {
      return (await client.authorizationCodeGrant(configuration, answer, checks)).claims()?.sub as string;
    } catch (error) {
      const { code, status = 0 } = error as { code?: string; status?: number };
      const isDown = error instanceof TypeError || status >= 500 || /TIMEOUT|NOT_CONFORM|NOT_JSON/.test(code ?? "");
      if (isDown) throw this.#unreachable(error);
      this.#report(error, "a provider's answer was not accepted");
      throw new RefusalError("provider_refused", `${this.settings.name} did not confirm who you are. Begin again.`);
    }
  }

  #configuration(): Promise<Configuration> {
    if (!this.#discovery || Date.now() - this.#discovery.atMs > DISCOVERY_KEPT_MS) {
      const configuration = this.#discover().catch((error) => {
        this.#discovery = undefined;
        throw this.#unreachable(error);
      });
      this.#discovery = { atMs: Date.now(), configuration };
    }
    return this.#discovery.configuration;
  }

  async #discover(): Promise<Configuration> {
    const { discovery, enableNonRepudiationChecks, allowInsecureRequests } = await openId();
    const { issuer, clientId, clientSecret } = this.settings;
    const execute = [enableNonRepudiationChecks, ...(issuer.startsWith("http:") ? [allowInsecureRequests] : [])];
    return discovery(new URL(issuer), clientId, clientSecret, undefined, { execute, timeout: TIMEOUT_SECONDS });
  }

  #unreachable(error: unknown): RefusalError {
    this.#report(error, "a provider cannot be reached");
    return new RefusalError("provider_unreachable", `${this.settings.name} is not answering. Try again later.`);
  }

  /** Only the library's own words and a standard code: the rest of the error holds the answer, with its tokens. */
  #report(failure: unknown, what: string): void {
    const { message, error = "", cause } = failure as Error & { error?: string };
    const detail = cause instanceof Error ? cause.message : /^[a-z_]{1,40}$/.exec(error)?.[0];
    this.#log.warn({ provider: this.settings.id, reason: message, detail }, what);
  }
}
