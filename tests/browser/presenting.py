"""What a teacher does at the projector, in JupyterLab, Notebook 7 and the site."""

from playwright.sync_api import expect

from tests.browser.journeys import button, front

# What is wrong with the slide that is showing, if anything.
FAULT = """slide => {
    if (slide.querySelector(".bj-error, [data-mime-type$='stderr']")) return "an error";
    const code = [...slide.querySelectorAll(".cm-scroller, .bj-prose pre")];
    if (code.some(box => box.scrollWidth > box.clientWidth)) return "code that is too wide";
    if (/Loading widget|model not found/.test(slide.innerText)) return "a missing widget";
    if (!slide.innerText.trim() && !slide.querySelector("img")) return "blank";
    if (slide.style.getPropertyValue("--zoom") < 0.75) return "small";
    const room = slide.getBoundingClientRect();
    for (const part of slide.querySelectorAll(".bj, .bj button, .bj-prose > *, .jp-Cell, img")) {
        const { top, right, bottom, left, height } = part.getBoundingClientRect();
        const over = [room.top - top, right - room.right, bottom - room.bottom, room.left - left];
        if (height && Math.max(...over) > 1) return `cut: ${part.outerHTML.slice(0, 80)}`;
    }
    return "";
}"""
SETTLED = """() => document.querySelector(".bj-presentation[aria-busy=false]:not([hidden])")
    && ![...document.querySelectorAll(".bj-slide:not([hidden]) .jp-OutputArea-output")]
        .some(output => output.matches('.jupyter-widgets') && !output.children.length)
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


def press_until(page, words):
    """Gives all that was shown on the way there."""
    shown = []
    while words not in (text := slide(page).inner_text()):
        assert len(shown) < 200, f"No slide says {words}"
        shown.append(text)
        press(page)
    return " ".join(shown)


def plays_the_prepared_deal(page):
    """In lesson 5. It leaves the presentation afterwards."""
    present(page)
    assert "8.3" not in press_until(page, "One rule apart")
    button(slide(page), "Deal").click()
    button(slide(page), "Stand").click()
    expect(button(slide(page), "Deal")).to_be_focused()
    settle(page)
    assert slide(page).evaluate(FAULT) == ""
    here, count = place(page)
    press(page, "ArrowLeft")
    assert place(page) == (here - 1, count)
    page.keyboard.press("Escape")
    expect(slide(page)).to_have_count(0)
