"""A made table's code, opening it, auditing it sealed, and pooling a class's."""

import math
from dataclasses import replace
from fractions import Fraction
from hashlib import sha256
from random import Random

import pytest

from blackjack_kit import CASINO, HOUSE, exact
from blackjack_kit.content.lesson_16 import audit as auditing
from blackjack_kit.content.lesson_16.audit import Audit
from blackjack_kit.content.lesson_16.conditions import CONDITIONS
from blackjack_kit.content.lesson_16.made_rule import MadeRule
from blackjack_kit.content.lesson_16.table_codes import code_of, read_table, read_tables
from blackjack_kit.explore import class_tables, open_table
from blackjack_kit.pooling.codes import TABLE
from blackjack_kit.views import plots
from tests.widgets.driving import click, control, enabled_buttons, sent_to_browser, words
from tests.widgets.test_pooling import VERSION_1
from tests.widgets.test_rule_maker import REFERENCE, seated_at, when

FIVE_CARDS = REFERENCE["five_cards_win"]  # Its price is 2.45.
ODD = CASINO.replace(decks=math.inf, dealer_hits_soft_17=True, hole_card="peek", shuffle="machine")
STORED = {
    "BJT1-C5RN-7V04-EFBX-0XVB-PNFV-8G0A": (FIVE_CARDS, 2.45),
    "BJT1-ETXM-QAYQ-6EAC-R1N5-YW0P-3Q6K": (
        when(
            "you tie",
            "your cards are a pair",
            "the dealer shows an ace",
            "your total is odd",
            pays=Fraction(-1, 3),
            at=ODD,
        ),
        None,
    ),
}
HONEST = next(iter(STORED))


@pytest.fixture
def undrawn(monkeypatch):
    monkeypatch.setattr(plots, "find_spec", lambda _: None)


def test_stored_codes_keep_their_meaning():
    for code, meaning in STORED.items():
        assert (read_table(code).rule, read_table(code).claim) == meaning
    first = "\n".join(condition.python for condition in CONDITIONS[:226])
    assert sha256(first.encode()).hexdigest()[:12] == "f72c6ee9ffde"


def test_a_code_carries_any_rule_and_tells_groups_apart():
    dice = Random(1)
    for pays, claim in [(-1000, -1000), (1000, 1000), (Fraction(7, 12), 0), (0, None)] * 25:
        base = HOUSE.replace(decks=dice.randint(1, 8), dealer_stands_on=dice.randint(15, 19))
        rule = MadeRule(base, tuple(dice.sample(CONDITIONS, dice.randint(1, 4))), pays)
        ours, theirs = (read_table(code_of(rule, claim, group)) for group in "ab")
        assert (ours.rule, ours.claim) == (theirs.rule, theirs.claim) == (rule, claim)
        assert sum(a == b for a, b in zip(ours.code[5:], theirs.code[5:], strict=True)) < 14


@pytest.mark.parametrize(
    ("rule", "claim", "why"),
    [
        (replace(FIVE_CARDS, pays=Fraction(1, 7)), None, "three decimal places"),
        (replace(FIVE_CARDS, base=HOUSE.replace(blackjack_pays="9:1")), None, "a blackjack pays"),
        (FIVE_CARDS, 1001, "from −1,000 to 1,000"),
    ],
)
def test_what_a_code_cannot_carry_is_refused(rule, claim, why):
    with pytest.raises(ValueError, match=why):
        code_of(rule, claim, "")


def test_any_numbers_with_a_good_checksum_are_a_sound_table_or_left_out():
    dice, sound, reasons = Random(2), 0, set()
    for _ in range(300):
        reading = read_tables(TABLE.write([dice.randrange(32**width) for width in TABLE.widths]))
        reasons |= {why for _, why in reading.left_out}
        for table in reading.found:
            assert read_table(code_of(table.rule, table.claim, "")).rule == table.rule
            sound += 1
    assert sound > 30
    assert reasons == {"damaged", "from another version of the kit"}


