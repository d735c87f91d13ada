"""Pressing Hand in, locally or on the site."""

from playwright.sync_api import expect

from tests.browser import slips
from tests.browser.journeys import button


def hand_in(page, folder, name=""):
    """The file, under this name or else the last. The dialog that tells of it is left open."""
    button(page, "Hand in").click()
    box = slips.dialog(page).get_by_label("Your full name")
    if name:
        box.fill(name)
    with page.expect_download() as download:
        box.press("Enter")
    download.value.save_as(path := folder / download.value.suggested_filename)
    expect(slips.dialog(page)).to_contain_text(path.name)
    return path


def bring_back(page, file):
    with page.expect_file_chooser() as chooser:
        button(page, "Bring back my work").click()
    chooser.value.set_files(file)
    dialog = page.locator(".jp-Dialog")
    dialog.wait_for()
    return dialog
