"""A game in play: the one object that people, bots and widgets act on."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from colonialab.engine.decision import Decision, Move, prompt
from colonialab.engine.formatter import TextFormatter
from colonialab.engine.imagining import own_settings
from colonialab.engine.log import Event, may_see
from colonialab.engine.runner import Entry, Row, Runner, first_checkpoint
from colonialab.engine.save_file import SAVED_GAME, SavedGame, to_text
from colonialab.engine.settings import Settings
from colonialab.engine.state import Ask, Data, Note
from colonialab.engine.still.showing import shown
from colonialab.errors import IllegalMoveError, quoted, whole_number
from colonialab.files.disk import write_whole
from colonialab.language.speaking import in_its_language, speaking
from colonialab.language.translating import tr

Columns = dict[str, NDArray[np.int64]]


class Game:
    """A game in play. Get one from `new_game` or `load`.

    Names with an underscore are for colonialab's own modules, and may change between releases.
    """

    verified = True
    """False only for an old save that today's rules cannot replay, which opens read-only."""
    _imagined: int | None = None
    """The seed that an imagined game shows, while its settings still hold the real one."""

    def __init__(self, settings: Settings, entries: Sequence[Entry] = (), _rows: bool = False) -> None:
        self._settings = settings
        self._formatter = settings.formatter()
        self._runner = Runner(settings, first_checkpoint(settings), entries, None, True, _rows)

    @property
    def _language(self) -> str:
        return self._formatter.locale.code

    @property
    def id(self) -> str:
        """Which game this is: one of `GAMES`."""
        return self._settings.ruleset.id

    @property
    def players(self) -> list[str]:
        """The players' names, by seat."""
        return self._settings.names

    @property
    def seed(self) -> int:
        return self._settings.seed if self._imagined is None else self._imagined

    @property
    def rules(self) -> str:
        """The named set of options that the game started from: "printed" or "classroom"."""
        return self._settings.rules

    @property
    def options(self) -> dict[str, int]:
        """Every option's value."""
        return dict(self._settings.options)

    @property
    def round(self) -> int:
        """The round in play, or the last one. Round 0 is the set-up."""
        return self._runner.state.round

    @property
    def over(self) -> bool:
        return self._runner.ask is None

    @property
    def decision(self) -> Decision | None:
        """What must be decided now, or None when the game is over."""
        ask = self._runner.ask
        return None if ask is None else Decision(ask, self)

    @property
    def log(self) -> list[Event]:
        """All that has happened, secrets included: see `Event.seen_by`."""
        return [Event(note, self._formatter) for note in self._notes()]

    def legal_moves(self) -> list[Move]:
        decision = self.decision
        return decision.moves if decision else []

    def play(self, move: Move | str) -> None:
        """Make a move. If it is not legal, `IllegalMoveError` says why and nothing changes."""
        runner = self._runner
        ask = runner.ask
        move_id = move._id if isinstance(move, Move) else move
        if ask is None or not isinstance(move_id, str) or move_id not in ask.moves:
            raise self._illegal(move_id)
        checkpoint, entries, count = runner.checkpoint, runner.entries, len(runner.entries)
        try:
            runner.apply((ask.seat, move_id))
        except BaseException:  # an interrupted cell too
            self._runner = Runner(self._settings, checkpoint, entries[:count])
            raise

    @in_its_language
    def _illegal(self, move_id: object) -> IllegalMoveError:
        if (ask := self._runner.ask) is None:
            return IllegalMoveError(tr("The game is over, so no more moves can be played."))
        reason, legal = self._refusal(ask, str(move_id), self._formatter), ", ".join(ask.moves)
        return IllegalMoveError(
            tr(
                "Cannot play {move_id}. {reason} Legal moves: {legal}.",
                move_id=quoted(move_id),
                reason=reason,
                legal=legal,
            )
        )

    @in_its_language
    def undo(self, seat: int | None = None) -> None:
        """Take back the last move or, given a seat, go back to that seat's last decision."""
        if seat is not None:
            seat = self._seat(seat)
        for count, (mover, step) in self._runner.entries_newest_first():
            if not isinstance(step, str):
                break  # before a re-deal lie the true cards
            if seat in (None, mover):
                self._runner = self._runner.rewound(count)
                return
        raise IllegalMoveError(tr("There is no move to undo."))

    def copy(self) -> "Game":
        """An independent game at the same point, with the same luck to come."""
        return self._with(self._runner.copy())

    def view(self, seat: int | None) -> Data:
        """What that seat may see, as a JSON-ready dict. Seat None is an onlooker."""
        return self._settings.ruleset.view(self._runner.state, None if seat is None else self._seat(seat))

    def scores(self) -> list[int]:
        """Each seat's points, as the game stands."""
        state = self._runner.state
        return [self._settings.ruleset.score(state, seat) for seat in range(state.seats)]

    def winners(self) -> list[int]:
        """The winning seats: empty while playing, or if nobody won."""
        return self._settings.ruleset.winners(self._runner.state) if self.over else []

    def stats(self) -> Columns:
        """Columns with a row for each finished round and seat. Round 0 is the set-up."""
        return as_columns(self._columns(), self._rows())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game as JSON, for `load`."""
        write_whole(path, to_text(self._document()))

    def __copy__(self) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        self._forget_the_real_game()
        return Game, (self._settings, self._runner.all_entries())

    @in_its_language
    def __repr__(self) -> str:
        where = tr("over after round {round}", round=self.round) if self.over else tr("round {round}", round=self.round)
        title, rules = self._settings.ruleset.local.title, self._settings.rules_name()
        return tr(
            "<{title}, {rules}, seed {seed}: {where}, scores {scores}>",
            title=title,
            rules=rules,
            seed=self.seed,
            where=where,
            scores=self.scores(),
        )

    @in_its_language
    def _repr_mimebundle_(self, **_: object) -> tuple[Data, Data]:
        return shown(self, self._settings, self._notes())

    def _with(self, runner: Runner) -> "Game":
        twin = object.__new__(type(self))
        twin._settings, twin._formatter, twin._runner, twin._imagined = (
            self._settings,
            self._formatter,
            runner,
            self._imagined,
        )
        return twin

    def _seat(self, seat: object) -> int:
        return whole_number(tr("The seat"), seat, 0, len(self._settings.players) - 1)

    def _refusal(self, ask: Ask, move_id: str, formatter: TextFormatter) -> str:
        with speaking(formatter.locale.code):
            if ask is not self._runner.ask:
                return tr("The game has moved on from that decision.")
            if refusal := self._settings.ruleset.why_not(self._runner.state, ask, move_id):
                return formatter.text("refusals", *refusal)
            return tr("That is not a choice now. {prompt}", prompt=prompt(ask, formatter))

    def _columns(self) -> Sequence[str]:
        return self._settings.ruleset.all_columns

    def _rows(self) -> Sequence[Row]:
        return self._runner.all_rows()

    def _notes(self) -> Sequence[Note]:
        notes, entries = self._runner.all_notes(), self._runner.all_entries()
        last_redeals = {seat: count for count, (seat, step) in enumerate(entries) if not isinstance(step, str)}
        # An imagined game's log must not tell where the cards really were.
        blind = {seat: self._runner.rewound(count).note_count for seat, count in last_redeals.items()}
        if not blind:
            return notes
        return [note for n, note in enumerate(notes) if all(n >= end or may_see(note, s) for s, end in blind.items())]

    def _imagine(self, number: int) -> "Game":
        """A copy in which all that the deciding seat has not seen is dealt again, with new luck."""
        twin = self.copy()
        assert twin._runner.ask is not None
        twin._runner.apply((twin._runner.ask.seat, number))
        twin._imagined = number
        return twin

    def _forget_the_real_game(self) -> None:
        """Give an imagined game settings that may be shown or saved. It is slow, so a search does without."""
        if self._imagined is not None:
            entries = self._runner.all_entries()
            settings = own_settings(self._settings, entries, self._imagined)
            self._settings, self._runner, self._imagined = (
                settings,
                Runner(settings, first_checkpoint(settings), entries),
                None,
            )

    def _document(self) -> Data:
        self._forget_the_real_game()
        settings = self._settings
        results = {"round": self.round, "scores": self.scores(), "winners": self.winners()}
        saved = SavedGame(
            game=self.id,
            revision=settings.ruleset.revision,
            **{name: getattr(settings, name) for name in ("rules", "options", "seed", "players", "start", "script")},
            cards=settings.ruleset.own_cards,
            moves=[step if isinstance(step, str) else {"redeal": step} for _, step in self._runner.all_entries()],
            results={**results, "columns": self._columns(), "stats": self._rows(), "log": self._notes()},
        )
        return SAVED_GAME.data(saved)


def as_columns(names: Sequence[str], rows: Sequence[Row] | NDArray[np.int32]) -> Columns:
    table = np.array(rows, dtype=np.int64).reshape(-1, len(names))
    return {name: table[:, index].copy() for index, name in enumerate(names)}
