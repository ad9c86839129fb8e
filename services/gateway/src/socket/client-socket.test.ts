import { EventEmitter } from "node:events";
import { CloseCode } from "@orrery/protocol";
import { ClientFrame, ServerFrame } from "@orrery/protocol/platform/v1/socket";
import { expect, test, vi } from "vitest";
import { ClientSocket } from "./client-socket.ts";

const GUEST = { playerId: "ann", hasPassword: false };

/** A guest's socket, on a gateway whose checks of the session take a while. `heard` is told of answers and the close. */
async function guestSocket(checkSession, heard) {
  const check = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 20)).then(checkSession));
  const gateway = {
    sessions: { holders: new Set(), check },
    authenticateHello: async () => GUEST,
    allowsCall: () => true,
    methodFor: () => ({ knowsPlayer: true }),
    forward: vi.fn(async () => new Uint8Array()),
  };
  const hear = (bytes) => ServerFrame.decode(bytes).answers.map(({ id }) => heard(id));
  const socket = Object.assign(new EventEmitter(), { close: heard, send: hear });
  const send = ($case, value) =>
    socket.emit("message", ClientFrame.encode(ClientFrame.create({ message: { $case, value } })).finish(), true);
  new ClientSocket(socket, "address", gateway, () => true);
  send("hello", { token: "token" });
  await expect.poll(() => gateway.sessions.holders.size).toBe(1);
  return { gateway, call: (id, name) => send("call", { id, method: `orrery.identity.v1.IdentityService/${name}` }) };
}

test("a call sent on hearing that a password was added counts as a member's, and a read checks nothing", async () => {
  const heard = vi.fn((id) => id === 1 && call(2, "GetNames"));
  const { gateway, call } = await guestSocket(() => ({ ...GUEST, hasPassword: true }), heard);
  call(1, "AddPassword");
  await expect.poll(() => heard).toHaveBeenCalledWith(2);
  expect(gateway.forward.mock.calls.map(([, { caller }]) => caller.hasPassword)).toEqual([false, true]);
  expect(gateway.sessions.check).toHaveBeenCalledOnce();
});

test.each([
  ["signing out is answered before the socket closes", () => undefined, [1, CloseCode.unauthenticated]],
  ["a command is answered even when the check after it fails", () => Promise.reject(new Error("down")), [1]],
])("%s", async (_, checkSession, expected) => {
  const heard = [];
  const { call } = await guestSocket(checkSession, (what) => heard.push(what));
  call(1, "SignOut");
  await expect.poll(() => heard).toEqual(expected);
});

test.each([
  [
    "the check of all sockets lets an erasure be answered, and nothing more be asked",
    1,
    [1, CloseCode.unauthenticated],
  ],
  ["a slow call does not keep a revoked socket open past the next check", 2, [CloseCode.unauthenticated]],
])("%s", async (_, checks, expected) => {
  const heard = [];
  const { gateway, call } = await guestSocket(
    () => undefined,
    (what) => heard.push(what),
  );
  const [socket] = gateway.sessions.holders;
  call(1, "EraseAccount");
  for (let check = 0; check < checks; check++) socket.sessionChecked(undefined);
  call(2, "GetNames");
  await expect.poll(() => heard.slice(0, expected.length)).toEqual(expected);
  expect(gateway.forward).toHaveBeenCalledOnce();
});
