import { readSettings, StartupError, textSetting, urlSetting } from "@orrery/process";

export interface ProviderSettings {
  readonly id: string;
  readonly name: string;
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string | undefined;
}

const MAX_PROVIDERS = 8;
const ID = /^[a-z][a-z0-9]{0,31}$/;

const issuerSetting = urlSetting("https", "http").refine(
  (url) =>
    URL.parse(url)?.protocol !== "http:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? ""),
  "must start with https://, unless the provider is on this machine",
);

function readProvider(id: string, environment: NodeJS.ProcessEnv): ProviderSettings {
  const prefix = `ORRERY_OIDC_${id.toUpperCase()}_`;
  const shape = {
    [`${prefix}NAME`]: textSetting.optional(),
    [`${prefix}ISSUER`]: issuerSetting,
    [`${prefix}CLIENT_ID`]: textSetting,
    [`${prefix}CLIENT_SECRET`]: textSetting.optional(),
  };
  const values = readSettings(shape, environment);
  return {
    id,
    name: values[`${prefix}NAME`] ?? id,
    issuer: new URL(values[`${prefix}ISSUER`] as string).href,
    clientId: values[`${prefix}CLIENT_ID`] as string,
    clientSecret: values[`${prefix}CLIENT_SECRET`],
  };
}

export function readProviders(environment: NodeJS.ProcessEnv = process.env): ProviderSettings[] {
  const ids = environment.ORRERY_OIDC_PROVIDERS?.match(/[^\s,]+/g) ?? [];
  if (ids.length > MAX_PROVIDERS || !ids.every((id) => ID.test(id))) {
    throw new StartupError(
      `ORRERY_OIDC_PROVIDERS must list up to ${MAX_PROVIDERS} ids of small letters and digits, such as school,google`,
    );
  }
  const providers = ids.map((id) => readProvider(id, environment));
  if (new Set(providers.map(({ issuer }) => issuer)).size < providers.length) {
    throw new StartupError("ORRERY_OIDC_PROVIDERS must not list one issuer twice");
  }
  return providers;
}
