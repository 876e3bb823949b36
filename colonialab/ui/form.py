"""The set-up form: seats, rules, options and seed."""

import html
from collections.abc import Callable
from typing import Any

import ipywidgets as w

from colonialab.bots.bot import CUSTOM, STRATEGIES, bot
from colonialab.engine.game import Game
from colonialab.engine.options import RULES, Option
from colonialab.engine.terms import Player, agree, new_seed
from colonialab.engine.voice import WORDINGS
from colonialab.ui.session import Session

_PERSON = "person"


def _labeled(description: str) -> dict[str, Any]:
    return {"description": description, "style": {"description_width": "9.5em"}, "layout": {"width": "19.5em"}}


def _row(*children: w.Widget) -> w.HBox:
    return w.HBox(children, layout={"flex_flow": "row wrap"})


def _note(text: str) -> w.HTML:
    return w.HTML(html.escape(text)).add_class("cl-form-note")


def _number(text: str) -> int | str:
    """What is not a number goes on as typed, for the engine to refuse by name."""
    return int(text) if text.strip().isdecimal() and len(text) < 100 else text


def _option_control(option: Option, value: int) -> w.Widget:
    if option.is_switch:
        return w.Checkbox(value, description=option.label, indent=False, layout={"width": "14em"})
    layout = {"width": "18em"}
    return w.Text(str(value), description=option.label, style={"description_width": "12em"}, layout=layout)


class SetupForm(w.VBox):
    """Starts with the settings of the game in play."""

    def __init__(self, session: Session, on_start: Callable[[], None], on_cancel: Callable[[], None]) -> None:
        terms = session.game._terms
        content = terms.ruleset.content
        self._session = session
        counts = range(content.min_players, content.max_players + 1)
        self.count = w.Dropdown(options=counts, value=len(terms.players), **_labeled("Players"))
        self.kinds: list[w.Dropdown] = []
        self.names: list[w.Text] = []
        self._seat_rows = [self._seat_row(seat) for seat in range(content.max_players)]
        self.rules = w.Dropdown(options=[(r.capitalize(), r) for r in RULES], value=terms.rules, **_labeled("Rules"))
        wordings = [(each.capitalize(), each) for each in WORDINGS]
        self.wording = w.Dropdown(options=wordings, value=session.wording, **_labeled("Card names"))
        self.seed = w.Text(str(terms.seed), placeholder="Empty for new luck", **_labeled("Seed"))
        self.options = {name: _option_control(each, terms.options[name]) for name, each in content.options.items()}
        switches, numbers = [], []
        for name, option in content.options.items():
            if option.is_switch:
                switches.append(_row(self.options[name], _note(option.help)))
            else:
                numbers.append(_row(self.options[name], _note(f"{option.help} From {option.low} to {option.high}.")))
        wording_row = _row(self.wording, _note("Some printed names are offensive. The classroom names replace them."))
        wording_row.layout.display = None if any(card.classroom for card in content.cards.values()) else "none"
        self.problem = w.HTML().add_class("cl-form-problem")
        start, cancel = w.Button(description="Start this game", button_style="primary"), w.Button(description="Cancel")
        start.on_click(lambda _: on_start())
        cancel.on_click(lambda _: on_cancel())
        super().__init__(
            [
                self.count,
                *self._seat_rows,
                _row(self.rules, _note("Classroom rules fit a lesson. Printed rules are the game as it was written.")),
                wording_row,
                _row(self.seed, _note("Games with the same seed meet the same luck. Leave it empty for new luck.")),
                w.Accordion([w.VBox(switches), w.VBox(numbers)], titles=["Optional rules", "Change the numbers"]),
                self.problem,
                _row(start, cancel),
            ]
        )
        self.add_class("cl-form")
        self.count.observe(lambda _: self._show_seats(), "value")
        self.rules.observe(self._follow_rules, "value")
        self._show_seats()

    def new_session(self) -> Session:
        """Raises `SetupError` if the form cannot be used as it stands."""
        ruleset = self._session.game._terms.ruleset
        players, bots = [], {}
        for seat in range(self.count.value):
            kind, name = self.kinds[seat].value, self.names[seat].value.strip()
            if kind == _PERSON:
                players.append(Player(name or f"Player {seat + 1}"))
            else:
                bots[seat] = self._session.bots[seat] if kind == CUSTOM else bot(kind)
                players.append(Player(name or f"{kind.capitalize()} bot {seat + 1}", kind, bots[seat].seed))
        seed = _number(self.seed.value) if self.seed.value.strip() else new_seed()
        options = {
            name: control.value if isinstance(control, w.Checkbox) else _number(control.value)
            for name, control in self.options.items()
        }
        return Session(Game(agree(ruleset, players, seed, self.rules.value, options)), self.wording.value, bots)

    def show_problem(self, message: str) -> None:
        self.problem.value = f'<p role="alert">{html.escape(message)}</p>'

    def _seat_row(self, seat: int) -> w.HBox:
        players, seated = self._session.game._terms.players, self._session.bots.get(seat)
        kind = seated.name if seated else _PERSON if seat < len(players) else "greedy"
        bots = [*STRATEGIES, CUSTOM] if kind == CUSTOM else STRATEGIES
        kinds = [("A person", _PERSON), *((f"The {name} bot", name) for name in bots)]
        name = players[seat].name if seat < len(players) and not seated else ""
        self.kinds.append(w.Dropdown(options=kinds, value=kind, **_labeled(f"Seat {seat + 1}")))
        self.names.append(
            w.Text("" if name == f"Player {seat + 1}" else name, placeholder="Optional", **_labeled(f"Name {seat + 1}"))
        )
        return _row(self.kinds[seat], self.names[seat])

    def _show_seats(self) -> None:
        for seat, row in enumerate(self._seat_rows):
            row.layout.display = None if seat < self.count.value else "none"

    def _follow_rules(self, change: dict[str, str]) -> None:
        """Set the options in which the two sets of rules differ, and leave the rest as the user has them."""
        for name, option in self._session.game._terms.ruleset.content.options.items():
            value = option.default(change["new"])
            if value != option.default(change["old"]):
                self.options[name].value = value if option.is_switch else str(value)
