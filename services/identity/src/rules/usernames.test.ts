import { expect, test } from "vitest";
import { checkedUsername } from "./fields.ts";
import { usernamesFor } from "./usernames.ts";

test.each([
  ["Mira Ceti", "mira-0123"],
  ["  Zoë!", "zoë-0123"],
  ["李小龍", "李小龍-0123"],
  ["🦊", "player-0123"],
  ["Wolfeschlegelstein", "wolfesc-0123"],
])("%s is given a username that they could have chosen", (name, first) => {
  const usernames = usernamesFor(name, "0123456789abcdef01234567");
  expect(usernames[0]).toBe(first);
  expect(usernames.map(checkedUsername)).toEqual(usernames);
});
