import { Random } from "@orrery/rules";
import { beginLoad } from "../race/load.ts";
import { game } from "./rules.ts";
import { type Players, Table } from "./table.ts";

const { load, openRoom, countMove, openTables, report } = await beginLoad();
const random = new Random("load");
// The example's bot would cost the load more than a move costs a server.
const players: Players = {
  choose: (_, { view }) => random.pick(game.legalMoves(view)),
  onMoveSeen: countMove,
  onOver: () => true,
};
const tables = await openTables(() => new Table(openRoom, load.url, players));
await Promise.all(tables.map((table) => table.start()));
await report();
