"""What the rest of colonialab needs of a `Game`, beyond its public names.

Every name without an underscore on a public object is promised for ever. So these are functions here, where they are
free to change. They also see what is hidden from the players, which a student's bot must not.
"""

from collections.abc import Callable, Sequence
from typing import Any

from colonialab.engine.chance import bot_word
from colonialab.engine.decision import Move
from colonialab.engine.formatter import TextFormatter
from colonialab.engine.game import Game
from colonialab.engine.runner import ROUND_LIMIT, Entry, Row, Runner
from colonialab.engine.save_file import to_text
from colonialab.engine.seat import Seat
from colonialab.engine.settings import Settings
from colonialab.engine.state import Ask, Data, Note
from colonialab.errors import IllegalMoveError, quoted


def settings_of(game: Game) -> Settings:
    return game._settings


def names_of(game: Game) -> list[str]:
    """The players' names, as they are shown."""
    return game._settings.shown_names


def language_of(game: Game) -> str:
    return game._language


def runner_of(game: Game) -> Runner:
    """The running rules and their state. An undo makes a new one."""
    return game._runner


def ask_of(game: Game) -> Ask | None:
    """The question that the rules wait on, or None when the game is over."""
    return game._runner.ask


def steps_of(game: Game) -> list[Entry]:
    """Each move and re-deal so far, with its seat."""
    return game._runner.all_entries()


def step_count(game: Game) -> int:
    return game._runner.entry_count


def position_of(game: Game) -> object:
    """A value that changes whenever the game does."""
    return game._runner, game._runner.entry_count


def after_steps(game: Game, count: int) -> Game:
    """A copy as it was after its first `count` steps."""
    return game._with(game._runner.rewound(count))


def racing_copy(game: Game) -> Game:
    """A copy of which only the result will be read."""
    return game._with(game._runner.copy(racing=True))


def for_statistics(settings: Settings) -> Game:
    """A new game of which only the result and the statistics will be read."""
    return Game(settings, _rows=True)


def imagined_from(game: Game, number: int) -> Game:
    """A copy in which all that the deciding seat has not seen is dealt again, by that number."""
    return game._imagine(number)


def notes_of(game: Game) -> Sequence[Note]:
    """The log as the rules wrote it."""
    return game._notes()


def rows_of(game: Game) -> Sequence[Row]:
    """The statistics, with a row for each finished round and seat."""
    return game._rows()


def round_out(game: Game, seat: int) -> int:
    """The round in which the seat went out of the game, or 0."""
    out_in = game._settings.ruleset.out_in
    return out_in(game._runner.state, seat) if out_in else 0


def refusal(game: Game, ask: Ask, move_id: str, formatter: TextFormatter) -> str:
    """Why a move is not allowed."""
    return game._refusal(ask, move_id, formatter)


def save_text(game: Game) -> str:
    return to_text(game._document())


def forget_the_real_game(game: Game) -> None:
    """Call this before showing the settings of a game that a bot may have imagined."""
    game._forget_the_real_game()


def game_of(seat: Seat) -> Game:
    return seat._game


def as_move(game: Game, move_id: str) -> Move:
    ask = game._runner.ask
    assert ask is not None
    return Move(move_id, ask, game._formatter)


def seen_through(seat: Seat, glance: Callable[[Any, int], Data]) -> Data:
    """A part of the seat's view, for a strategy that has no time for the whole."""
    return glance(seat._game._runner.state, seat._ask.seat)


def question_of(seat: Seat) -> Ask:
    """What `seat.decision` is made from, to read only."""
    return seat._ask


def finish_greedily(game: Game, seeds: Sequence[int], last_round: int = ROUND_LIMIT) -> None:
    """Let the greedy bot play on, with a seed for each seat."""
    runner, greedy = game._runner, game._settings.ruleset.greedy
    while (ask := runner.ask) and runner.state.round <= last_round:
        moves = ask.moves
        if (move := next(iter(moves)) if len(moves) == 1 else greedy(Seat(game, seeds[ask.seat]))) not in moves:
            raise IllegalMoveError(f"The greedy bot chose {quoted(move)}, which is not legal, in round {game.round}.")
        runner.apply((ask.seat, move))


def random_move(seat: Seat) -> str:
    """The same as a first `seat.chance.choice` among the moves, and quicker."""
    moves = [*seat._ask.moves]
    return moves[bot_word(seat._seed, seat._game._runner.move_count, 1) * len(moves) >> 32 if len(moves) > 1 else 0]


def greedy_move(seat: Seat) -> str:
    return seat._game._settings.ruleset.greedy(seat)
