"""`language=`: the words change, and nothing that is stored does."""

import json
import re

import pytest

import colonialab as cl
from colonialab.classroom.assignment import Assignment
from colonialab.classroom.assignment_file import link_fragment, read_link
from colonialab.classroom.class_code import class_code
from colonialab.classroom.class_screen import own_result_code
from colonialab.engine.internals import save_text, settings_of
from colonialab.games.registry import find_ruleset
from colonialab.history.records import sources
from colonialab.language import speaking as spoken
from colonialab.language.speaking import speaking
from colonialab.lessons.plan import read_plan
from colonialab.match.local_session import LocalSession
from colonialab.reference.editions import editions
from colonialab.tutorials.course import read_course
from colonialab.tutorials.exercise import Exercise
from colonialab.tutorials.own_puzzles import check
from colonialab.ui.lesson.open_work import IN_CELLS
from tests.classroom.students import collect, entries, page, student
from tests.live.conftest import school  # noqa: F401
from tests.live.pages import play
from tests.live.test_pages import Friend
from tests.playing import finish
from tests.ui.messages import traits_in, type_errors
from tests.ui.test_lesson import send

ENGLISH_WORDS = re.compile(r"\b(the|and|your|you|with|of|is|card|cards)\b|[{}]", re.IGNORECASE)
MAKERS = (cl.new_game, cl.play, cl.lesson, cl.tutorial, cl.reference, cl.lab, cl.teacher)


@pytest.mark.parametrize("make", [*MAKERS, lambda _, **more: cl.home(**more), cl.Worksheet])
def test_an_unknown_language_gets_an_error_that_lists_ours(make):
    with pytest.raises(cl.SetupError, match=r"Unknown language 'klingon'.*Choose from: en, es\."):
        make("natick", language="klingon")


@pytest.mark.parametrize("name", cl.GAMES)
def test_a_game_is_the_same_in_spanish_but_for_its_words(name, tmp_path):
    players = ["You", cl.bot("novice")]
    english, spanish = (cl.new_game(name, players, 7, "classroom", language=code) for code in ("en", "es"))
    said = []
    while not english.over:
        assert list(spanish.decision.move_ids) == list(english.decision.move_ids)
        said += [spanish.decision.prompt, *(each.label for each in spanish.legal_moves())]
        move = cl.bot("novice").choose(english).id
        for game in (english, spanish):
            game.play(move)
    assert save_text(spanish) == save_text(english) and list(spanish.stats()) == list(english.stats())
    assert not [words for words in (*said, *map(str, spanish.log)) if ENGLISH_WORDS.search(words)]
    english.save(tmp_path / "game.json")
    assert list(map(str, cl.load(tmp_path / "game.json", language="es").log)) == list(map(str, spanish.log))


@pytest.mark.parametrize("name", cl.GAMES)
def test_hints_rules_and_every_tutorial_step_can_be_said_in_spanish(name):
    with speaking("es"):
        session = LocalSession(cl.new_game(name, ["Ana", cl.bot("novice")], 3, "classroom"), "classroom")
        while not session.game.over:
            if session.match.waiting_for:
                move, hint = session.hint()
                assert hint.startswith("Pista: ") and not ENGLISH_WORDS.search(hint), hint
                session.move(move)
            else:
                session.watch(to_end=True)
        settings = settings_of(session.game)
        for rule in editions(settings, "printed")[1]["rules"].values():
            assert not ENGLISH_WORDS.search(rule["text"]), rule
        for step in (step for chapter in read_course(name).all_chapters() for step in chapter.steps if not step.best):
            check(Exercise(settings.ruleset, step))


def test_what_is_made_from_a_game_speaks_its_language_beside_one_in_another():
    game = finish(cl.new_game("first-settlement", seed=1, seasons=4, language="es"))
    assert cl.chart(game).axes[0].get_title() == "Colonos y comida"
    assert "Primer asentamiento" in repr(game)
    with pytest.raises(cl.IllegalMoveError, match="La partida terminó"):
        game.play("done")
    tables = [cl.play("first-settlement", seed=1, language=code) for code in ("es", "en")]
    for table in tables:
        table._board._handle_custom_msg({"do": "tool", "name": "Undo"}, [])
    assert [each._board.notice["text"] for each in tables] == [
        "No hay ninguna jugada que deshacer.",
        "There is no move to undo.",
    ]


def test_set_language_holds_for_what_is_made_afterward(monkeypatch):
    monkeypatch.setattr(spoken, "_default", "en")
    before, columns = cl.new_game("natick"), cl.record("jamestown").columns()
    cl.set_language("es")
    assert "reglas impresas" in repr(cl.new_game("natick")) and "printed rules" in repr(before)
    assert "mayo de 1607" in cl.record("jamestown")._repr_html_()
    assert cl.record("jamestown").columns()["note"].tolist() == columns["note"].tolist()


