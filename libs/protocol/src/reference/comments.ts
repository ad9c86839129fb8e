import type { AnyDesc, DescExtension, DescFile } from "@bufbuild/protobuf";

type Commented = Exclude<AnyDesc, DescFile | DescExtension>;

/** Where a thing is in its file: the field numbers of descriptor.proto, each with a place in that list. */
function pathOf(desc: Commented): number[] {
  switch (desc.kind) {
    case "message":
      return desc.parent
        ? [...pathOf(desc.parent), 3, desc.parent.proto.nestedType.indexOf(desc.proto)]
        : [4, desc.file.proto.messageType.indexOf(desc.proto)];
    case "enum":
      return desc.parent
        ? [...pathOf(desc.parent), 4, desc.parent.proto.enumType.indexOf(desc.proto)]
        : [5, desc.file.proto.enumType.indexOf(desc.proto)];
    case "service":
      return [6, desc.file.proto.service.indexOf(desc.proto)];
    case "field":
      return [...pathOf(desc.parent), 2, desc.parent.proto.field.indexOf(desc.proto)];
    case "oneof":
      return [...pathOf(desc.parent), 8, desc.parent.proto.oneofDecl.indexOf(desc.proto)];
    case "enum_value":
      return [...pathOf(desc.parent), 2, desc.parent.proto.value.indexOf(desc.proto)];
    case "rpc":
      return [...pathOf(desc.parent), 2, desc.parent.proto.method.indexOf(desc.proto)];
  }
}

/** The comment above it, or beside it, with its line breaks. */
export function commentOf(desc: Commented): string {
  const { proto } = "file" in desc ? desc.file : desc.parent.file;
  const path = pathOf(desc);
  const found = proto.sourceCodeInfo?.location.find(
    (place) => place.path.length === path.length && place.path.every((step, index) => step === path[index]),
  );
  return `${found?.leadingComments ?? ""}${found?.trailingComments ?? ""}`.replace(/^ /gm, "").trim();
}
