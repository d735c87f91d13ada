"""Time a click at the table, from the mouse event to the frame that shows its result."""

import statistics
import tempfile
from pathlib import Path

from tests.browser.lab import close, running_lab

CLICKS = 60
TIME_ONE_CLICK = """() => new Promise(done => {
    const table = document.querySelector(".bj");
    const button = [...table.querySelectorAll("button:enabled")]
        .find(b => ["Deal", "Stand"].includes(b.textContent));
    const start = performance.now();
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    watcher.observe(table.querySelector(".bj-say").parentNode, {childList: true});
    button.click();
})"""

BARE_BUTTON = """import itertools, ipywidgets as w
count, button, words = itertools.count(), w.Button(description="Deal"), w.HTML()
def clicked(_): words.value = f'<p class="bj-say">{next(count)}</p>'
button.on_click(clicked), clicked(None)
w.VBox([button, words]).add_class("bj")"""
CELLS = {
    "a bare button": BARE_BUTTON,
    "one seat": "from blackjack_kit import play; play(seed=1)",
    "seven seats": "from blackjack_kit import play; play(seed=1, players=7)",
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        for name, cell in CELLS.items():
            page = lab.run(cell)
            page.wait_for_selector(".bj-say")
            times = []
            for _ in range(CLICKS):
                page.wait_for_timeout(250)
                times.append(page.evaluate(TIME_ONE_CLICK))
            slow = statistics.quantiles(times, n=10)[-1]
            print(f"{name}: median {statistics.median(times):.0f} ms, 9 in 10 under {slow:.0f} ms")
            close(page)
