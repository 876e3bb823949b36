import io
import sys

import pytest

import colonialab as cl
from colonialab.cli import main
from colonialab.stats.simulation import Batch

FS = "first-settlement"


@pytest.mark.parametrize("processes", ["1", "2"])
def test_the_command_reports_and_writes_the_same_games_as_the_function(processes, tmp_path, capsys):
    line = f"simulate {FS} -n 9 --bots greedy random --rules classroom --seed 4 --option seasons=5 --option trading=on"
    assert main([*line.split(), "--processes", processes, "--csv", str(tmp_path / "command.csv")]) == 0
    runs = cl.simulate(FS, 9, ["greedy", "random"], 4, rules="classroom", seasons=5, trading=True)
    runs.save_csv(tmp_path / "function.csv")
    assert capsys.readouterr() == (runs.summary() + "\n", "")
    assert (tmp_path / "command.csv").read_bytes() == (tmp_path / "function.csv").read_bytes()


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    main(["simulate", FS, "-n", "7"])
    assert "0/7" in terminal.getvalue()


def test_an_interrupted_run_keeps_the_games_that_are_done(monkeypatch, tmp_path, capsys):
    play = Batch.play

    def interrupted(batch, numbers):
        if numbers.start == 4:
            raise KeyboardInterrupt
        return play(batch, numbers)

    monkeypatch.setattr(Batch, "play", interrupted)
    assert main(["simulate", FS, "-n", "50", "--csv", str(tmp_path / "a.csv")]) == 130
    assert "Stopped after 4 of 50 games." in capsys.readouterr().out
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 1 + 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("natik", "Did you mean 'natick'"),
        (f"{FS} -n 0", "from 1 to 1,000,000"),
        (f"{FS} --option seasons=999", "seasons must be a whole number from"),
        (f"{FS} --option seasons", "NAME=VALUE"),
        (f"{FS} --bots clever", "random, greedy, search"),
        (f"{FS} --budget 5", "for the search bot"),
        (f"{FS} --bots search --budget 0", "from 1 to 1,000,000"),
        (f"{FS} --processes 0", "from 1 to 61"),
        (f"{FS} -n 1000000 --csv no/such/folder.csv", "Cannot save"),
        (f"{FS} --by-round", "needs --csv"),
    ],
)
def test_a_mistake_is_refused_at_once_with_its_cause(line, cause, capsys):
    assert main(["simulate", *line.split()]) == 2
    assert cause in capsys.readouterr().err
