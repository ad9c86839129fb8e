import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const CLIENT = { client_id: "orrery", client_secret: "the school's word for orrery" };
const LOGIN_PAGE = `<!doctype html><title>School</title><form method="post"><input name="login" autofocus></form>`;

/** A real OpenID Connect provider on loopback, where any login will do and all have the same e-mail address. */
export async function startProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  /** What a test may set to make it misbehave. */
  const faults = { isDown: false, rewriteIdToken: undefined };
  let provider: Provider;

  async function logIn(request, response) {
    if (request.method === "GET") return response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
    const accountId = new URLSearchParams(await text(request)).get("login");
    if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid");
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }

  return {
    issuer,
    faults,
    /** For the platform. */
    env: {
      ORRERY_OIDC_PROVIDERS: "school",
      ORRERY_OIDC_SCHOOL_NAME: "Hill School",
      ORRERY_OIDC_SCHOOL_ISSUER: issuer,
      ORRERY_OIDC_SCHOOL_CLIENT_ID: CLIENT.client_id,
      ORRERY_OIDC_SCHOOL_CLIENT_SECRET: CLIENT.client_secret,
    },

    /** It serves once it knows where browsers may return, which a platform's start decides. */
    register(returnUrl: string) {
      const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
      provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [returnUrl], token_endpoint_auth_method: "client_secret_post" }],
        jwks: { keys: [key] },
        cookies: { keys: ["only for tests"] },
        features: { devInteractions: { enabled: false } },
        pkce: { required: () => true },
        claims: { openid: ["sub", "email"] },
        conformIdTokenClaims: false,
        findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, email: "pupil@school.example" }) }),
        ttl: { IdToken: 120, AccessToken: 600, Interaction: 600, Session: 600, Grant: 600 },
      });
      provider.use(async (context, next) => {
        await next();
        if (context.body?.id_token)
          context.body.id_token = faults.rewriteIdToken?.(context.body.id_token) ?? context.body.id_token;
      });
      const serve = provider.callback();
      server.on("request", (request, response) => {
        if (faults.isDown) response.writeHead(503).end();
        else if (request.url.startsWith("/interaction/")) void logIn(request, response);
        else void serve(request, response);
      });
    },

    /** Does what a browser would, and gives what the provider added to the return address. No login cancels. */
    async answer(url: string, login: string): Promise<string> {
      const cookies = new Map<string, string>();
      let next = new URL(url);
      while (next.origin === issuer) {
        const form = next.pathname.startsWith("/interaction/") && { method: "POST", body: `login=${login}` };
        const headers = { cookie: [...cookies.values()].join("; ") };
        const response = await fetch(next, { redirect: "manual", headers, ...form });
        for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
        const page = await response.text();
        if (!response.headers.has("location")) throw new Error(`The provider said: ${page}`);
        next = new URL(response.headers.get("location"), next);
      }
      return next.hash.slice(1);
    },

    async expireCode(parameters: string) {
      const code = await provider.AuthorizationCode.find(new URLSearchParams(parameters).get("code"));
      const stored = await provider.AuthorizationCode.adapter.find(code.jti);
      await provider.AuthorizationCode.adapter.upsert(code.jti, { ...stored, exp: stored.exp - 3600 }, 60);
    },

    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
