"""Time a click at the table, from the mouse event to the first frame that shows its result.

The widgets take turns, so that a busy machine slows them all alike.
"""

import statistics
import tempfile
from pathlib import Path

from tests.browser.lab import close, running_lab

CLICKS = 60
# Resolves to the times of the first frame that has changed, and of the last. A change is any to the
# panel's nodes, text or attributes, or a move of the focus.
TIME_ONE_CLICK = """() => new Promise(done => {
    const table = document.querySelector(".bj"), frames = [];
    const button = [...table.querySelectorAll("button:enabled")]
        .find(b => ["Deal", "Stand"].includes(b.textContent));
    button.focus();
    let quiet;
    const changed = () => {
        requestAnimationFrame(() => setTimeout(() => frames.push(performance.now() - start)));
        clearTimeout(quiet);
        quiet = setTimeout(() => {
            watcher.disconnect();
            table.removeEventListener("focusin", changed);
            done([frames[0], frames.at(-1)]);
        }, 350);
    };
    const watcher = new MutationObserver(changed);
    watcher.observe(table, {childList: true, subtree: true, attributes: true, characterData: true});
    table.addEventListener("focusin", changed);
    const start = performance.now();
    button.click();
})"""

BARE = "a bare button"
BARE_BUTTON = """import itertools, ipywidgets as w
count, button, words = itertools.count(), w.Button(description="Deal"), w.HTML()
def clicked(_): words.value = f'<p class="bj-say">{next(count)}</p>'
button.on_click(clicked), clicked(None)
w.VBox([button, words]).add_class("bj")"""
CELLS = {
    BARE: BARE_BUTTON,
    "one seat": "from blackjack_kit import play; play(seed=1, remember='clicks')",
    "seven seats": "from blackjack_kit import play; play(seed=1, players=7)",
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        pages = {}
        for name, cell in CELLS.items():
            pages[name], lab.tab = lab.run(cell), None
        times = {name: [] for name in CELLS}
        for page in pages.values():
            page.wait_for_selector(".bj-say")
        for _ in range(CLICKS):
            for name, page in pages.items():
                times[name].append(page.evaluate(TIME_ONE_CLICK))
        bare = statistics.median(first for first, _ in times[BARE])
        for name, page in pages.items():
            first, last = zip(*times[name], strict=True)
            median, slow = statistics.median(first), statistics.quantiles(first, n=10)[-1]
            drawn = statistics.median(last)
            print(
                f"{name}: median {median:.0f} ms ({median / bare:.2f} × bare), 9 in 10 under "
                f"{slow:.0f} ms; all drawn after {drawn:.0f} ms ({drawn / bare:.2f} × bare)"
            )
            close(page)
