import pytest

from blackjack_kit.engine.saved_text import text_of

NAMES = "Ana López\r\nZoë O’Neil – 5 €\n"


@pytest.mark.parametrize(
    "saved",
    [
        *(NAMES.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        f"\ufeff{NAMES}".encode("utf-16-be"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert text_of(saved) == NAMES


def test_damage_costs_only_its_own_letters():
    assert text_of(NAMES.encode("utf-16")[:-1]) == f"{NAMES[:-1]}\ufffd"
    assert (text_of(b"a\x81b"), text_of(b"")) == ("a\ufffdb", "")
