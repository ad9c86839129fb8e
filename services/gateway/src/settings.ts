import {
  listenSettings,
  publicUrlSetting,
  readSettings,
  secretSetting,
  servicesSetting,
  urlSetting,
  wholeNumberSetting,
} from "@orrery/process";
import { z } from "zod";
import { trustedProxiesSetting } from "./address.ts";

const origins = z
  .string()
  .transform((text) => text.split(",").map((origin) => URL.parse(origin.trim())?.origin ?? "null"))
  .refine((list) => !list.includes("null"), "must be a list such as https://example.org,http://localhost:5173");

const shape = {
  ...listenSettings,
  ORRERY_CLUSTER_TOKEN: secretSetting,
  ORRERY_SERVICES: servicesSetting,
  ORRERY_PUBLIC_URL: publicUrlSetting.optional(),
  ORRERY_WEB_URL: urlSetting("http").optional(),
  ORRERY_TRUSTED_PROXIES: trustedProxiesSetting.default([]),
  ORRERY_TLS_CERTIFICATE: z.string().optional(),
  ORRERY_TLS_KEY: z.string().optional(),
  ORRERY_ORIGINS: origins.default([]),
  ORRERY_PLAYER_CALLS_PER_SECOND: wholeNumberSetting(1, 1_000_000).default(200),
  ORRERY_VISITOR_CALLS_PER_SECOND: wholeNumberSetting(1, 1_000_000).default(50),
  ORRERY_MAX_SOCKETS: wholeNumberSetting(1, 1_000_000).default(50_000),
};

export type Settings = z.output<z.ZodObject<typeof shape>>;

export function readGatewaySettings(): Settings {
  return readSettings(shape);
}
