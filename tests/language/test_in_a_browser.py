"""Spanish and the stretched test language, on real pages."""

import os
import re

import pytest
from playwright.sync_api import expect

import colonialab as cl
from colonialab.classroom.opening import open_file
from colonialab.games.registry import find_ruleset
from colonialab.history.records import sources
from colonialab.language.locales import MORE_LOCALES
from colonialab.lessons.plan import read_plan
from tests.access.test_reading import OWN, SPANISH, VOICES
from tests.browser.bare import bare_board
from tests.browser.board import Board
from tests.browser.fit import at_each_moment, faults_in_each_window
from tests.browser.lesson import Student
from tests.hosting.pages import PATIENCE, Pages, running_app, started

pytestmark = pytest.mark.slow

_ALL_WORDS = """(root) => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), words = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest("style, [translate=no], code")) words.push(walker.currentNode.data);
  }
  for (const each of root.querySelectorAll("*")) words.push(each.ariaLabel, each.title, each.placeholder);
  return words.filter(Boolean);
}"""
# ipywidgets gives "null" as the title of a label that has no tooltip.
_STAYS = {
    "Ada",
    "Aa",
    "colonialab",
    "null",
    *(word for each in sources().values() for word in re.findall(r"\w+", each.title)),
}


def missed(root, stays=frozenset({"Ada"})):
    """The stretched language has no plain small vowel."""
    texts = root.evaluate(_ALL_WORDS)
    return {text for text in texts if {word for word in re.findall(r"\w+", text) if re.search("[aeiou]", word)} - stays}


def boards(browser, name, language, size, folder):
    rivals = [cl.bot("greedy")] * (getattr(find_ruleset(name).content, size) - 1)
    game = cl.new_game(name, ["Ada", *rivals], 1607, "classroom", language=language)
    return at_each_moment(browser, game, folder)


@pytest.mark.parametrize("name", cl.GAMES)
def test_a_spanish_board_fits_at_every_kind_of_decision(browser, name, tmp_path):
    each = boards(browser, name, "es", "max_players", tmp_path)
    found = [f"{moment}, {fault}" for moment, board in each for fault in faults_in_each_window(board)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("name", cl.GAMES)
def test_no_word_of_a_board_is_missed_and_longer_words_hide_no_move(browser, name, stretched, tmp_path):
    found = set()
    for moment, board in boards(browser, name, stretched, "min_players", tmp_path):
        found |= {f"{moment}: {fault}" for fault in board.layout_faults() if moment != "ending"}
        if moment == "last":
            board.menu()
        found |= missed(board.frame)
        board.page.keyboard.press("Escape")
    assert not found, "\n".join(sorted(found))


def test_the_search_for_missed_words_finds_english(browser):
    assert "Menu" in missed(bare_board(browser, cl.play("first-settlement")).frame)


def test_no_word_of_a_page_is_missed(browser, more_locales, stretched, tmp_path):
    found = set()
    with running_app(tmp_path, environment=os.environ | {MORE_LOCALES: str(more_locales)}) as app:
        tabs = Pages(app.address, ".ipynb", browser)
        for place in ("", "&page=rules&game=colony", "&page=learn&game=natick", "&page=lab"):
            page = tabs.visit(query=f"?lang={stretched}{place}")
            page.locator(".cl-way-back" if place else ".cl-games").wait_for()
            found |= missed(page.locator(".cl-page").first, _STAYS)
        pupil = Student(tabs.visit("01-first-settlement.ipynb", f"?lang={stretched}"))
        for step in read_plan("first-settlement").steps:
            pupil.go(step)
            found |= missed(pupil.box, _STAYS)
        tabs.tidy()
    assert not found, "\n".join(sorted(found))


def test_a_student_switches_in_mid_game_and_loses_nothing(pages):
    page = pages.visit(query="?page=lesson&game=first-settlement")
    pupil = Student(page)
    pupil.choose("prediction", "Hunger")
    pupil.go("play")
    game = cl.Game(read_plan("first-settlement").settings())
    game.play(move := game.legal_moves()[0].id)
    pupil.board().play(move)
    pupil.go("claim")
    pupil.write("claim", "Typed just before the switch")
    assert not [each for each in pages.requests if "locale" in each]
    page.get_by_role("button", name="Español").first.click()
    expect(page.get_by_role("button", name="Descargar mi entrega")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("html")).to_have_attribute("lang", "es-419")
    expect(pupil.question("claim").get_by_role("textbox")).to_have_value("Typed just before the switch")
    pupil.box.get_by_label("Tu nombre o apodo").fill("Íñigo")
    hand_in = pupil.download("Descargar mi entrega")
    work = open_file(hand_in.path().read_bytes()).work
    assert hand_in.suggested_filename == "first-settlement-hand-in-íñigo.html"
    assert work.game.log == game.log and "Respuestas" in hand_in.path().read_text(encoding="utf-8")
    page.goto(pages.url())  # with no language in the address
    expect(page.get_by_text("Cinco juegos").last).to_be_visible(timeout=PATIENCE)
    assert len([each for each in pages.requests if "locale" in each]) >= (pages.suffix == ".html")


def test_a_spanish_browser_gets_spanish_and_the_first_year_outlasts_a_switch(pages):
    page = pages.tab(locale="es-MX")
    page.goto(pages.url())
    expect(page.get_by_text("Ayúdalos a sobrevivir")).to_be_visible(timeout=PATIENCE)
    expect(started(page).locator("footer")).to_contain_text("Ningún hablante nativo")
    board = Board(page)
    first = board.moves()
    board.play(sorted(first)[0])
    expect(board.legal.first).to_be_visible(timeout=PATIENCE)
    then = board.moves()
    page.get_by_role("button", name="English").first.click()
    expect(page.get_by_text("Get them through the first year")).to_be_visible(timeout=PATIENCE)
    expect(board.piece(sorted(then - first)[0])).to_be_visible(timeout=PATIENCE)


def test_a_spanish_player_aid_says_that_it_is_in_spanish(app):
    page = app.visit(query="?lang=es&page=rules&game=colony")
    with page.expect_download() as download:
        page.get_by_role("button", name="Descargar la ayuda").click()
    assert re.search(r'<html lang="es\b', download.value.path().read_text("utf-8"))


def test_a_paragraph_shows_its_english_and_each_is_read_by_its_own_voice(app):
    page = app.visit("01-first-settlement.ipynb", "?lang=es", viewport={"width": 375, "height": 740})
    page.evaluate(VOICES, [OWN, SPANISH])
    pupil = Student(page)
    pupil.go("setting")
    page.get_by_role("button", name="En inglés").first.click()
    twin = page.locator(".cl-twin")
    assert twin.inner_text()[:30] in read_plan("first-settlement").steps["setting"].body
    pupil.box.get_by_role("button", name="Aa").click()
    full = pupil.box.inner_text()
    page.get_by_label("Leer las palabras que yo toque").check()
    page.get_by_role("button", name="Cerrar").click()
    for passage, voice in (twin.locator("p"), "Own"), (page.locator("p:has(> .cl-twin-offer)").first, "Spanish"):
        passage.click(position={"x": 3, "y": 8})
        assert page.evaluate("said.at(-1).voice.name") == voice
    pupil.box.get_by_role("button", name="Aa").click()
    page.get_by_role("button", name="Texto más fácil").click()
    expect(pupil.box).not_to_have_text(full, use_inner_text=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
