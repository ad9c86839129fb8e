import type { ServiceDefinition } from "@orrery/protocol";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { FriendsServiceDefinition } from "@orrery/protocol/lobby/v1/friends";
import { type MethodName, OrreryClient, type Request, type Response } from "@orrery/sdk";
import { onTestFinished } from "vitest";

export interface Player {
  readonly playerId: string;
  readonly token: string;
  readonly client: OrreryClient;
}

export interface Followed<View> {
  readonly views: View[];
  readonly refusals: string[];
  latest(): View | undefined;
}

/** Closed when the test ends. */
export function connect(url: string, token = ""): OrreryClient {
  const client = new OrreryClient({ url, token });
  onTestFinished(() => client.close());
  return client;
}

export async function newPlayer(url: string, displayName = "Guest"): Promise<Player> {
  const client = connect(url);
  const { playerId, token } = await client.call(IdentityServiceDefinition, "createGuest", { displayName });
  client.setToken(token);
  return { playerId, token, client };
}

/** One asks by the other's code, and the other accepts. It needs the lobby. */
export async function befriend(one: Pick<Player, "client" | "playerId">, other: Pick<Player, "client">): Promise<void> {
  const { code } = await other.client.call(FriendsServiceDefinition, "getFriendCode", {});
  await one.client.call(FriendsServiceDefinition, "addFriend", { code });
  await other.client.call(FriendsServiceDefinition, "addFriend", { playerId: one.playerId });
}

export async function block(
  blocker: Pick<Player, "client">,
  { playerId }: Pick<Player, "playerId">,
  blocked = true,
): Promise<void> {
  await blocker.client.call(FriendsServiceDefinition, "setBlocked", { playerId, blocked });
}

/** Records all that a watch receives. */
export function follow<Service extends ServiceDefinition, Name extends MethodName<Service>>(
  client: OrreryClient,
  service: Service,
  name: Name,
  request: Request<Service, Name>,
): Followed<Response<Service, Name>> {
  const views: Response<Service, Name>[] = [];
  const refusals: string[] = [];
  client.watch(service, name, request, {
    onView: (view) => views.push(view),
    onRefusal: ({ code }) => refusals.push(code),
  });
  return { views, refusals, latest: () => views.at(-1) };
}

/** Calls a method over HTTP. A string body is sent as it is. */
export async function post(
  url: string,
  method: string,
  body: object | string,
  headers: Record<string, string> = {},
): Promise<{ status: number; json: unknown }> {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await fetch(`${url}/api/${method}`, { method: "POST", body: text, headers });
  return { status: response.status, json: await response.json() };
}
