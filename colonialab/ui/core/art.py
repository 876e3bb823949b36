"""Brings our drawings to the browser once, however many boards there are. widgets/art/pen.js takes them."""

import json
from functools import cache

import ipywidgets as w
import traitlets

from colonialab.art.library import library


class Art(w.Widget):
    drawings = traitlets.Unicode().tag(sync=True)
    """As JSON: the box and the markup of each, by name."""


@cache
def _art() -> Art:
    return Art(drawings=json.dumps(library()))


def art_id() -> str:
    """For a widget's `art` trait."""
    if _art().comm is None:  # someone has closed every widget
        _art.cache_clear()
    return str(_art().model_id)
