"""The table: a board with its controls, wired to a session."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w

from colonialab.engine.errors import ColonialabError, SaveFileError
from colonialab.engine.game import Game
from colonialab.engine.loading import open_save
from colonialab.engine.results import charts_by_seat
from colonialab.engine.save_file import check_size, to_text
from colonialab.engine.state import Data
from colonialab.engine.voice import listed
from colonialab.games import find_ruleset
from colonialab.ui.catalog import catalog
from colonialab.ui.form import SetupForm
from colonialab.ui.lifetime import close_all, follow_cell
from colonialab.ui.session import Session
from colonialab.ui.widgets import Files, board_class, chart_data

GAMES_KEPT = 10
"""How many replaced games Undo can bring back."""

_log = logging.getLogger(__name__)


class Table(w.VBox):
    """A game to play in a notebook. Get one from `play`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._replaced: list[Session] = []
        self._number = 0
        self._notices = 0
        self._shown: object = None
        self._charted: object = None
        self._fresh: object = None
        """Where the game stood when it replaced another."""
        self._form: SetupForm | None = None
        self._board = board_class(session.game._terms.ruleset)()
        self._files = Files()
        self._board.on_msg(lambda _, message, __: self._guarded(self._on_board, message))
        self._files.on_msg(lambda _, message, buffers: self._guarded(self._open, message, buffers))
        buttons = [
            self._button("Undo", "undo", "Take back your last move", self._undo),
            self._button("Hint", "lightbulb-o", "See what the computer would do", self._hint),
            self._button("Rematch", "refresh", "Play again with new luck", lambda: self._rematch(False)),
            self._button("Set up", "cog", "Change the players, rules or seed", self._toggle_form),
        ]
        toolbar = w.HBox([*buttons, self._files], layout={"flex_flow": "row wrap"}).add_class("cl-toolbar")
        self._form_place = w.VBox()  # changing the table's own children would draw the board afresh
        super().__init__([toolbar, self._form_place, self._board])
        self.add_class("cl-table")
        self._show(new_game=True)
        self._explain_session()
        self._stop_following = follow_cell(self.close, self._catch_up)

    @property
    def game(self) -> Game:
        """The game on the table now. A rematch, a new set-up or an opened save replaces it."""
        return self._session.game

    def close(self) -> None:
        """Remove the table from the notebook. Its `game` can still be used."""
        if self.comm is not None and hasattr(self, "_stop_following"):
            self._stop_following()
            close_all(self)
        super().close()

    def __repr__(self) -> str:
        title = self.game._terms.ruleset.content.title
        return f"The {title} board appears here. To start, open the Run menu and choose Run All Cells."

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}

    def _button(self, text: str, icon: str, tooltip: str, action: Callable[[], None]) -> w.Button:
        button = w.Button(description=text, icon=icon, tooltip=tooltip, layout={"width": "auto"})
        button.on_click(lambda _: self._guarded(action))
        return button

    def _guarded(self, action: Callable[..., None], *args: Any) -> None:
        """An exception in a widget's handler would show nowhere, so it goes on the board."""
        try:
            action(*args)
        except Exception as error:
            self._catch_up()
            if isinstance(error, ColonialabError):
                self._say(str(error), "problem")
            else:
                _log.exception("The table could not finish an action")
                self._say(f"Something went wrong ({type(error).__name__}: {error}). Your game is kept.", "problem")

    def _on_board(self, message: Data) -> None:
        self._catch_up()
        if message.get("number") != self._number:
            return None  # a stale or doubled click
        match message:
            case {"do": "move", "move": str(move_id)}:
                self._session.move(move_id)
            case {"do": "lift"}:
                self._session.lift_curtain()
            case {"do": "watch", "toEnd": bool(to_end)}:
                self._session.watch(to_end)
            case {"do": "undo"}:
                return self._undo()
            case {"do": "rematch", "sameLuck": bool(same_luck)}:
                return self._rematch(same_luck)
        return self._show()

    def _undo(self) -> None:
        if self._replaced and (self._fresh == self._position() or not self._session.can_undo):
            self._session = self._replaced.pop()
            self._fresh = None
            self._show(new_game=True)
            self._say("Back to the game that you had before.")
        else:
            self._session.undo()
            self._show()

    def _hint(self) -> None:
        self._catch_up()
        move_id, text = self._session.hint()
        self._say(text, "hint", move_id)

    def _rematch(self, same_luck: bool) -> None:
        self._replace(self._session.rematch(same_luck), f"A new game, with {'the same' if same_luck else 'new'} luck.")

    def _open(self, message: Data, buffers: Sequence[memoryview]) -> None:
        check_size(message["size"])
        game = open_save(bytes(buffers[0]) if buffers else b"", find_ruleset)
        if game.id != self.game.id:
            raise SaveFileError(f"This is a game of {game._terms.ruleset.content.title}. Open it in that notebook.")
        self._replace(Session(game, self._session.wording), "Your saved game is open.")

    def _toggle_form(self) -> None:
        if self._form:
            self._close_form()
        else:
            self._form = SetupForm(self._session, lambda: self._guarded(self._start), self._close_form)
            self._form_place.children = [self._form]

    def _close_form(self) -> None:
        if self._form:
            self._form_place.children = []
            close_all(self._form)
            self._form.close()
            self._form = None

    def _start(self) -> None:
        if not self._form:
            return
        try:
            session = self._form.new_session()
        except ColonialabError as error:
            self._form.show_problem(str(error))  # the open form may have pushed the board out of sight
            raise
        self._replace(session, "A new game is ready.")

    def _replace(self, session: Session, news: str) -> None:
        played = self._session.can_undo or self.game.over
        if played:
            self._replaced = [*self._replaced, self._session][-GAMES_KEPT:]
        self._session = session
        self._fresh = self._position()
        self._close_form()
        self._show(new_game=True)
        self._say(f"{news} Undo brings back the game that you had before." if played else news)
        self._explain_session()

    def _explain_session(self) -> None:
        if self._session.stand_ins:
            self._say(f"The greedy bot plays for {listed(self._session.stand_ins)}: a save holds no bot's code.")

    def _position(self) -> object:
        """Changes whenever the game does. An undo makes a new runner."""
        return self.game._runner, self.game._runner.entry_count

    def _catch_up(self) -> None:
        """Show the game again if code in a cell, or another table, has changed it."""
        if self._shown != self._position():
            self._show()

    def _show(self, new_game: bool = False) -> None:
        game, board = self.game, self._board
        self._number += 1
        self._shown = self._position()
        charted = game, game.round, game.over, len(game._rows())
        with board.hold_sync():
            if new_game:
                board.catalog = catalog(game._terms, self._session.wording)
            board.screen = {**self._session.screen(), "number": self._number, "newGame": new_game}
            if charted != self._charted:
                self._charted = charted
                board.charts = [chart_data(charts) for charts in charts_by_seat(game)]
        with self._files.hold_sync():
            self._files.filename = f"{game.id}-seed-{game.seed}-round-{game.round}.json"
            self._files.save = to_text(game._document())

    def _say(self, text: str, tone: str = "news", move_id: str | None = None) -> None:
        self._notices += 1  # so that saying the same thing again is still a change
        self._board.notice = {
            "count": self._notices,
            "number": self._number,
            "text": text,
            "tone": tone,
            "move": move_id,
        }
