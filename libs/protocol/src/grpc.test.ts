import { expect, test } from "vitest";
import { AdminServiceDefinition as Admin } from "../generated/orrery/platform/v1/admin.ts";
import { ReplicaClient } from "./grpc.ts";

test("a replica that was dropped after it was chosen is unavailable, so that the next is tried", async () => {
  const client = new ReplicaClient("127.0.0.1:1", "token");
  client.close();
  await expect(client.send("any.Service/Method", new Uint8Array())).rejects.toMatchObject({ code: "unavailable" });
  await expect(client.read(Admin, "verify", {}).next()).rejects.toMatchObject({ code: "unavailable" });
});
