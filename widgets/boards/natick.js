// The board of The Colonists of Natick.

import { mount } from "../shell.js";
import { costs, supply } from "./natick/costs.js";
import { colony } from "./natick/map.js";
import { die, ownSeat } from "./natick/pieces.js";
import { stage } from "./natick/stage.js";

export default mount({
  name: "nk",
  header: supply,
  main: (table) => [colony(table, 1 - ownSeat(table)), colony(table, ownSeat(table)), stage(table)],
  side: costs,
  foot: () => null,
  drawn: (table, line) => line.data.dice?.map((face) => die(table, face)),
});