def test_a_lesson_goes_on_in_another_language_with_its_work():
    english = cl.lesson("natick")
    english.question("claim")
    english._opened.do({"do": "set", "id": "claim", "value": "Half an answer"})
    spanish = cl.lesson("natick", language="es")
    assert spanish._opened.work.answers == {"claim": "Half an answer"}
    shown = spanish.question("claim")._view.sheet.page["blocks"]
    assert read_plan("natick").questions["claim"].text[:20] not in json.dumps(shown) and "¿" in str(shown)
    IN_CELLS.clear()


def test_one_report_takes_a_class_that_works_in_both_languages():
    works = {"en": student("Ada", claim="It blames raids.")}
    with speaking("es"):
        assignment = works["en"].assignment.in_this_language()
        works["es"] = student("Íñigo", assignment=assignment, claim="Culpa a los ataques.")
        files, codes = {"b.html": page(works["es"])}, (class_code(assignment), own_result_code(works["es"]))
    assert codes == (class_code(works["en"].assignment), own_result_code(works["en"]))
    found = entries(collect(files | {"a.html": page(works["en"])}))
    claims = {each.typed: each.answers["claim"] for each in found}
    assert claims == {
        "Ada": "It blames raids.",
        "Íñigo": "Culpa a los ataques.",
    }
    assert found[0].plan is found[1].plan and found[0].settings == found[1].settings


def test_two_players_at_one_live_table_differ(school):  # noqa: F811
    ana = Friend(school, do="go", page="friends", game="colony")
    ana.do("set", id="name", value="Ana")
    ana.do("host")
    with speaking("es"):
        beto = Friend(school, do="join", code=ana.home._top.page["address"]["table"])
    beto.do("set", id="name", value="Beto")
    beto.do("sit")
    play(school, [ana, beto], 3)
    english, spanish = (" ".join(line["text"] for line in each.board._board.screen["lines"]) for each in (ana, beto))
    assert ENGLISH_WORDS.search(english) and spanish and not ENGLISH_WORDS.search(spanish)
    beto.click("tool", name="Undo")
    assert ana.board._board.company["question"].startswith("Beto asks to take back")
    assert beto.board._board.company["question"] == "Para deshacer, falta el permiso de Ana."


def test_an_english_desk_prints_a_spanish_packet_and_slides(tmp_path):
    desk, sent = cl.teacher("colony"), []
    desk._sheet.send = sent.append
    send(desk, "set", id="language", value="es")
    send(desk, "packet", how="download")
    [paper] = [each["paper"] for each in sent if "paper" in each]
    assert paper["title"] == "Colonia: cuadernillo del estudiante"
    assert paper["language"]["catalog"]["Name:"] == "Nombre:"
    assert "Ningún hablante nativo" in json.dumps(paper["blocks"], ensure_ascii=False)
    send(desk, "page", place=2)
    assert desk._sheet.page["heading"]["title"] == "Project" and "Cómo se juega" in str(desk._sheet.page)
    spanish = [*traits_in(desk), *traits_in(cl.lesson("colony", language="es")), *traits_in(cl.home(language="es"))]
    assert type_errors(spanish, tmp_path) == []


def words_of(lesson):
    return json.dumps(lesson._view.sheet.page["blocks"])


def test_the_easier_text_is_the_students_or_the_assignments_choice_and_marks_nobody_out():
    lesson = cl.lesson("natick")
    send(lesson, "go", step="sources")
    full, outside = words_of(lesson), (lesson._view.sheet.page["steps"], lesson._view.sheet.hand_in)
    send(lesson, "easier", on=True)
    easier = words_of(lesson)
    assert len(easier) < len(full) and "easier" not in easier.lower()
    assert (lesson._view.sheet.page["steps"], lesson._view.sheet.hand_in) == outside
    assert words_of(cl.lesson("natick")) == easier  # from the autosave

    usual = Assignment(read_plan("colony"), 5, "classroom")
    assigned = Assignment(read_plan("colony"), 5, "classroom", easier=True)
    assert class_code(assigned) == class_code(usual)
    lesson = cl.lesson("colony")
    lesson._opened.join(read_link(f"{class_code(assigned)}{link_fragment(assigned)}"))
    assert lesson._view.sheet.page["easier"]
    send(lesson, "easier", on=False)
    assert not lesson._view.sheet.page["easier"]


def test_a_picture_of_a_game_has_its_spanish_title():
    _, about = cl.new_game("natick", ["Ada", "Ben"], seed=1, language="es")._repr_mimebundle_()
    assert about["image/svg+xml"]["alt"].startswith("Los colonos de Natick")


def test_a_sources_own_title_stays_and_our_description_of_one_is_translated():
    with speaking("es"):
        assert sources()["percy-1607"].title == "Discourse"
        assert sources()["rules-first-settlement"].title == "el reglamento de Primer asentamiento"


def test_the_planets_on_a_chart_of_missions_have_their_spanish_names():
    axes = cl.chart(finish(cl.new_game("colonizers", 2, seed=1, language="es"))).axes[1]
    planets = {label.get_text() for label in axes.get_yticklabels()}
    with speaking("es"):
        assert planets and planets <= set(find_ruleset("colonizers").local.text["words"].values())
