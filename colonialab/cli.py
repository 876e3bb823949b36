"""The `colonialab` command."""

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from colonialab import simulate_command
from colonialab.engine.assets import DATA
from colonialab.engine.errors import ColonialabError
from colonialab.workspace import copy_notebooks

__all__ = ["main"]

FIRST_PAGE = "00-start-here.ipynb"


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port. Give a number from 1 to 65535.")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="colonialab",
        description="Open the lessons in JupyterLab, on your own copy of the notebooks.",
        allow_abbrev=False,
    )
    parser.add_argument("--folder", default="~/colonialab-lessons", help="where your copy is kept (%(default)s)")
    parser.add_argument("--port", type=_port, help="the port to serve on (the first free one from 8888)")
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open no browser")
    parser.add_argument("--version", action="version", version=f"colonialab {version('colonialab')}")
    commands = parser.add_subparsers(dest="command", title="other commands")
    about = "play many games between bots, and sum them up"
    simulate_command.add_arguments(commands.add_parser("simulate", help=about, description=about, allow_abbrev=False))
    return parser


def _lab_command(folder: Path, port: int | None, no_browser: bool) -> list[str]:
    command = [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_PAGE}",
        # No news, update checks or extension listings: nothing is fetched from the network.
        f"--LabApp.app_settings_dir={DATA / 'jupyterlab'}",
        "--LabApp.extension_manager=readonly",
        # A sandboxed browser, such as a snap, cannot read the redirect file.
        "--ServerApp.use_redirect_file=False",
    ]
    if port:
        command.append(f"--port={port}")
    if no_browser:
        command.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    return command


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return simulate_command.run(arguments) if arguments.command == "simulate" else _open_lessons(arguments)
    except ColonialabError as error:
        print(error, file=sys.stderr)
        return 2


def _open_lessons(arguments: argparse.Namespace) -> int:
    folder = Path(arguments.folder).expanduser().resolve()
    try:
        held_back = copy_notebooks(folder)
    except OSError as error:
        print(f"Cannot keep the notebooks in {folder}: {error.strerror}. Try another --folder.", file=sys.stderr)
        return 1
    for name in held_back:
        print(f"{name} has your work in it, so it was left as it is. Rename it to get the newer version too.")
    print(f"Your notebooks are in {folder}. Leave this window open while you play. Ctrl+C twice stops it.", flush=True)
    command = _lab_command(folder, arguments.port, arguments.no_browser)
    if os.name == "posix":
        os.execv(command[0], command)  # so that signals go straight to the server
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0
