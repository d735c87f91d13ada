"""The table as a Gymnasium environment, with the observations and actions of Blackjack-v1."""

from collections.abc import Callable
from random import Random
from typing import Any

from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.engine.inputs import one_of, refusal, true_or_false
from blackjack_kit.engine.inputs.rule_arguments import checked_rules, rules_are_not_options
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.seats import Seat
from blackjack_kit.engine.shoe import Shoe
from blackjack_kit.engine.strategy import Strategy

try:
    import gymnasium
    from gymnasium.spaces import Discrete, Tuple
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'blackjack_kit.gym needs the "learn" extra. In the kit\'s folder, run\n'
        '    python -m pip install ".[learn]"',
        name=missing.name,
    ) from None

__all__ = ["BlackjackEnv", "as_strategy"]

Observation = tuple[int, int, int]  # The total, the upcard with an ace as 1, and 1 if it is soft.
_STAND, _HIT = 0, 1
_SEATS = (Seat("Player", 0, limited=False, strategy=None),)


class BlackjackEnv(gymnasium.Env[Observation, int]):
    """One seat, one round to an episode, and a bet of 1. Action 0 stands, and 1 hits.

    Insurance is declined. A round that is decided at the deal, as by a blackjack, still takes one
    step, whose action changes nothing. The shoe carries on from one episode to the next.

    >>> env = BlackjackEnv(CASINO)
    >>> env.reset(seed=1)
    ((18, 5, 1), {})
    >>> env.step(0)
    ((18, 5, 1), 1.0, True, False, {'outcome': 'win'})
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    @rules_are_not_options
    def __init__(
        self,
        rules: Rules = HOUSE,
        *,
        render_mode: str | None = None,
        natural: bool | None = None,
        sab: bool = False,
    ) -> None:
        """natural, sab: as in Blackjack-v1, a blackjack pays 3:2 with `natural`, unless `sab`."""
        self.rules = checked_rules(rules)
        if true_or_false("sab", sab) or natural is not None:
            pays = "3:2" if not sab and true_or_false("natural", natural) else "1:1"
            self.rules = self.rules.replace(blackjack_pays=pays)
        self.render_mode = render_mode and one_of("render_mode", render_mode, ["ansi"])
        self.action_space: Any = Discrete(2)
        self.observation_space: Any = Tuple((Discrete(32), Discrete(11), Discrete(2)))
        self.round: Round | None = None  # The round in play, or the last one.
        self._shoe: Shoe | None = None
        self._paid = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a round. A seed starts a new shoe, with the cards that Table(seed=...) deals."""
        super().reset(seed=seed)
        if seed is not None or self._shoe is None:
            seed = int(self.np_random.integers(2**63)) if seed is None else seed
            self._shoe = Shoe(self.rules.decks, Random(seed))
        game = self.round = Round(self.rules, _SEATS, 1, self._shoe)
        if "insure" in game.moves:
            game.insure(0)
        self._paid = False
        return _observation(game), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self.round
        if game is None or self._paid:
            raise IllegalMove("There is no round in play. Call reset() to deal one.")
        if action not in (_STAND, _HIT):
            raise ValueError(refusal("The action", "0 to stand or 1 to hit", action))
        if not game.is_over:
            game.hit() if action == _HIT else game.stand()
        if not game.is_over:
            return _observation(game), 0.0, False, False, {}
        self._paid, (result,) = True, game.results
        info = {"outcome": result.outcome} | ({"rule": result.rule} if result.rule else {})
        return _observation(game), float(result.net), True, False, info

    def render(self) -> Any:
        return repr(self.round) if self.render_mode else None


def _observation(game: Round) -> Observation:
    hand = game.hands[0]
    return _as_observed(hand.total, hand.is_soft, game.dealer[0].value)


def _as_observed(total: int, soft: bool, upcard: int) -> Observation:
    return total, 1 if upcard == ACE else upcard, int(soft)


def as_strategy(policy: Callable[[Observation], Any]) -> Strategy:
    """A function from an observation to an action, as a strategy for review, exact or a seat.

    >>> cautious = as_strategy(lambda observation: int(observation[0] < 12))
    >>> round(100 * exact(HOUSE, cautious).ev, 1)
    -16.6
    """
    if not callable(policy):
        raise TypeError(refusal("The policy", "a function, such as actions.get", policy))

    def learned_policy(total: int, soft: bool, upcard: int) -> bool:
        action = policy(observation := _as_observed(total, soft, upcard))
        if action not in (_STAND, _HIT):
            raise ValueError(refusal(f"The action for {observation}", "0 or 1", action))
        return bool(action == _HIT)

    return learned_policy


gymnasium.register("BlackjackKit-v0", entry_point=f"{__name__}:BlackjackEnv")