def test_a_code_is_found_in_a_message_however_it_is_typed():
    for text in (HONEST.lower(), HONEST.replace("-", " "), HONEST.replace("0", "O"), HONEST[5:]):
        assert open_table(f"10:02 Red: try {text} if you dare").rules == FIVE_CARDS.rules


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (HONEST[:-1], "damaged"),
        (replace(TABLE, prefix="BJT2").write([12345, 32**17 // 7]), "another version"),
        (VERSION_1, "another activity"),
        (" ".join(STORED), "2 tables"),
        ("hello", "begins with BJT1"),
    ],
)
def test_what_is_not_one_tables_code_is_explained(text, why):
    with pytest.raises(ValueError, match=why):
        open_table(text)


def test_a_table_opened_to_play_is_the_makers():
    opened = open_table()
    control(opened, "Code").value = HONEST
    assert seated_at(click(opened, "Open it to play")).table.rules == FIVE_CARDS.rules
    assert "Open it to play" not in enabled_buttons(open_table(sealed=True))


def test_sealed_tables_look_alike_whatever_their_rules(monkeypatch):
    """Given the same luck, nothing that reaches the browser tells two ordinary rules apart."""
    luck = exact(HOUSE)
    monkeypatch.setattr(auditing, "simulate", lambda *_, **__: luck)
    seen = []
    for name in ("five_cards_win", "three_sevens", "ties_win"):
        opened = open_table(code_of(REFERENCE[name], 1, ""), sealed=True)
        before = sent_to_browser(opened)
        seen.append((before, sent_to_browser(click(opened, "Send the robot", "Keep the claim"))))
        with pytest.raises(ValueError, match="sealed"):
            _ = opened.rules
    assert seen[0] == seen[1] == seen[2]


def test_an_audit_goes_rounds_then_verdict_then_reveal_and_is_kept(undrawn):
    code = code_of(FIVE_CARDS, -3, "")
    opened = open_table(code, sealed=True, seed=1, remember="a")
    assert enabled_buttons(opened) == {"Send the robot", "Open another table"}
    control(opened, "Rounds").value = 100_000
    assert "Reveal the rule" not in enabled_buttons(click(opened, "Send the robot"))
    assert "lies outside your interval" in words(click(opened, "Keep the claim"))
    assert "your interval rules it out" in words(click(opened, "Reject the claim"))
    control(click(opened, "Open another table"), "Code").value = HONEST
    assert "Choose how many rounds" in words(click(opened, "Open it sealed"))
    again = open_table(code, sealed=True, seed=1, remember="a")
    control(click(again, "Open another table"), "Code").value = code
    revealed = words(click(again, "Open it sealed", "Reveal the rule"))
    assert "You win 1:1 if you hold at least 5 cards and you do not bust" in revealed
    assert "claimed −3.00, which is 5.45 too low. You rejected the claim" in revealed


def test_the_robot_measures_the_price_that_is_revealed():
    """With one deck and this rule, a chart or a cut card would be a long way out."""
    rule = replace(FIVE_CARDS, pays=3, base=HOUSE.replace(decks=1))
    audit = Audit(read_table(code_of(rule, None, "")), sealed=True)
    audit.visit(2_000_000, seed=1)
    found = audit.estimate(audit.visits[0])
    assert found.covers(100 * (exact(rule.rules).ev - exact(rule.base).ev))
    assert found.margin < 0.25


@pytest.mark.sweep
@pytest.mark.slow
@pytest.mark.parametrize("rule", [FIVE_CARDS, when("your cards are a pair", pays=4)])
def test_an_honest_claim_fits_at_least_19_times_in_20(rule):
    price = 100 * (exact(rule.rules).ev - exact(HOUSE).ev)
    audit, fits = Audit(read_table(code_of(rule, Fraction(price), "")), sealed=True), 0
    for _ in range(400):
        audit.visit(1000, seed=1)
        fits += audit.claim_fits
    assert 376 <= fits < 400


def test_the_class_plot_hides_rules_and_names_until_asked(undrawn):
    claims = [Fraction(245, 100), Fraction(25, 10), 5, 0, None]
    codes = [code_of(FIVE_CARDS, claim, "") for claim in claims]
    pool = class_tables("\n".join(f"Ana: {code}" for code in [*codes, codes[0]]))
    tally = "2 claimed the true price, 1 claimed too much, 1 claimed too little, 1 claimed no price"
    assert f"5 tables: {tally}" in words(pool)
    assert "Table 3: claimed +5.00, true +2.45" in words(pool)
    assert "5 cards" not in sent_to_browser(pool)
    assert "Ana" not in sent_to_browser(pool)
    control(pool, "Show the rules").value = True
    assert FIVE_CARDS.words in words(pool)


def test_the_class_plot_has_a_limit_and_room_for_a_wild_price():
    codes = [code_of(FIVE_CARDS, claim, "") for claim in range(900, 965)]
    pool = class_tables(" ".join(codes))
    assert "60 tables" in words(pool)
    assert "beyond the first 60 (5)" in words(pool)
