"""The Gymnasium environment."""

import math
import statistics
import subprocess
import sys
from collections import defaultdict

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from blackjack_kit import CASINO, HOUSE, IllegalMove, Table, exact, mimic_dealer, review
from blackjack_kit.gym import BlackjackEnv, as_strategy

RULES = [
    HOUSE,
    CASINO.replace(hole_card="peek", decks=1, shuffle="machine"),
    CASINO.replace(hole_card="european", decks=math.inf, blackjack_pays="4:1"),
]


def copy_the_dealer(observation):
    return np.int64(observation[0] < 17)


def reward(env, policy, seed=None):
    observation, done = env.reset(seed=seed)[0], False
    while not done:
        observation, paid, done, _, _ = env.step(policy(observation))
    return paid


@pytest.mark.parametrize("rules", RULES)
def test_it_passes_gymnasiums_own_check_and_has_blackjack_v1s_spaces(rules):
    env, theirs = gymnasium.make("BlackjackKit-v0", rules=rules), gymnasium.make("Blackjack-v1")
    check_env(env.unwrapped)
    assert env.observation_space == theirs.observation_space
    assert env.action_space == theirs.action_space


@pytest.mark.parametrize("rules", RULES)
def test_it_pays_what_a_table_with_the_same_seed_pays(rules):
    env, table = BlackjackEnv(rules), Table(rules, ante=1, seed=5, strategies={0: mimic_dealer})
    rewards = [reward(env, copy_the_dealer, None if n else 5) for n in range(400)]
    assert rewards == [table.deal().results[0].net for _ in range(400)]
    assert "blackjack" in [row.outcome for row in table.history]


def test_its_mean_reward_agrees_with_exact():
    """At 4:1, leaving blackjacks out would move the mean by some twenty standard errors."""
    env, odds, rounds = BlackjackEnv(RULES[2]), exact(RULES[2], mimic_dealer), 20_000
    mean = statistics.fmean(reward(env, copy_the_dealer, None if n else 1) for n in range(rounds))
    assert abs(mean - odds.ev) < 3.5 * math.sqrt(odds.variance / rounds)


def test_an_ace_is_observed_as_1():
    env = BlackjackEnv()
    observed = {env.reset(seed=seed)[0][1]: env.round.dealer[0].value for seed in range(80)}
    assert observed == {1: 11, **{value: value for value in range(2, 11)}}


def test_a_learner_written_for_blackjack_v1_learns_a_policy_that_can_be_priced_and_seated():
    env, values = gymnasium.make("BlackjackKit-v0"), defaultdict(lambda: np.zeros(2))
    env.reset(seed=1), env.action_space.seed(1)
    for _ in range(8000):
        state, done = env.reset()[0], False
        while not done:
            action = env.action_space.sample()
            after, paid, done, _, _ = env.step(action)
            target = paid + (not done) * values[after].max()
            values[state][action] += 0.05 * (target - values[state][action])
            state = after
    learned = as_strategy(lambda observation: values[observation].argmax())
    assert review(learned).cost < review(lambda *_: False).cost / 2
    assert Table(strategies={0: learned}).deal().is_over


def test_misuse_is_refused():
    env = BlackjackEnv()
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)
    env.reset(seed=1)
    with pytest.raises(ValueError, match="0 to stand or 1 to hit"):
        env.step("hit")
    env.step(0)
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)
    with pytest.raises(TypeError, match="is a rule"):
        BlackjackEnv(decks=1)
    with pytest.raises(ValueError, match="must be 0 or 1"):
        as_strategy({}.get)(16, False, 10)


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import blackjack_kit.gym"
    complaint = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert 'needs the "learn" extra' in complaint


@pytest.mark.parametrize(
    ("options", "pays"),
    [
        ({"sab": False}, "1:1"),
        ({"natural": True, "sab": False}, "3:2"),
        ({"natural": True, "sab": True}, "1:1"),
        ({"rules": CASINO, "sab": False}, "3:2"),
        ({"rules": CASINO, "natural": False}, "1:1"),
    ],
)
def test_it_takes_blackjack_v1s_own_options(options, pays):
    env = gymnasium.make("blackjack_kit.gym:BlackjackKit-v0", **options)
    assert env.unwrapped.rules.blackjack_pays == pays
