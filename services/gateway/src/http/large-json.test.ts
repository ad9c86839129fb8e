import { encodeFields } from "@orrery/protocol";
import { encodeFileSet, filesOf, loadDescriptors } from "@orrery/protocol/descriptors";
import { GetNamesRequest, IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { afterAll, expect, test } from "vitest";
import { LargeJson } from "./large-json.ts";

const registry = loadDescriptors();
const message = registry.getMessage(GetNamesRequest.$type);
const descriptors = encodeFileSet(filesOf(registry, [IdentityServiceDefinition.fullName]));
const method = { descriptors, descriptor: { input: message, output: message } };
const large = new LargeJson();
afterAll(() => large.close());

const convert = (part, bytes, asker = { id: "ann" }) => large.convert(method, part, Buffer.from(bytes), asker);

test("a message is converted both ways on the other thread, and bad JSON is refused by name", async () => {
  const fields = { playerIds: ["zoë", "bob"] };
  const encoded = await convert("request", JSON.stringify(fields));
  expect(encoded).toEqual(encodeFields(GetNamesRequest, fields));
  expect(JSON.parse(new TextDecoder().decode(await convert("answer", encoded)))).toEqual(fields);
  await expect(convert("request", "[".repeat(200_000))).rejects.toMatchObject({ code: "invalid_request" });
  await expect(convert("answer", encoded, { id: "bob", hasLeft: true })).rejects.toMatchObject({ code: "unavailable" });
});
