// The front page's own blocks.

import { cover } from "../../core/banner.js";
import { h } from "../../core/dom.js";
import { around, tr } from "../../core/language.js";
import { button, icon, sends } from "../../core/parts.js";
import { languageButtons } from "../../core/switch.js";
import { draw } from "../blocks.js";
import { sheetWith } from "../sheet.js";
import { followAddress } from "./address.js";

function gameCard(sheet, game) {
  const way = ({ words, page, game: subject }) =>
    button(
      { ...sends(sheet, { do: "go", page, game: subject }, page === "play"), "aria-label": `${words}: ${game.title}` },
      words,
    );
  return h(
    "article.cl-game.cl-stack.cl-slip",
    cover(game.cover),
    h("h3", game.title),
    h("p", game.subtitle),
    h(
      "p.cl-hint",
      icon("users"),
      ` ${tr("{players} players, people or bots", { players: game.players })}`,
      game.minutes && [h("br"), icon("clock"), ` ${tr("About {minutes} minutes", { minutes: game.minutes })}`],
    ),
    h("div.cl-buttons", game.ways.map(way)),
  );
}

const toTheGames = (event) => {
  const heading = event.target.closest(".cl-page").querySelector(".cl-games-heading");
  heading.scrollIntoView({ block: "start" });
  heading.focus({ preventScroll: true });
};

const KINDS = {
  welcome: (sheet, { blocks }) =>
    h(
      "div.cl-welcome.cl-row.cl-wrap",
      h("h1", { translate: "no" }, "colonialab"),
      h(
        "p",
        h("b", tr("Get them through the first year.")),
        " ",
        around(
          tr("This is a Jamestown of 1607 that we staged. Play it, and then see what really happened, or {choose}."),
          {
            choose: h("button.cl-link", { onclick: toTheGames }, tr("choose from five games")),
          },
        ),
      ),
      draw(sheet, blocks),
      languageButtons(),
    ),
  games: (sheet, { games }) => [
    h(
      "h2.cl-games-heading",
      { tabindex: -1 },
      games.length === 5 ? tr("Five games") : tr("{count} games", { count: games.length }),
    ),
    h(
      "p",
      around(
        tr(
          "{play} starts a game. {learn} teaches you its rules. {lesson} sets it beside real history, in two parts of 45 minutes.",
        ),
        { play: h("b", tr("Play")), learn: h("b", tr("Learn")), lesson: h("b", tr("Lesson")) },
      ),
    ),
    h(
      "div.cl-games.cl-centered.cl-wrap",
      games.map((game) => gameCard(sheet, game)),
    ),
  ],
  "way-back": (sheet, { title, note, blocks }) =>
    h(
      "div.cl-way-back.cl-row.cl-wrap",
      button(sends(sheet, { do: "go", page: "front" }), icon("arrow-left"), tr("All games")),
      h("h2", { tabindex: -1 }, title),
      h("p", note && [h("b", `${tr("Content note.")} `), note]),
      draw(sheet, blocks),
      languageButtons(),
    ),
};

export default {
  render(view) {
    if (view.model.get("page").address) followAddress(view);
    sheetWith(KINDS).render(view);
  },
};
