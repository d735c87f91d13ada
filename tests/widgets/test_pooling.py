import json
import re

import pytest

from blackjack_kit import CASINO, HOUSE, mimic_dealer, play
from blackjack_kit.content.pooled_games import nets, read_codes
from blackjack_kit.explore import class_results
from blackjack_kit.pooling.codes import AVERAGE
from blackjack_kit.views.result_codes import result_codes
from tests.widgets.driving import click, control, parts, sent_to_browser, words

# Stored codes must read the same in every later version: 1 blackjack, 7 wins, 2 ties, 10 losses.
VERSION_1 = "BJ1-K0M1-QX17-2J2P-782Y"


def codes_in(widget):
    return re.findall(r"BJ1(?:-\w{4}){4}", words(widget))


def faults(reading):
    return [why for _, why in reading.left_out if why != "no code"]


def played(rules=HOUSE, rounds=20, players=1):
    robots = dict.fromkeys(range(players), mimic_dealer)
    return click(play(rules, seed=1, players=players, strategies=robots), *["Deal"] * rounds)


def test_a_stored_code_still_reads():
    pooled = read_codes(VERSION_1, HOUSE)
    assert pooled.found == [{"blackjack": 1, "win": 7, "tie": 2, "loss": 10}]
    assert (nets(pooled.found, HOUSE), nets(pooled.found, CASINO)) == ([-4], [-1.5])


def test_each_seat_gets_one_code_for_its_first_20_rounds():
    widget = played(rounds=19, players=2)
    assert codes_in(widget) == []
    codes, chips = codes_in(click(widget, "Deal")), widget.table.chips
    assert [10 * net for net in nets(read_codes(" ".join(codes), HOUSE).found, HOUSE)] == list(
        chips
    )
    assert codes_in(click(widget, "Deal")) == codes
    assert set(codes).isdisjoint(codes_in(played(players=2)))  # The same cards, but another game.


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda code: code.replace("-", "–"),
        lambda code: code.replace("-", "-\r\n"),
        lambda code: code.replace("-", " - "),
        lambda code: code.replace("-", "-\u200b"),
        lambda code: "BJ1" + code[3:].replace("0", "O").replace("1", "l"),
        lambda code: f"[10:02] **{code}** - that's mine!",
        lambda code: f"{code} - done",
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", ""),
        lambda code: code.replace("BJ1", "bjl"),
        lambda code: code.replace("BJ1", "BJ-1"),
        lambda code: code[1:],
        lambda code: code[4:],
        lambda code: f"10:42 AM{code}Bo Chen 10:43",
        lambda code: json.dumps({"text": f"mine:\n{code}"}),
        lambda code: f"Codes begin BJ1-\n{code}",
        lambda code: f"{code} my last BJ1 code did not work",
    ],
)
def test_a_code_survives_a_chat(retyped):
    pooled = read_codes(f"{VERSION_1}\n{retyped(VERSION_1)}", HOUSE)
    assert (len(pooled.found), faults(pooled)) == (1, ["duplicate"])


@pytest.mark.parametrize("cut", [VERSION_1[:9], VERSION_1[:-1], "BJ1 K0M1 QX17 2J2P 7822"])
def test_a_damaged_code_is_listed_and_does_not_swallow_the_next(cut):
    pooled = read_codes(f"{cut}\n{VERSION_1}{VERSION_1}", HOUSE)
    assert (len(pooled.found), faults(pooled)) == (1, ["damaged", "duplicate"])


@pytest.mark.parametrize(
    "talk",
    ["it begins BJ1- and has 4 groups", "is it BJ1. Then what?", "my BJ1-code", "BJ1 100 rounds"],
)
def test_talk_about_codes_is_no_damaged_code(talk):
    assert read_codes(f"10:02 Ana: {talk}", HOUSE).left_out == [(talk, "no code")]


@pytest.mark.parametrize("hyphen", ["\\-", "_", "\\_", ".", " ", "–"])
def test_a_code_with_other_hyphens_is_read_or_else_listed(hyphen):
    code = VERSION_1.replace("-", hyphen)
    assert len(read_codes(f"Ana: {code}.", HOUSE).found) == 1
    assert faults(read_codes(f"Ana: {code[:-1]}Z.", HOUSE)) == ["damaged"]


def test_every_new_code_reads_back():
    games = played()._playback.past
    codes = [result_codes(games, f"game {n}")[0] for n in range(23560, 26560)]
    pooled = read_codes("\n".join(codes), HOUSE)
    assert (len(pooled.found), pooled.left_out) == (3000, [])
    assert any("BJ1" in code[3:] for code in codes)


def test_any_one_wrong_or_missing_character_is_caught():
    for n in (n for n in range(4, len(VERSION_1)) if VERSION_1[n] != "-"):
        for wrong in {"", "7", "Z", "U"} - {VERSION_1[n]}:
            pooled = read_codes(VERSION_1[:n] + wrong + VERSION_1[n + 1 :], HOUSE)
            assert (pooled.found, faults(pooled)) == ([], ["damaged"])


def test_the_class_plot_lists_what_it_leaves_out():
    others = codes_in(played(CASINO)) + codes_in(played(HOUSE.replace(decks=4)))
    widget = class_results()
    control(widget, "Codes").value = " <b> ".join(
        [VERSION_1, VERSION_1, *others, "BJ1-AB", "BJ2-X"]
    )
    said = words(click(widget, "Plot the class"))
    assert "1 game: 0 ahead" in said
    assert "duplicate (1), played under other rules (2), damaged (1)" in said
    assert "BJ1-" not in said
    said = words(click(widget, "Show them"))
    assert "BJ1-AB damaged BJ2-X from another version" in said


@pytest.mark.parametrize("rounds", [0, 19])
def test_a_flipped_switch_gets_a_warning_and_then_no_code(rounds):
    widget = played(rounds=rounds)
    assert "result code" not in words(widget)
    control(widget, "No insurance").value = False
    assert "cannot count towards" in words(widget)
    assert codes_in(click(widget, *["Deal"] * 21)) == []
    assert "gets no result code" in words(widget)


def test_a_switch_flipped_back_in_time_or_flipped_late_costs_no_code():
    widget = played(rounds=19)
    for on in (False, True):
        control(widget, "No insurance").value = on
    codes = codes_in(click(widget, "Deal"))
    control(widget, "No insurance").value = False
    assert codes_in(click(widget, "Deal")) == codes
    assert len(read_codes(codes[0], HOUSE).found) == 1


def test_too_much_text_is_refused():
    with pytest.raises(ValueError, match="at most 2,000,000"):
        class_results("x" * 2_000_001)


def test_the_paste_is_hidden_once_read_and_a_late_code_can_be_added():
    widget, [late] = class_results(), codes_in(played())
    box = control(widget, "Codes")
    box.value = (
        f"10:02:11 From Zoe to Everyone:\n\t{VERSION_1}\n10:02:15 From Yusuf to Everyone:\n\t<b>hi"
    )
    click(widget, "Plot the class", "Show them")
    assert box not in parts(widget)
    assert "<b>hi no code" in words(widget)
    assert not re.search("Zoe|Yusuf|<b>", sent_to_browser(widget))
    control(click(widget, "Change the codes"), "Codes").value += late
    assert "2 games" in words(click(widget, "Plot the class"))


def test_a_code_from_another_lesson_says_so():
    assert faults(read_codes(AVERAGE.write([1, 400, 100, 500]), HOUSE)) == ["from another activity"]
