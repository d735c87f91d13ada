"""What a teacher does at the projector, in JupyterLab, Notebook 7 and the site."""

from playwright.sync_api import expect

from tests.browser.journeys import button, front
from tests.browser.lab import let_the_kernel_finish

# What is wrong with the slide that is showing, if anything. The class must be able to read it, so
# its text is 20 px or more, in pictures too.
FAULT = """slide => {
    if (slide.querySelector(".bj-error, [data-mime-type$='stderr']")) return "an error";
    const code = [...slide.querySelectorAll(".cm-scroller, .bj-prose pre")];
    if (code.some(box => box.scrollWidth > box.clientWidth)) return "code that is too wide";
    if (/Loading widget|model not found/.test(slide.innerText)) return "a missing widget";
    if (!slide.innerText.trim() && !slide.querySelector("img")) return "blank";
    const room = slide.getBoundingClientRect();
    for (const part of slide.querySelectorAll(".bj, .bj button, .bj-prose > *, .jp-Cell, img")) {
        const { top, right, bottom, left, height } = part.getBoundingClientRect();
        const over = [room.top - top, right - room.right, bottom - room.bottom, room.left - left];
        if (height && Math.max(...over) > 1) return `cut: ${part.outerHTML.slice(0, 80)}`;
    }

    for (const move of slide.getAnimations({ subtree: true })) move.finish();  // A card turning.
    const MAY_BE_SMALL = "button:not(.bj-cells *), label, summary, textPath, mjx-container";
    const words = new Range();
    function unreadable(root, scale) {
        const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode()); ) {
            const box = text.parentElement, drawn = box.getScreenCTM?.();
            words.selectNode(text);
            if (!text.data.trim() || !words.getClientRects().length) continue;
            const zoom = drawn ? Math.hypot(drawn.a, drawn.b) : box.currentCSSZoom;
            const size = parseFloat(getComputedStyle(box).fontSize) * zoom * scale;
            if (size < 19.95 && !box.closest(MAY_BE_SMALL)) return `${size} px: ${text.data}`;
            for (const { 0: word, index } of drawn ? [] : text.data.matchAll(/\\p{L}+/gu)) {
                words.setStart(text, index);
                words.setEnd(text, index + word.length);
                const lines = new Set([...words.getClientRects()].map(part => part.top));
                if (lines.size > 1) return `broken in two: ${word}`;
            }
        }
        return "";
    }
    for (const image of slide.querySelectorAll("img[src^='data:image/']")) {
        const { width } = image.getBoundingClientRect(), file = atob(image.src.split(",")[1]);
        if (!width) continue;
        if (image.src.startsWith("data:image/svg")) {
            const copy = document.body.appendChild(document.createElement("div"));
            copy.innerHTML = file;
            const drawing = copy.querySelector("svg");
            const fault = unreadable(drawing, width / drawing.getScreenCTM().a
                / drawing.viewBox.baseVal.width);
            copy.remove();
            if (fault) return fault;
        } else if (file.includes("Matplotlib")) {  // Its type is 10 points.
            const perMetre = [...file.substr(file.indexOf("pHYs") + 4, 4)]
                .reduce((sum, byte) => 256 * sum + byte.charCodeAt(0), 0);
            const size = (10 / 72) * 0.0254 * perMetre * (width / image.naturalWidth);
            if (size < 19.95) return `${size} px: a plot`;
        }
    }
    return unreadable(slide, 1);
}"""
SETTLED = """() => document.querySelector(".bj-presentation[aria-busy=false]:not([hidden])")
    && ![...document.querySelectorAll(".bj-slide:not([hidden]) .jp-OutputArea-output")]
        .some(output => output.matches('.jupyter-widgets') && !output.children.length)
    && [...document.querySelectorAll(".bj-slide:not([hidden]) img")].every(img => img.complete)
"""


def slide(page):
    return page.locator(".bj-presentation:not([hidden]) .bj-slide:not([hidden], .bj-ruler)")


def place(page):
    """(this slide's number, how many there are)"""
    return tuple(map(int, page.locator(".bj-count").inner_text().split("/")))


def settle(page):
    page.wait_for_function(SETTLED)
    page.evaluate("async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }")


def present(page):
    button(front(page), "Present").click()
    settle(page)


def press(page, key="PageDown"):
    page.keyboard.press(key)
    settle(page)


def leave(page):
    """Full screen ends a little later, which would also end a presentation begun meanwhile."""
    page.keyboard.press("Escape")
    expect(slide(page)).to_have_count(0)
    page.wait_for_function("!document.fullscreenElement")
    page.evaluate("new Promise(requestAnimationFrame)")


def press_until(page, words, key="PageDown"):
    """Gives all that was shown on the way there."""
    shown = []
    while words not in (text := slide(page).inner_text()):
        assert len(shown) < 200, f"No slide says {words}"
        shown.append(text)
        press(page, key)
    return " ".join(shown)


def plays_the_prepared_deal(page):
    """In lesson 5. It leaves the presentation afterwards."""
    present(page)
    assert "8.3" not in press_until(page, "Press Deal. Both tables")
    button(slide(page), "Deal").click()
    button(slide(page), "Stand").click()
    expect(button(slide(page), "Deal")).to_be_focused()
    settle(page)
    assert slide(page).evaluate(FAULT) == ""
    here, count = place(page)
    press(page, "ArrowLeft")
    assert place(page) == (here - 1, count)
    leave(page)


def carries_on_after_a_reload(page, reload):
    """In lesson 5."""
    present(page)
    press_until(page, "Poll the class")
    button(slide(page), "Poll the class").click()
    slide(page).get_by_label("First vote").fill("3\n4\n8")
    button(slide(page), "Plot the first vote").click()
    expect(slide(page)).to_contain_text("3 guesses")
    press_until(page, "Press Deal. Both tables")
    button(slide(page), "Deal").click()
    button(slide(page), "Stand").click()
    expect(slide(page)).to_contain_text("Round 1 paid differently")
    here = place(page)
    let_the_kernel_finish(page)  # A widget draws first, and saves afterwards.

    reload()
    button(front(page), "Present").click()
    button(page, f"Carry on from slide {here[0]}").click()
    expect(slide(page)).to_contain_text("Round 1 paid differently")
    assert place(page) == here
    press_until(page, "Your guess", "PageUp")
    expect(slide(page)).to_contain_text("3 guesses")

    leave(page)
    button(front(page), "Present").click()
    button(page, "Start afresh, for a new class").click()
    settle(page)
    assert "3 guesses" not in press_until(page, "Press Deal. Both tables")
    expect(slide(page)).to_contain_text("After 0 rounds")
    leave(page)
