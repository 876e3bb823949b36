"""The tutorial widget: a course's steps in any order, and the learner's progress through them."""

from collections.abc import Sequence
from typing import Any

from colonialab.charts.chart import Chart
from colonialab.engine.internals import steps_of
from colonialab.engine.ruleset import Ruleset
from colonialab.engine.state import Data
from colonialab.language.translating import tr
from colonialab.match.selection import while_asked
from colonialab.tutorials.attempt import Attempt
from colonialab.tutorials.coached import CoachedGame
from colonialab.tutorials.contents import FIRST_GAME, Contents
from colonialab.tutorials.course import read_course
from colonialab.tutorials.exercise import Exercise
from colonialab.tutorials.progress import Progress
from colonialab.ui.board.play_area import PlayArea
from colonialab.ui.core.controls import in_words
from colonialab.ui.core.job import Job
from colonialab.ui.lab.opening import ReviewSlot
from colonialab.ui.tutorial.host import TutorialHost, alone


class Tutorial(PlayArea):
    """A game's course. Get one from `tutorial`."""

    def __init__(
        self, ruleset: Ruleset[Any], wording: str, own: Sequence[Exercise] = (), host: TutorialHost | None = None
    ) -> None:
        self._ruleset, self._wording = ruleset, wording
        self._host = host or alone(ruleset.id, self._resume)
        self._course = read_course(ruleset.id)
        self._contents = Contents(self._course, [each.step for each in own])
        self._exercises = {each.step.id: each for each in own}
        self._first_game: CoachedGame | None = None
        self._take_up(self._contents.opening(self._progress.at))
        super().__init__(self._activity.session, self._host.printed_names)
        self._coach = Job(lambda error: self._say(in_words(error), "problem"))
        autosave = self._host.autosave
        self._review = ReviewSlot(self._board, self._show_anew)
        self.children = [*([autosave] if autosave else []), self._review, self._board, self._coach.unseen()]
        self._board.tools = []  # the bar above the board has buttons of its own
        self._board.replay, self._board.unsaved = True, host is None
        self._show(new_game=True)
        if autosave:
            autosave.resume()
            self._follow_cell()

    @property
    def _progress(self) -> Progress:
        return self._host.progress

    def __repr__(self) -> str:
        title = self._ruleset.local.title
        return tr(
            "The {title} tutorial appears here. To start, open the Run menu and choose Run All Cells.", title=title
        )

    def _take_up(self, at: str) -> None:
        self._at = self._progress.at = at
        if at == FIRST_GAME:
            self._first_game = self._first_game or CoachedGame(
                self._ruleset, self._course.first_game, self._wording, self._progress.moves, self._show_anew
            )
            self._activity: Attempt | CoachedGame = self._first_game
        else:
            if at not in self._exercises:
                self._exercises[at] = Exercise(self._ruleset, self._contents.steps[at])
            self._activity = Attempt(self._exercises[at], self._wording, self._show_anew)

    def _go(self, at: str) -> None:
        self._take_up(at)
        self._show_anew()

    def _show_anew(self) -> None:
        self._coach.abandon()
        self._review.shut()
        self._session = self._activity.session
        self._show(new_game=True)

    def _do(self, message: Data) -> None:
        activity = self._activity
        match message:
            case {"do": "move", "move": str(move)}:
                activity.move(move)
            case {"do": "moves", "moves": list(moves)}:
                for move in while_asked(self.game, moves):
                    activity.move(move)
            case {"do": "undo"} | {"do": "lesson", "what": "undo"}:
                activity.undo()
            case {"do": "lesson", "what": "leave"} if self._host.on_leave:
                return self._host.on_leave()
            case {"do": "lesson", "what": str(what)} if what.startswith("go "):
                return self._go(what[3:]) if what[3:] in self._contents.order else None
            case {"do": "review"}:
                return self._review.begin(self.game, 0, self._wording, self._session.match.bots, self._printed_names)
            case {"do": "lesson", "what": "again"}:
                return activity.start_over()
            case {"do": "lesson", "what": "hint"}:
                self._catch_up()
                hint = activity.next_hint()
                self._update_bar()
                return self._give(hint)
            case {"do": "lesson", "what": str(what)}:
                activity.press(what)
                return self._show()
            case _:
                return super()._do(message)
        self._show()
        self._give(activity.pointer)
        if not self._coach.running and (thinking := activity.consider()):
            self._coach.start(thinking, self._update_bar)
        return None

    def _give(self, hint: tuple[str | None, str] | None) -> None:
        if hint:
            move, text = hint
            self._say(text, "hint", move)

    def _screen(self) -> Data:
        screen = self._activity.screen(super()._screen())
        if screen["ending"] and self._at == FIRST_GAME:
            screen["ending"]["buttons"] = ReviewSlot.buttons(self.game, 0)
        return screen

    def _charts(self) -> list[list[Chart]]:
        return super()._charts() if self._at == FIRST_GAME else [[]]

    def _show(self, new_game: bool = False) -> None:
        with self._board.hold_sync():
            self._update_bar()
            super()._show(new_game)
        if self._first_game:
            self._progress.moves = [str(move) for _, move in steps_of(self._first_game.session.game)]
        self._host.on_change()

    def _resume(self) -> None:
        self._first_game = None
        self._go(self._contents.opening(self._progress.at))

    def _update_bar(self) -> None:
        activity, marks = self._activity, self._progress.marks
        if activity.mark and marks.get(self._at) != "passed":
            marks[self._at] = activity.mark
        bar = activity.bar(self._contents.onward(self._at, bool(self._host.on_leave)))
        lights = [self._course.places[name] for name in bar.get("lights", ())]
        self._board.lesson = {**bar, "lights": lights, "at": self._at, "chapters": self._contents.listed(marks)}
