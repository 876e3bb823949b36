"""From a click to the repainted board, timed in the page in turn with a bare anywidget button."""

import random
import tempfile
from itertools import product
from pathlib import Path
from statistics import median, quantiles

import colonialab as cl
from tests.benchmarks.measuring import print_heading, print_table
from tests.browser.board import Board
from tests.browser.lab import running_lab
from tests.playing import GREEDY

MOST_CLICKS = 30

BARE_BUTTON = '''
import anywidget, traitlets

class Bare(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      const button = Object.assign(document.createElement("button"), { id: "bare", textContent: "0" });
      button.onclick = () => model.send({});
      model.on("change:count", () => { button.textContent = button.dataset.number = model.get("count"); });
      el.append(button);
    } }"""
    count = traitlets.Int().tag(sync=True)

bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "count", bare.count + 1))
bare
'''

# A message posted from an animation frame arrives once that frame has been laid out and painted.
TIME_A_CLICK = """([clicked, watched]) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now() - start);
      channel.port2.postMessage(null);
    });
  });
  observer.observe(document.querySelector(watched), { attributeFilter: ["data-number"] });
  const start = performance.now();
  document.querySelector(clicked).click();
})"""


def time_a_game(lab, game_id, most_clicks, slowed):
    """The first clicks of a game, with the story told as usual, and as many of the bare button.

    A click's time includes the bot's answer to it. The browser's CPU is `slowed` so many times.
    """
    settings = {"seed": 1607, "rules": "classroom"}
    rivals = 0 if game_id == "first-settlement" else 1
    code = f"import colonialab as cl\ncl.play({game_id!r}, ['You'] + [cl.bot()] * {rivals}, **{settings})"
    page = lab.run(lab.write(BARE_BUTTON, code), reduced_motion="no-preference")
    board, game, dice = Board(page), cl.new_game(game_id, 1 + rivals, **settings), random.Random(0)
    page.wait_for_timeout(1000)
    page.locator("#bare").evaluate("button => button.scrollIntoView()")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    ours, bare = [], []

    def timed(clicked, watched):
        page.wait_for_timeout(dice.uniform(350, 400))  # animations end, and clicks fall anywhere in a frame
        return page.evaluate(TIME_A_CLICK, [clicked, watched])

    while not game.over and len(ours) < most_clicks:
        move = GREEDY.choose(game).id
        if game.decision.player == 0:
            board.frame.dispatch_event("keydown", {"key": "Escape"})  # skips the telling
            piece = f'[data-move="{move}"].is-legal'
            if not board.look(move)["box"]:  # the board's foot may be out of the mouse's reach
                board.frame.locator(f'[data-reveals~="{move}"]').first.dispatch_event("click")
            if board.look(move)["selects"]:
                board.piece(move).dispatch_event("click")
                piece = "[data-confirm]"
            bare.append(timed("#bare", "#bare"))
            ours.append(timed(piece, ".cl-frame"))
        game.play(move)
    lab.tidy()
    return ours, bare


def report(effort):
    rows = []
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        for slowed, game_id in product((1, 4), cl.GAMES):
            ours, bare = time_a_game(lab, game_id, effort.count(MOST_CLICKS), slowed)
            times = [f"{ms:.0f} ms" for ms in (median(ours), quantiles(ours, n=20)[-1], median(bare))]
            rows.append((game_id, f"{slowed}x", len(ours), *times, f"{median(ours) / median(bare):.1f}"))
    print_heading("From a click to the repainted board")
    print_table(["Board", "CPU slowed", "Clicks", "Median", "95th percentile", "Bare button's median", "Ratio"], rows)
