import { ScalarType } from "@bufbuild/protobuf";
import type { Range } from "../rules/turns/game.ts";

const { INT32, SINT32, SFIXED32, UINT32, FIXED32, INT64, SINT64, SFIXED64, UINT64, FIXED64 } = ScalarType;
const ranging = (types: ScalarType[], min: number, max: number): [ScalarType, Range][] =>
  types.map((type) => [type, { min, max }]);

/** Of the whole numbers, as the generated code takes them. */
export const RANGES: ReadonlyMap<ScalarType, Range> = new Map([
  ...ranging([INT32, SINT32, SFIXED32], -(2 ** 31), 2 ** 31 - 1),
  ...ranging([UINT32, FIXED32], 0, 2 ** 32 - 1),
  ...ranging([INT64, SINT64, SFIXED64], Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  ...ranging([UINT64, FIXED64], 0, Number.MAX_SAFE_INTEGER),
]);

export function emptyScalar(type: ScalarType): unknown {
  if (type === ScalarType.BYTES) return new Uint8Array();
  return type === ScalarType.STRING ? "" : type === ScalarType.BOOL ? false : 0;
}
