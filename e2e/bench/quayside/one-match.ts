// For the test: plays one match the same way on any side, and reports each view on which a seat acted, and its last.
import { Random } from "@orrery/rules";
import { beginLoad } from "../race/load.ts";
import { game } from "./rules.ts";
import { SEATS, Table } from "./table.ts";

const { load, openRoom } = await beginLoad();
const views = Array.from({ length: SEATS }, () => []);
let moves = 0;
const table = new Table(openRoom, load.url, {
  choose(seat, { turn, view }) {
    views[seat].push({ turn, view });
    return new Random(`${seat} ${turn}`).pick(game.legalMoves(view));
  },
  onMoveSeen: () => moves++,
  onOver(shown) {
    process.send?.({ views, last: shown.map(({ view }) => view), moves });
    return false;
  },
});
await table.ready;
await table.start();
