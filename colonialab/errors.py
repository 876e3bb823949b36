"""The errors that bad input raises, and the checks that word them."""

import difflib
import re
import reprlib
from collections.abc import Callable, Collection
from numbers import Integral

from colonialab.language.translating import tr

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 70
_MOST_CHOICES_LISTED = 30


class ColonialabError(ValueError):
    """Bad input. The message names the cause, and nothing has changed."""


class SetupError(ColonialabError):
    """A game, option, bot, player count or staged position that cannot be used."""


class IllegalMoveError(ColonialabError):
    """A move that the rules do not allow now."""


class BotError(ColonialabError):
    """A bot's own code raised an exception."""


class SaveFileError(ColonialabError):
    """A saved game that cannot be read or written."""


def quoted(value: object) -> str:
    """Show a value that a user gave, cut to fit in a message."""
    return _SHORT.repr(value)


def one_of(what: str, given: object, choices: Collection[str]) -> str:
    """Return `given` if it is among the choices."""
    if isinstance(given, str) and given in choices:
        return given
    close = difflib.get_close_matches(given[:100].lower(), choices, 1) if isinstance(given, str) else []
    guess = " " + tr("Did you mean {close}?", close=repr(close[0])) if close else ""
    listed = ", ".join(list(choices)[:_MOST_CHOICES_LISTED]) + (", ..." if len(choices) > _MOST_CHOICES_LISTED else "")
    raise SetupError(
        tr(
            "Unknown {what} {given}.{guess} Choose from: {listed}.",
            what=what,
            given=quoted(given),
            guess=guess,
            listed=listed,
        )
    )


def whole_number(what: str | Callable[[], str], given: object, low: int, high: int) -> int:
    """Return `given` as an int if it is a whole number in range. A function as `what` is called only for the error."""
    if isinstance(given, (int, Integral)) and not isinstance(given, bool) and low <= int(given) <= high:
        return int(given)
    raise SetupError(
        tr(
            "{what} must be a whole number from {low:,} to {high:,}, not {given}.",
            what=what if isinstance(what, str) else what(),
            low=low,
            high=high,
            given=quoted(given),
        )
    )


def yes_or_no(what: str, given: object) -> bool:
    if isinstance(given, bool):
        return given
    raise SetupError(tr("{what} must be True or False, not {given}.", what=what, given=quoted(given)))


def typed_number(text: str) -> int | str:
    """What is not a number goes on as typed, for `whole_number` to refuse by name. "1,000" is a number."""
    digits = re.sub(r"[, ](?=\d{3}\b)", "", text.strip())
    return int(digits) if digits.isdecimal() and len(digits) < 100 else text
