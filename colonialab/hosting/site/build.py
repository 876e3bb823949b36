"""`colonialab site`: the notebooks as static files, run in the browser by JupyterLite's kernel.

JupyterLite's own pages are all of JupyterLab, of which a page without code needs nothing. So browser/ connects the
kernel straight to ipywidgets. A build goes through a working folder:

    stdlib/ packages/ lessons/   Python's library, the wheels, and colonialab, unpacked
    sources/ cells.json          a copy of browser/, and each notebook's code
    bundled/                     the page's scripts and styles, from build.js
    compiled/ used.json          what running the notebooks needed, from trace_used_files.py
    desk.json                    what only the teacher's desk needs besides
    fault.json                   in their place, the cell that failed
"""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote
from zipfile import ZipFile

import jinja2

import colonialab
from colonialab.errors import SetupError
from colonialab.files.assets import DATA, FRONT_PAGE, WIDGETS
from colonialab.history.originals import store
from colonialab.hosting.notebooks import own_notebooks, with_ours
from colonialab.hosting.pages import TEMPLATES, Page, as_page, cell_failed
from colonialab.hosting.site import downloads, offline
from colonialab.hosting.site.folder import our_files, write_site
from colonialab.hosting.site.packing import Files, desk_parts, first_parts, gzipped
from colonialab.hosting.site.students_only import remove_answers, without_the_desk
from colonialab.language.locales import ENGLISH, OUR_LOCALES, compiled, folders, languages, site_package
from colonialab.language.speaking import speaking

_NOT_FOR_THE_BROWSER = ("__pycache__", "_assets", "hosting", "cli", "conformance", "__main__.py", "download.py")
Pages = Mapping[str, Mapping[str, Page]]
"""By language, and by the notebook's name."""
_LICENSE = re.compile(r"licen[sc]e|copying", re.IGNORECASE)


def build_site(folder: Path, notebooks: Path | None = None, students_only: bool = False, live: str = "") -> None:
    """`live` is a class server's address. It goes in a file of its own, which a host can edit in a ready-built site."""
    our_files(folder)  # refuse before the slow part
    shown = with_ours(own_notebooks(notebooks))
    pages = {}
    for code in languages():
        with speaking(code):
            own = without_the_desk(shown) if students_only else shown
            pages[code] = {name: as_page(each) for name, each in own.items()}
    node = downloads.program("node")
    tools, wheels = downloads.node_tools(), downloads.wheels()
    print("Running each notebook as a browser will. This takes about a minute.", flush=True)
    with TemporaryDirectory() as temporary:
        work = Path(temporary).resolve()
        _lay_out(work, tools, wheels, students_only)
        cells = {name: page.code for name, page in reversed(pages[ENGLISH].items())}  # a teacher's own fail at once
        (work / "cells.json").write_text(json.dumps(cells))
        trouble = "The site could not be built, as shown above. It needs Node.js 20 or newer."
        downloads.run([node, work / "sources" / "build.js", work, tools], work, trouble)
        if (fault := work / "fault.json").exists():
            name, place, cause = json.loads(fault.read_bytes())
            raise SetupError(f"The site was not built. {cell_failed(name, pages[ENGLISH][name], place, cause)}")
        write_site(folder, _files(work, tools, pages, students_only) | {"live.txt": f"{live}\n".encode()})


def _lay_out(work: Path, tools: Path, wheels: list[Path], students_only: bool) -> None:
    shutil.copytree(downloads.SOURCES, work / "sources", ignore=shutil.ignore_patterns("node_modules", "__pycache__"))
    shutil.unpack_archive(tools / "node_modules/pyodide/python_stdlib.zip", work / "stdlib")
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            # JupyterLite's wheel is a build tool, with the kernel's wheel inside.
            if inner := [name for name in archive.namelist() if re.search(r"/pyodide_kernel-[^/]*\.whl$", name)]:
                with ZipFile(BytesIO(archive.read(inner[0]))) as kernel:
                    kernel.extractall(work / "packages")
            else:
                archive.extractall(work / "packages")
    package = work / "lessons" / "colonialab"
    shutil.copytree(Path(colonialab.__file__).parent, package, ignore=shutil.ignore_patterns(*_NOT_FOR_THE_BROWSER))
    for module in (package / "live").iterdir():
        if module.stem not in ("__init__", "limits"):  # the rest is the server
            module.unlink()
    shutil.copytree(WIDGETS, package / "_assets" / "widgets")
    shutil.copytree(DATA, package / "_assets" / "data", ignore=shutil.ignore_patterns("*.po", "*.md"))
    _lay_out_languages(work / "packages", package / "_assets" / "data" / OUR_LOCALES.name)
    if students_only:
        remove_answers(package / "_assets" / "data")
    store.copy_kept(package / "_assets" / "data" / store.IN_A_SITE)
    record = work / "lessons" / f"colonialab-{version('colonialab')}.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: colonialab\nVersion: {version('colonialab')}\n")
    for module in downloads.SOURCES.glob("site_*.py"):
        shutil.copyfile(module, work / "lessons" / module.name)


