import { expect, test } from "vitest";
import { listenSettings, readSettings, secretSetting, urlSetting } from "./settings.ts";

test("nothing listens beyond loopback unless asked to", () => {
  expect(readSettings(listenSettings, { HOST: "", PORT: " 80 " })).toEqual({ HOST: "127.0.0.1", PORT: 80 });
});

test("every wrong setting is named at once, and no value is repeated", () => {
  const shape = { ...listenSettings, KEY: secretSetting, TOKEN: secretSetting, BUS: urlSetting("nats") };
  expect(() => readSettings(shape, { PORT: "80.5", KEY: "hunter2", BUS: "http://user:hunter2@host" })).toThrow(
    /^PORT must be a whole number from 1 to 65535\nKEY must be at least 32 characters long\nTOKEN is not set\nBUS must be a URL that starts with nats:\/\/$/,
  );
});
