import { expect, test } from "vitest";
import { readProviders } from "./provider-settings.ts";

const SCHOOL = {
  ORRERY_OIDC_PROVIDERS: "school",
  ORRERY_OIDC_SCHOOL_ISSUER: "https://login.school.example",
  ORRERY_OIDC_SCHOOL_CLIENT_ID: "orrery",
};

test("there is no provider until one is listed, and its name and secret are optional", () => {
  expect(readProviders({ ...SCHOOL, ORRERY_OIDC_PROVIDERS: "" })).toEqual([]);
  expect(readProviders(SCHOOL)).toEqual([
    { id: "school", name: "school", issuer: "https://login.school.example/", clientId: "orrery" },
  ]);
});

test.each([
  [{ ORRERY_OIDC_PROVIDERS: "My-School" }, "ORRERY_OIDC_PROVIDERS must list"],
  [{ ORRERY_OIDC_PROVIDERS: "school, school" }, "one issuer twice"],
  [{ ORRERY_OIDC_PROVIDERS: "school,club" }, "ORRERY_OIDC_CLUB_ISSUER is not set"],
  [{ ORRERY_OIDC_SCHOOL_ISSUER: "http://login.school.example" }, "ORRERY_OIDC_SCHOOL_ISSUER must start with https://"],
  [{ ORRERY_OIDC_SCHOOL_ISSUER: "HTTP://login.school.example" }, "ORRERY_OIDC_SCHOOL_ISSUER must start with https://"],
  [{ ORRERY_OIDC_SCHOOL_CLIENT_ID: "" }, "ORRERY_OIDC_SCHOOL_CLIENT_ID is not set"],
])("%j stops the start, and says why", (change, message) => {
  expect(() => readProviders({ ...SCHOOL, ...change })).toThrow(message);
});
