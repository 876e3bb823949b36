"""Reads the file in which a user has entered cards of their own. The game checks what it says."""

import json
import os
import tomllib
from pathlib import Path

from colonialab.engine.errors import SetupError, quoted
from colonialab.engine.save_file import decode
from colonialab.engine.state import Data

MAX_BYTES = 2**20

CardFile = str | os.PathLike[str]


def read_cards(path: CardFile) -> Data:
    if not isinstance(path, str | os.PathLike):
        raise SetupError(f"cards must be the name of a file, not {quoted(path)}.")
    name = os.fspath(path)
    try:
        with Path(path).expanduser().open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot open {name}: {error.strerror}.") from None
    if len(raw) > MAX_BYTES:
        raise SetupError(f"{name} is too large to be a card file. The limit is 1 MB.")
    text = decode(raw).replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith("{\\rtf"):
        raise SetupError(f"{name} was saved as rich text. Save it again as plain text.")
    try:
        # Through JSON, as a save will carry it. A date becomes its text.
        document: Data = json.loads(json.dumps(tomllib.loads(text), default=str))
    except (ValueError, RecursionError) as error:
        curly = any(quote in text for quote in "\u201c\u201d")
        advice = ' It has curly quotation marks: those around a value must be straight ones, like "this".'
        raise SetupError(f"{name} is not valid TOML: {error}.{advice if curly else ''}") from None
    return document
