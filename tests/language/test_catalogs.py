"""Every language has all the words, none of them stale, and spells them right."""

import re
import shutil
import subprocess
import tomllib

import nbformat
import pytest
from babel.messages import Catalog

from colonialab.files.assets import WIDGETS
from colonialab.language.locales import OUR_LOCALES, compiled, languages
from tests.programs import need
from tools import translations
from tools.collect_words import templates
from tools.refresh_notebooks import as_they_should_be

SPANISH = OUR_LOCALES / "es"


def test_no_translation_is_missing_stale_or_broken():
    english = templates()
    found = [fault for folder in translations.translated_folders() for fault in translations.faults(folder, english)]
    assert not found, "Run python -m tools.translations, and then mend these:\n" + "\n".join(found[:40])


def only(english):
    catalog = Catalog()
    catalog.add(english)
    return {"python": catalog}


def test_a_changed_english_string_is_stale_and_shows_in_english_until_it_is_checked(tmp_path):
    (folder := tmp_path / "es").mkdir()
    path, before, after = folder / "python.po", only("You have {n} cards left."), only("You have {n} new cards left.")
    before["python"]["You have {n} cards left."].string = "Te quedan {n} cartas."
    translations.write(path, before["python"])
    assert not list(translations.faults(folder, before)) and b"quedan" in compiled(path)
    assert "is new or changed" in next(translations.faults(folder, after))
    translations.update(folder, after)
    assert "is stale" in next(translations.faults(folder, after))
    assert "quedan" in path.read_text(encoding="utf-8") and b"quedan" not in compiled(path)


@pytest.mark.parametrize(
    ("words", "fault"), [("", "not translated"), ("{m} murieron [percy]", "fields"), ("{n} murieron", "cite")]
)
def test_a_translation_cannot_invent_a_field_or_lose_a_source(words, fault):
    assert fault in translations.fault_in("{n} died [percy]", words)


@pytest.mark.parametrize("code", languages())
def test_lists_numbers_and_months_are_those_of_unicode(code):
    own = tomllib.loads((OUR_LOCALES / code / "language.toml").read_text(encoding="utf-8"))
    usual = translations.customs(own["tag"])
    for name in ("name", "list_of_two", "thousands", "decimal", "months"):
        assert own[name] == usual[name]


def test_each_languages_notebooks_are_current():
    for path, made in as_they_should_be().items():
        stored = nbformat.read(path, as_version=4)
        assert [cell.source for cell in stored.cells] == [cell.source for cell in made.cells], path
        assert stored.metadata.get("colonialab") == made.metadata.get("colonialab"), path
        assert path.stat().st_size < 1_500_000


def misspelled(pairs):
    """A word that is in its English too is a name, or code."""
    hunspell = need(shutil.which("hunspell"), "No hunspell found. .ci/run shows how to install it.")
    words = set()
    for english, spanish in pairs:
        text = re.sub(r"\{[^{}:]*(:[#?~!]|[^{}]*\})", " ", spanish)
        words |= set(re.findall(r"[^\W\d_]{2,}", text)) - set(re.findall(r"[^\W\d_]+", english))
    command = [hunspell, "-i", "utf-8", "-d", "es_MX", "-l"]
    unknown = subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8", check=True).stdout
    return {word.lower() for word in unknown.split()}


def test_the_spanish_is_spelled_right():
    messages = [message for path in SPANISH.glob("*.po") for message in translations.read(path) if message.id]
    known = set((SPANISH / "known-words.txt").read_text(encoding="utf-8").split())
    assert misspelled((each.id, each.string) for each in messages) <= known
    assert misspelled([("Build {n} more", "Construlle {n:#camino|caminnos}")]) == {"construlle", "caminnos"}


def test_no_board_has_a_bare_mark_or_amount_which_a_rare_position_would_show_in_english():
    bare = re.compile(r'(?<!tr\()"(\+?\d+ [a-z]{3,}|[a-z]{3,} \d+)"|mark: "[a-z]+"')
    assert not [found[0] for path in WIDGETS.glob("boards/*/*.js") for found in bare.finditer(path.read_text("utf-8"))]
