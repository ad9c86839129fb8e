import { expect, test } from "vitest";
import { isPushService, listedOrigins, replacesQuietly } from "./push-services.ts";

const listed = listedOrigins("https://push.school.example:8443, https://Push.Club.example/");

test.each([
  "https://fcm.googleapis.com/fcm/send/a",
  "https://updates.push.services.mozilla.com/wpush/v2/a",
  "https://wns2-par02p.notify.windows.com/w/?token=a",
  "https://web.push.apple.com/a",
  "https://push.school.example:8443/a",
  "https://push.club.example/a",
])("%s is a push service", (endpoint) => {
  expect(isPushService(endpoint, listed)).toBe(true);
});

test.each([
  "",
  "http://fcm.googleapis.com/a",
  "https://fcm.googleapis.com:8443/a",
  "https://fcm.googleapis.com.other.example/a",
  "https://fcm.googleapis.com@other.example/a",
  "https://name@fcm.googleapis.com/a",
  "https://other.example/.push.apple.com",
  "https://push.school.example/a",
  "https://sub.push.club.example/a",
])("'%s' is not", (endpoint) => {
  expect(isPushService(endpoint, listed)).toBe(false);
});

test.each(["push.example", "http://push.example", "https://push.example/path", "https://*.example"])(
  "an operator cannot list %s",
  (setting) => {
    expect(() => listedOrigins(setting)).toThrow("ORRERY_PUSH_SERVICES must list origins");
  },
);

test("Safari is sent no replacement", () => {
  expect(["https://web.push.apple.com/a", "https://fcm.googleapis.com/a"].map(replacesQuietly)).toEqual([false, true]);
});