def _lay_out_languages(packages: Path, locales: Path) -> None:
    """As packages that no English page imports, each of which is therefore downloaded only when it is wanted."""
    for code, folder in folders().items():
        (locales / code).mkdir(exist_ok=True)
        shutil.copyfile(folder / "language.toml", locales / code / "language.toml")
        for source in folder.glob("*.po"):
            if not source.stem.startswith("notebooks"):  # the pages have those words already
                (package := packages / site_package(code)).mkdir(exist_ok=True)
                (package / "__init__.py").touch()
                (package / f"{source.stem}.mo").write_bytes(compiled(source))


def _files(work: Path, tools: Path, pages: Pages, students_only: bool) -> Files:
    site: Files = {}

    def add(name: str, suffix: str, content: bytes) -> str:
        """Named by its content, so that a browser never mixes two builds, and keeps what has not changed."""
        path = f"static/{name}-{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        site[path] = content
        return path

    bundled, pyodide = work / "bundled", tools / "node_modules" / "pyodide"
    parts, spare = first_parts(work)
    parts |= {
        "runtime": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
    }
    # Not .gz, which some hosts would unzip on the way.
    files: dict[str, Any] = {name: add(name, ".bin", gzipped(content)) for name, content in parts.items()}
    download = sum(map(len, site.values()))
    files["spare"] = {name: add(f"spare-{name}", ".bin", content) for name, content in spare.items()}
    for name, file in {"main": "main.js", "worker": "worker.js", "styles": "main.css"}.items():
        files[name] = add(name, Path(file).suffix, (bundled / file).read_bytes())
    site |= {f"static/{font.name}": font.read_bytes() for font in bundled.glob("*.woff2")}
    icons = {size: add("icon", ".png", (offline.ICONS / f"{size}.png").read_bytes()) for size in offline.ICON_SIZES}
    site |= {"licenses.txt": _licenses(work, tools), ".nojekyll": b"", "manifest.json": offline.web_manifest(icons)}
    site["service-worker.js"] = (bundled / "service-worker.js").read_bytes()
    own_tab = (bundled / "own-tab.js").read_text(encoding="utf-8")
    shared = {"files": files, "bytes": download, "icon": icons[min(icons)], "own_tab": own_tab}
    build = offline.name_of_build(site | _html(pages, build="", **shared))
    site |= _html(pages, build=build, **shared)
    for_the_desk = set() if students_only else desk_parts(work)
    only_when_used = [path for part, path in files["spare"].items() if part not in for_the_desk]
    return site | {"build.json": offline.contents(build, site, only_when_used)}


def _html(pages: Pages, **shared: object) -> Files:
    loader = jinja2.FileSystemLoader([Path(__file__).with_name("templates"), TEMPLATES])
    template = jinja2.Environment(loader=loader, autoescape=True).get_template("site.html.j2")
    return {
        f"{stem}{f'.{code}' * (code != ENGLISH)}.html": template.render(page=page, name=quote(stem), **shared).encode()
        for code, own in pages.items()
        for stem, page in ({Path(name).stem: page for name, page in own.items()} | {"index": own[FRONT_PAGE]}).items()
    }


def _licenses(work: Path, tools: Path) -> bytes:
    """The site hands out other people's code, whose licenses ask to travel with it."""
    texts = [(downloads.SOURCES / "notice.txt").read_bytes()]
    for root in (work / "packages", tools / "node_modules"):
        for path in sorted(root.rglob("*")):
            if _LICENSE.match(path.name) and path.is_file() and path.suffix not in (".py", ".js", ".ts", ".map"):
                texts.append(f"==== {path.relative_to(root).as_posix()} ====\n\n".encode() + path.read_bytes())
    return b"\n\n".join(texts)
