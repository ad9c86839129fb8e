import { clone, createFileRegistry } from "@bufbuild/protobuf";
import { FileDescriptorProtoSchema, FieldDescriptorProto_Type as Type } from "@bufbuild/protobuf/wkt";
import { CardsDealt, CourtOpened, Settings, Spoke } from "@orrery/protocol/court/v1/court";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import { expect, test } from "vitest";
import { contractOf } from "./contract.ts";
import { breaksOf, outlineOf } from "./outline.ts";

const game = { events: { CardsDealt, CourtOpened, Spoke }, settings: { message: Settings } };
const registry = loadDescriptors();
const recorded = outlineOf(contractOf(game));

function breaksAfter(edit) {
  const file = clone(FileDescriptorProtoSchema, registry.getMessage(Spoke.$type).file.proto);
  edit(Object.fromEntries([...file.messageType, ...file.enumType].map((type) => [type.name, type])));
  const edited = createFileRegistry(file, (name) => registry.getFile(name));
  return breaksOf(recorded, contractOf(game, edited));
}

test.each([
  ["nothing", () => {}],
  ["a new field", ({ Spoke }) => Spoke.field.push({ ...Spoke.field[0], name: "target", number: 9 })],
  ["a new enum value", ({ Sides }) => Sides.value.push({ ...Sides.value[0], name: "SIDES_PAIRS", number: 9 })],
  ["a wider number", ({ Spoke }) => (Spoke.field[0].type = Type.UINT64)],
  ["a new name in an event", ({ Spoke }) => (Spoke.field[0].name = "speaker")],
  ["a retired field", ({ Spoke }) => Spoke.reservedRange.push({ start: Spoke.field.pop().number, end: 4 })],
])("%s breaks no match", (_, edit) => expect(breaksAfter(edit)).toEqual([]));

test.each([
  [({ Spoke }) => (Spoke.field[0].number = 7), "Spoke.seat was number 1, and is now 7"],
  [({ Spoke }) => (Spoke.field[0].type = Type.SINT32), "Spoke.seat was `uint32 seat`, and is now `sint32 seat`"],
  [
    ({ CardsDealt }) => (CardsDealt.field[0].label = 1),
    "CardsDealt.cards was `repeated string cards`, and is now `string cards`",
  ],
  [({ Spoke }) => Spoke.field.pop(), "Spoke.amount is gone. To retire it, add `reserved 3;`"],
  [({ Sides }) => (Sides.value[2].number = 8), "Sides.SIDES_TWO_TEAMS was number 2, and is now 8"],
  [({ Settings }) => (Settings.field[1].number = 8), "Settings.coins_to_win was number 2, and is now 8"],
  [({ View }) => (View.field[1].name = "purses"), "View.coins is now called purses"],
  [({ Spoke }) => (Spoke.name = "Said"), "orrery.court.v1.Spoke is gone, or has another name"],
])("a change that does is named (%#)", (edit, message) => expect(breaksAfter(edit)).toEqual([message]));
