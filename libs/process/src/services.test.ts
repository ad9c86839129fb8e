import { expect, test } from "vitest";
import { parseServices, SERVICES_FORM } from "./services.ts";
import { readSettings, servicesSetting } from "./settings.ts";

test.each(["lobby=a:1,[::1]:2;wallet=b:3", " lobby = a:1 , [::1]:2 ; wallet=b:3;"])("%j names two services", (text) => {
  expect(Object.fromEntries(parseServices(text)!)).toEqual({ lobby: ["a:1", "[::1]:2"], wallet: ["b:3"] });
});

test.each(["", ";", "wallet", "wallet=", "wallet=b", "wallet=b:3,", "my wallet=b:3"])("%j is refused", (text) => {
  expect(() => readSettings({ ORRERY_SERVICES: servicesSetting }, { ORRERY_SERVICES: text })).toThrow(SERVICES_FORM);
});
