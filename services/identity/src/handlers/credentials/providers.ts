import {
  type BeginProviderRequest,
  type BeginProviderResponse,
  type ProviderAnswer,
  ProviderPurpose,
} from "@orrery/protocol/identity/v1/credentials";
import { type Call, RefusalError } from "@orrery/runtime";
import { lockAsOwner, makeLasting, type Owner, sessionEnded } from "../account.ts";
import { profileTopic } from "../profiles.ts";
import { newId } from "../sign-in.ts";
import type { Db, Identity } from "../tables.ts";
import type { Evidence } from "./evidence.ts";
import { type Checks, OpenIdProvider } from "./openid.ts";
import type { ProviderSettings } from "./provider-settings.ts";
import { issueTicket, openTicket, spendTicket, type Ticket } from "./tickets.ts";

const MAX_RETURN_URL_LENGTH = 500;
const MAX_ANSWER_LENGTH = 8192;

interface Attempt extends Pick<Checks, "returnUrl" | "signedInSinceMs"> {
  readonly providerId: string;
}

interface Verified {
  readonly ticket: Ticket<Attempt>;
  readonly issuer: string;
  readonly subject: string;
}

const audienceOf = (purpose: ProviderPurpose, sessionId: string): string =>
  purpose === ProviderPurpose.SIGN_IN ? purpose : `${purpose} ${sessionId}`;

function checkedReturnUrl(typed: string): string {
  const url = typed.length <= MAX_RETURN_URL_LENGTH && !/[?#]/.test(typed) ? URL.parse(typed) : null;
  if (url && /^https?:$/.test(url.protocol)) return url.href;
  throw new RefusalError("invalid_return_url", "The return address is an HTTP or HTTPS URL with no query or fragment.");
}

async function holderOf(db: Db, { issuer, subject }: Verified): Promise<string | undefined> {
  const links = db.selectFrom("provider_links").select("player_id");
  return (await links.where("issuer", "=", issuer).where("subject", "=", subject).executeTakeFirst())?.player_id;
}

/** Links are kept by issuer and subject, so an operator can rename a provider, and no other can speak for its users. */
export class Providers {
  readonly listed: readonly ProviderSettings[];
  readonly #service: Identity;
  readonly #byId: ReadonlyMap<string, OpenIdProvider>;

  constructor(service: Identity, listed: readonly ProviderSettings[]) {
    this.listed = listed;
    this.#service = service;
    this.#byId = new Map(listed.map((settings) => [settings.id, new OpenIdProvider(settings, service.log)]));
  }

  async begin(request: BeginProviderRequest, caller: Owner): Promise<BeginProviderResponse> {
    const { providerId, purpose } = request;
    const provider = this.#named(providerId);
    const returnUrl = checkedReturnUrl(request.returnUrl);
    if (purpose === ProviderPurpose.UNSPECIFIED) throw new RefusalError("invalid_purpose", "Name a purpose.");
    if (purpose !== ProviderPurpose.SIGN_IN && !caller.sessionId) throw sessionEnded();
    if (purpose === ProviderPurpose.LINK) await lockAsOwner(this.#service.db, caller);
    const signedInSinceMs = purpose === ProviderPurpose.CONFIRM ? Date.now() : undefined;
    const facts = { providerId, returnUrl, signedInSinceMs };
    const attempt = issueTicket(this.#service, audienceOf(purpose, caller.sessionId), facts);
    return { url: await provider.urlFor(this.#checksOf(attempt, facts)), attempt };
  }

  async link(answer: ProviderAnswer, call: Call<object>): Promise<object> {
    const verified = await this.#verify(answer, ProviderPurpose.LINK, call.sessionId);
    const { ticket, issuer, subject } = verified;
    await this.#service.once(call, async (db) => {
      const account = await lockAsOwner(db, call);
      await spendTicket(db, ticket);
      await db
        .insertInto("provider_links")
        .values({ id: newId(), player_id: account.id, issuer, subject })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const holder = await holderOf(db, verified);
      if (!holder) throw new RefusalError("already_linked", "You have linked another account of this provider.");
      if (holder !== account.id) throw new RefusalError("linked_elsewhere", "That account opens another player's.");
      await makeLasting(db, account, call.sessionId);
      return {};
    });
    this.#service.changed(profileTopic(call.playerId));
    return {};
  }

  async check(answer: ProviderAnswer, purpose: ProviderPurpose, sessionId: string): Promise<Evidence> {
    const notLinked = (): RefusalError => new RefusalError("not_linked", "No player has linked that account yet.");
    const verified = await this.#verify(answer, purpose, sessionId);
    const playerId = await holderOf(this.#service.db, verified);
    if (!playerId) throw notLinked();
    return {
      playerId,
      async spend(db) {
        await spendTicket(db, verified.ticket);
        if ((await holderOf(db, verified)) !== playerId) throw notLinked();
      },
    };
  }

  async #verify(answer: ProviderAnswer, purpose: ProviderPurpose, sessionId: string): Promise<Verified> {
    const { attempt, parameters } = answer;
    if (parameters.length > MAX_ANSWER_LENGTH) {
      throw new RefusalError("invalid_proof", `A provider's answer has at most ${MAX_ANSWER_LENGTH} characters.`);
    }
    const ticket = openTicket<Attempt>(this.#service, audienceOf(purpose, sessionId), attempt);
    const provider = this.#named(ticket.facts.providerId);
    const subject = await provider.subjectOf(this.#checksOf(attempt, ticket.facts), parameters);
    return { ticket, issuer: provider.settings.issuer, subject };
  }

  /** The attempt stays on the device, so an answer is of no use to whoever sees the addresses. */
  #checksOf(attempt: string, facts: Attempt): Checks {
    const derived = (purpose: string): string => this.#service.keyedHash(purpose, attempt).toString("base64url");
    return { ...facts, state: derived("state"), nonce: derived("nonce"), verifier: derived("verifier") };
  }

  #named(providerId: string): OpenIdProvider {
    const provider = this.#byId.get(providerId);
    if (!provider) throw new RefusalError("provider_not_found", "The operator lists no such provider.");
    return provider;
  }
}
