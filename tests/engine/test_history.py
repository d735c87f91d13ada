import copy
import csv
import pickle
import re
import subprocess
import sys
from base64 import b64decode
from fractions import Fraction

import pandas as pd
import pytest

from blackjack_kit import CASINO, HOUSE, Table, mimic_dealer
from blackjack_kit.engine import history as module
from blackjack_kit.odds.tally import Tally

HEAD = "round,player,cards,total,upcard,dealer_total,outcome,net,house_net,casino_net"
COLUMNS = HEAD.split(",")


def played(rounds, rules=HOUSE, players=1, **options):
    seats = range(players if isinstance(players, int) else len(players))
    robots = dict.fromkeys(seats, mimic_dealer)
    table = Table(rules, players=players, seed=1, strategies=robots, **options)
    for _ in range(rounds):
        table.deal()
    return table


def linked_file(html):
    return b64decode(re.search('download="rounds.csv" href="data:[^,]*,(.*?)"', html)[1])


def test_each_hand_gets_a_row_when_its_round_ends():
    table = Table(players=["Ana", "Bo", "Cy"], ante=5, stack="A♠ 10♦ 9♥ A♣ K♠ 8♦ 7♥ 7♣ Q♥")
    history, game = table.history, table.deal()
    game.stand()
    assert history == []
    game.hit()
    assert history == [
        (1, "Ana", "A♠ K♠", 21, 11, 18, "blackjack", 5, 5, 7.5),
        (1, "Bo", "10♦ 8♦", 18, 11, 18, "tie", -5, -5, 0),
        (1, "Cy", "9♥ 7♥ Q♥", 26, 11, 18, "bust", -5, -5, -5),
    ]
    assert [type(net) for net in history[0][-3:]] == [int, int, float]


def test_a_seat_that_sits_out_gets_no_row():
    table = Table(players=["Ana", "Bo"], chips=10, stack="K 9 10 Q 8 9")
    game = table.deal()
    game.stand(), game.stand()
    game = table.deal()
    while not game.is_over:
        game.stand()
    assert [(row.round, row.player) for row in table.history] == [(1, "Ana"), (1, "Bo"), (2, "Ana")]


@pytest.mark.parametrize(("hole", "nets"), [("K", (0, -10, -10)), ("7", (5, 10, 10))])
def test_insurance_counts_in_the_net_alone(hole, nets):
    table = Table(CASINO, stack=f"K A Q {hole}")
    game = table.deal()
    game.insure(5)
    if not game.is_over:
        game.stand()
    assert table.history[0][-3:] == nets


def test_the_columns_add_up_to_the_chips_and_the_ledger():
    table, tally = Table(CASINO, players=3, ante=5, seed=2), Tally()
    for number in range(300):
        table.rules = HOUSE if number % 3 == 0 else CASINO
        game = table.deal()
        while not game.is_over:
            game.insure(2.5) if "insure" in game.moves else game.stand()
        tally.add(game)
    frame = pd.DataFrame(table.history)
    assert tally.insurance_taken
    assert (frame.house_net.sum(), frame.casino_net.sum()) == (tally.house, tally.casino)
    assert tuple(frame.groupby("player").net.sum()) == table.chips


def test_pandas_gets_named_numeric_columns_and_the_chips_stay_exact():
    table = played(60, CASINO.replace(blackjack_pays="6:5"), ante=Fraction(1, 3))
    frame = pd.DataFrame(table.history)
    assert list(frame.columns) == COLUMNS
    assert set(frame.columns) - set(frame.select_dtypes("number")) == {"player", "cards", "outcome"}
    assert pd.DataFrame(table.history[:3]).equals(frame[:3])
    assert isinstance(table.chips[0], int | Fraction)
    assert frame.net.sum() == pytest.approx(float(table.chips[0]))


def test_it_reads_like_a_list_but_cannot_be_changed():
    table = played(6)
    history, rows = table.history, list(table.history)
    last_two = history[-2:]
    assert (history[-1], history[::2], list(reversed(history))) == (rows[5], rows[::2], rows[::-1])
    for _ in history:  # This would never end if the loop saw its own rounds.
        table.deal()
    assert (len(history), last_two) == (12, rows[4:])
    with pytest.raises(TypeError):
        history[0] = rows[1]
    with pytest.raises(AttributeError):
        history[0].net = 1


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: played(0).history[0], IndexError, "no hand has been played yet"),
        (lambda: played(3).history[3], IndexError, "no row 3: its rows are 0 to 2"),
        (lambda: played(3).history["net"], TypeError, r"history\[0\].net, not 'net'"),
        (lambda: played(3).history.net, AttributeError, r"\[row.net for row in history\]"),
        (lambda: played(3).history.to_csv(5), TypeError, "a file name"),
    ],
)
def test_a_mistake_is_explained(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_made_during_a_round_has_its_own_history(clone):
    table = Table(stack="K 9 Q 10 10 9 6 8 K")
    table.deal().stand()
    table.deal()
    other = clone(table)
    other.round.hit()
    assert len(table.history) == 1
    table.round.stand()
    assert [row.outcome for row in table.history] == ["win", "loss"]
    assert [row.outcome for row in other.history] == ["win", "bust"]


def test_a_full_history_keeps_whole_rounds_says_so_and_lets_play_go_on(monkeypatch, recwarn):
    assert module.MOST_ROWS > 100_000
    monkeypatch.setattr(module, "MOST_ROWS", 10)
    assert not played(5, players=2).history.is_full
    table = played(20, players=3)
    assert (table.rounds_dealt, len(recwarn)) == (20, 0)
    assert (len(table.history), table.history[-1].round) == (9, 3)
    (warning,) = recwarn
    assert warning.filename == __file__
    for words in (str(warning.message), repr(table.history), table.history._repr_html_()):
        assert "the limit is 200,000 rows, so later rounds are left out" in words


def test_names_stay_text_and_losses_stay_numbers(tmp_path):
    names = ["=1+1", "-5", '<b>"Zoë", 李']
    history, path = played(4, players=names).history, tmp_path / "rounds.csv"
    history.to_csv(str(path))
    assert path.read_bytes().startswith(b"\xef\xbb\xbfround,")
    head, *rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    assert (head, [row[1] for row in rows[:3]]) == (COLUMNS, ["'=1+1", "'-5", names[2]])
    assert [float(row[7]) for row in rows] == [row.net for row in history]
    assert min(row.net for row in history) < 0
    assert "<b>" not in history._repr_html_()
    assert linked_file(history._repr_html_()) == path.read_bytes()


def test_a_long_history_draws_its_two_ends_and_leaves_the_file_out():
    picture = played(150, players=7).history._repr_html_()
    assert re.findall("<tr><th[^>]*>(.*?)<", picture) == ["round", *"11111…", *["150"] * 5]
    assert "1,050 hands" in picture
    assert "to_csv" in picture
    assert len(picture) < 8000


def test_it_needs_neither_numpy_nor_pandas():
    code = (
        "import sys; from blackjack_kit import Table\n"
        "table = Table(stack='A 9 K 9'); table.deal(); table.history._repr_html_()\n"
        "print(len(table.history), {'numpy', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "1 set()"
