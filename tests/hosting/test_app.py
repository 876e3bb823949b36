"""What the app's server keeps, ends and refuses."""

import json
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.hosting.pages import Pages, running_app, started, wait_for

pytestmark = pytest.mark.slow


def status(address, path, method="GET", **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request(method, path, headers=headers)
    return connection.getresponse().status


@pytest.fixture(scope="module")
def app_server(tmp_path_factory, installed):
    """One with no kernels from the tests of other files."""
    with running_app(tmp_path_factory.mktemp("app"), environment=installed) as server:
        yield server


def test_reloads_leave_one_kernel_even_in_mid_start_and_leaving_leaves_none(browser, app_server):
    pages = Pages(app_server.address, ".ipynb", browser)
    page = pages.visit("game.ipynb")
    for _ in range(2):
        page.reload()
        started(page)
    for _ in range(3):
        page.reload(wait_until="commit")
        page.locator("#cl-start").wait_for(state="attached")
    board = Board(started(page))
    wait_for(lambda: len(app_server.kernels()) == 1)
    board.play(sorted(board.moves())[0])
    pages.tidy()
    wait_for(lambda: not app_server.kernels())
    assert (pages.outside_requests, pages.page_errors) == ([], [])


def test_a_request_that_is_given_up_leaves_no_kernel(app_server):
    wait_for(lambda: not app_server.kernels())
    connection = HTTPConnection(urlsplit(app_server.address).netloc)
    connection.request("GET", "/game.ipynb")
    wait_for(app_server.kernels)
    connection.close()
    wait_for(lambda: not app_server.kernels())


def test_a_kernel_that_never_answers_is_reported_and_ended(browser, installed, tmp_path):
    (tmp_path / "voila_start.py").write_text(
        "import colonialab.cli as cli, colonialab.hosting.app.server as app\n"
        "usual = app.configure\n"
        "app.configure = lambda c: (usual(c), c.VoilaConfiguration.update(http_keep_alive_timeout=1))\n"
        "app._KERNEL_ARGUMENTS.append('--IPKernelApp.exec_lines=import time; time.sleep(600)')\n"
        "cli.main()"
    )
    with running_app(tmp_path, command=(sys.executable, "voila_start.py"), environment=installed) as server:
        pages = Pages(server.address, ".ipynb", browser)
        page = pages.tab()
        page.goto(server.address, wait_until="commit")
        expect(page.get_by_role("alert")).to_contain_text("taking too long", timeout=50_000)
        wait_for(lambda: not server.kernels())
        pages.tidy()


def test_an_orphan_is_culled_and_an_idle_open_page_is_not(browser, installed, tmp_path):
    hurried = "import colonialab.hosting.app.server as app, colonialab.cli as cli; app.ORPHAN_SECONDS = 20; cli.main()"
    with running_app(tmp_path, command=(sys.executable, "-c", hurried), environment=installed) as server:
        pages = Pages(server.address, ".ipynb", browser)
        board = Board(pages.visit("game.ipynb"))
        (playing,) = server.kernels()
        assert board.page.request.get(pages.url("text.ipynb")).ok  # fetched whole, and never opened
        assert len(server.kernels()) == 2
        wait_for(lambda: server.kernels() == [playing], lambda seconds: board.page.wait_for_timeout(1000 * seconds))
        board.play(sorted(board.moves())[0])
        pages.tidy()


def test_only_the_notebooks_pages_are_served(app_server):
    address = app_server.address
    for path in ("/voila/tree", "/voila/api/contents/", "/voila/files/game.ipynb", "/api/kernels", "/none.ipynb"):
        assert status(address, path) == 404, path
    assert status(address, "/..%2Fnotebooks%2Fgame.ipynb") == 404
    assert status(address, "/voila/static/..%2F..%2Flab%2Findex.html.j2") in (403, 404)
    assert status(address, "/game.ipynb", Host="another.example") == 403


def test_a_shared_server_says_so_to_its_kernels_runs_no_visitors_code_and_has_a_limit(browser, installed, tmp_path):
    with running_app(tmp_path, "--shared", "--max-pages=1", "--base-url=history", environment=installed) as server:
        assert server.address.endswith("/history/")
        pages = Pages(server.address, ".ipynb", browser)
        page = pages.visit("text.ipynb")
        expect(page.locator("pre")).to_contain_text("shared <b> 1 in")
        assert not (tmp_path / "lessons").exists()
        # The kernel takes requests in order, so by the second one's reply it would have run the first.
        mark = tmp_path / "mark"
        kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
        replies = page.evaluate(
            """([address, code]) => new Promise((resolve) => {
              const socket = new WebSocket(address), replies = [];
              const ask = (msg_type, content) => socket.send(JSON.stringify({
                header: { msg_id: msg_type, msg_type, session: "test", version: "5.3" },
                parent_header: {}, metadata: {}, channel: "shell", content,
              }));
              socket.onopen = () => { ask("execute_request", { code, silent: false }); ask("comm_info_request", {}); };
              socket.onmessage = ({ data }) => {
                replies.push(JSON.parse(data).header.msg_type);
                if (replies.includes("comm_info_reply")) resolve(replies);
              };
            })""",
            [f"{server.address.replace('http', 'ws')}api/kernels/{kernel}/channels", f"open({str(mark)!r}, 'w')"],
        )
        assert "execute_reply" not in replies and not mark.exists()
        second = pages.tab()
        second.goto(server.address)
        expect(second.get_by_role("heading")).to_have_text("The server is full")
        kernels = server.kernels()
    assert len(kernels) == 1 and not kernels[0].is_running()  # stopping the server ends them
    pages.tidy()


def test_a_page_is_drawn_though_its_widgets_arrive_just_as_ipywidgets_stops_looking(browser, app_server):
    pages = Pages(app_server.address, ".ipynb", browser)
    page = pages.tab()
    # It looks every 100 ms for two seconds. On a busy computer, one of those waits can outlast the rest.
    page.add_init_script("const wait = setTimeout; setTimeout = (f, ms, ...a) => wait(f, ms === 100 ? 3000 : ms, ...a)")
    page.goto(pages.url())
    board = Board(started(page))
    board.play(sorted(board.moves())[0])
    expect(page.locator("main")).not_to_contain_text("Error displaying widget")
    assert page.locator(".cl-welcome").count() == 1
    pages.tidy()
