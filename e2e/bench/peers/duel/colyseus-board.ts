import { schema, t } from "@colyseus/schema";

export const Board = schema({ turn: t.uint32(), cells: t.array("uint32") }, "Board");
