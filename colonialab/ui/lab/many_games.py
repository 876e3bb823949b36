"""Many games: pick rules and bots, play them over and over, and compare two choices on the same seeds."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as w
import numpy as np
from traitlets import TraitError

from colonialab.bots.bot import LEVELS, Bot
from colonialab.classroom.report.spreadsheet import as_text
from colonialab.engine.ruleset import Ruleset
from colonialab.engine.settings import Settings
from colonialab.engine.state import Data
from colonialab.errors import SetupError, typed_number, whole_number
from colonialab.language.locales import ENGLISH
from colonialab.language.speaking import in_this_language, language, speaking
from colonialab.language.translating import later, listed, tr
from colonialab.stats.findings import comparison, summary
from colonialab.stats.outcomes import Outcomes, as_csv
from colonialab.stats.run_charts import run_charts
from colonialab.stats.simulation import Batch, Tally, plan_batch
from colonialab.text.names import shown_name
from colonialab.text.words import capital
from colonialab.ui.core.autosave import Autosave
from colonialab.ui.core.controls import RulesChooser, labeled, note, row, show
from colonialab.ui.lab.page import Action, Page

MOST_GAMES = 20_000
_PLENTY = 10
_SLOW = later(
    "The Hard bot thinks about every move, so each of its games takes several seconds. Stop keeps what is done."
)


class ManyGames(Page):
    def __init__(self, ruleset: Ruleset[Any], bots: Mapping[str, Bot], like: Settings | None) -> None:
        """`bots` are by their names in the menus. The form starts out `like` a game that was played."""
        super().__init__()
        self.ruleset, self._bots = ruleset, bots
        self.tally: Tally | None = None
        self._in_files: list[str] = []
        """The names of its sets of games in a CSV file, which is the same in every language."""
        self._autosave = Autosave(f"lab-{ruleset.id}", self._pick_up, plenty=_PLENTY)
        content, rules = ruleset.local, like.rules if like else "classroom"
        options = like.options if like else {name: each.default(rules) for name, each in content.options.items()}
        counts = range(content.min_players, content.max_players + 1)
        self.count = w.Dropdown(
            options=counts, value=len(like.players) if like else counts[0], **labeled(tr("Players"))
        )
        self.seats = [self._bot_menu(shown_name(f"Player {seat + 1}"), 1) for seat in range(content.max_players)]
        self.chooser = RulesChooser(content.options, rules, options)
        comparisons = {tr("Nothing"): "", tr("Other rules"): "rules", tr("Another strategy"): "strategy"}
        self.compare = w.Dropdown(options=comparisons, **labeled(tr("Compare with")))
        self.other_chooser = RulesChooser(content.options, rules, options, tr("Other rules"))
        self.other_chooser.rules.value = "printed" if rules == "classroom" else "classroom"
        self.other_bot = self._bot_menu(tr("Player 1 instead"), -1 if len(bots) > 3 else 0)
        self.games, self.seed = w.Text("500", **labeled(tr("Number of games"))), w.Text("0", **labeled(tr("Seed")))
        self._other_rules = w.VBox([self.other_chooser.rules, self.other_chooser.more])
        self._slow = note(tr(_SLOW))
        form = [
            row(self.count, *self.seats),
            self.chooser.rules,
            self.chooser.more,
            row(self.compare, self.other_bot),
            self._other_rules,
            row(self.games, self.seed),
            self._slow,
        ]
        self.children = [
            w.VBox(form).add_class("cl-form"),
            row(self.start_button(tr("Play the games"), self.play), self.job),
            self.report,
            self._autosave,
        ]
        for menu in (self.count, self.compare, self.other_bot, *self.seats):
            menu.observe(in_this_language(lambda _: self._arrange()), "value")
        self._arrange()

    def begin(self) -> None:
        self._autosave.resume()

    def play(self) -> None:
        wanted = whole_number(tr("The number of games"), typed_number(self.games.value), 1, MOST_GAMES)
        batches, form = self._batches(), {name: control.value for name, control in self._controls().items()}
        with speaking(ENGLISH):
            self._in_files = list(self._batches())
        self.tally = tally = Tally(list(batches.values()), wanted)
        self._keep(form, list(batches), wanted)
        self.job.start(tally.play(), partial(self._refresh, list(batches), tally, form))

    def _controls(self) -> dict[str, w.Widget]:
        """By the names under which they are kept. A menu of rules comes before the options that it sets."""
        controls = {name: getattr(self, name) for name in ("count", "compare", "other_bot", "games", "seed")}
        controls |= {f"seat/{seat}": menu for seat, menu in enumerate(self.seats)}
        for side, chooser in (("first", self.chooser), ("second", self.other_chooser)):
            controls |= {side: chooser.rules} | {f"{side}/{name}": each for name, each in chooser.options.items()}
        return controls

    def _keep(self, form: Data, names: list[str], games: int) -> None:
        """The same form always gives the same games, so it is kept in place of their results."""
        self._autosave.keep(
            json.dumps({**form, "games": str(games)}),
            tr("Many games ({count:,}): {names}", count=games, names=listed(names)),
        )

    def _pick_up(self, text: str) -> None:
        form = json.loads(text)
        in_use = [form[f"seat/{seat}"] for seat in range(form["count"])]
        in_use += [form["other_bot"]] * (form["compare"] == "strategy")
        if missing := [name for name in in_use if name not in self._bots]:
            raise SetupError(
                tr("Its games were played by {missing}, which is not one of this lab's bots.", missing=missing[0])
            )
        for name, control in self._controls().items():
            with suppress(KeyError, TraitError):  # a bot that did not play, or an option added since
                control.value = form[name]
        self.play()

    def _shown(self, name: str) -> str:
        """The menu's names are in English, as the autosave has them."""
        strategy = self._bots[name].name
        return (
            tr(LEVELS[strategy]) if language() != ENGLISH and name == f"{LEVELS.get(strategy)} ({strategy})" else name
        )

    def _bot_menu(self, label: str, place: int) -> w.Dropdown:
        return w.Dropdown(
            options=[(self._shown(name), name) for name in self._bots], value=list(self._bots)[place], **labeled(label)
        )

    def _arrange(self) -> None:
        for seat, menu in enumerate(self.seats):
            show(menu, seat < self.count.value)
        show(self._other_rules, self.compare.value == "rules")
        show(self.other_bot, self.compare.value == "strategy")
        menus = [*self.seats[: self.count.value], *[self.other_bot] * (self.compare.value == "strategy")]
        show(self._slow, any(self._bots[menu.value].name == "search" for menu in menus))

    def _batches(self) -> dict[str, Batch]:
        """By their names in the charts."""

        def batch(names: list[str], chooser: RulesChooser) -> Batch:
            bots = [self._bots[name] for name in names]
            return plan_batch(self.ruleset, bots, typed_number(self.seed.value), chooser.rules.value, chooser.values())

        seated = [menu.value for menu in self.seats[: self.count.value]]
        first = batch(seated, self.chooser)
        if self.compare.value == "rules":
            second = batch(seated, self.other_chooser)
            names = [capital(each.settings.rules_in_full()) for each in (first, second)]
            if first.settings.options == second.settings.options:
                raise SetupError(
                    tr("The two sets of rules are the same. Choose other rules, or change a number in one.")
                )
        elif self.compare.value == "strategy":
            second = batch([self.other_bot.value, *seated[1:]], self.chooser)
            names = [self._shown(seated[0]), self._shown(self.other_bot.value)]
            if names[0] == names[1]:
                raise SetupError(
                    tr("Player 1 is {names} both times. Choose another strategy to compare it with.", names=names[0])
                )
        else:
            return {capital(first.settings.rules_in_full()): first}
        return dict(zip(names, (first, second), strict=True))

    def _refresh(self, names: list[str], tally: Tally, form: Data) -> None:
        heading = self.count_line(tally.done, tally.wanted)
        if not tally.done:
            return self.tell(heading)
        if not self.job.running and tally.done < tally.wanted:
            self._keep(form, names, tally.done)
        groups = dict(zip(names, tally.runs(), strict=True))
        first, *others = groups.values()
        lines = comparison(first, others[0], (names[0], names[1])) if others else summary(first)
        downloads = [
            Action(tr("Download the results (CSV)"), partial(self._export, groups, "results")),
            Action(tr("Download every round (CSV)"), partial(self._export, groups, "rounds")),
        ]
        return self.tell(heading, lines, run_charts(groups, [0]), [] if self.job.running else downloads)

    def _export(self, groups: Mapping[str, Outcomes], what: str) -> None:
        """`set` and `player` are numbers, as programs expect, and the last columns have their names for people."""
        tables = [runs.results() if what == "results" else runs.stats() for runs in groups.values()]
        columns = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
        sizes = [len(table["game"]) for table in tables]
        if len(tables) > 1:
            columns = {"set": np.repeat([1, 2], sizes), **columns}
        columns["player_name"] = np.array([f"Player {seat + 1}" for seat in range(len(self.seats))])[columns["player"]]
        columns["set_name"] = np.repeat(np.array([as_text(name) for name in self._in_files], dtype=object), sizes)
        self.download(f"{self.ruleset.id}-{what}.csv", as_csv(columns))
