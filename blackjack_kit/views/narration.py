"""A sentence for every event of a round."""

from typing import assert_never

from blackjack_kit.engine import events
from blackjack_kit.engine.chips import Chips, chips_text, won_or_lost
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import Result, payout
from blackjack_kit.views.names import agreeing, does, seat_names
from blackjack_kit.views.scene import Place, Scene, empty_scene, seen_events
from blackjack_kit.views.words import card_text, cards_text, hand_text, rules_text


def narrate(game: Round, shown: int) -> list[str]:
    """One sentence or two for each of the first `shown` events."""
    scene, sentences = empty_scene(game), []
    for event in seen_events(game, shown):
        scene.apply(event)
        sentences.append(_sentence(event, scene))
    return sentences


def question(game: Round) -> str:
    """What the seat to act must decide, with the cards it decides on."""
    if game.turn is None:
        return ""
    hand, name = game.hands[game.turn], seat_names(game)[game.turn]
    ask = "Insurance?" if "insure" in game.moves else "Hit or stand?"
    return f"{does(name, 'has')} {hand_text(hand)} against {card_text(game.dealer[0])}. {ask}"


def describe(scene: Scene) -> str:
    """Everything on the table, for someone who cannot see the picture."""
    if not any(place.cards for place in scene.seats):
        return "A blackjack table, waiting for the deal."
    return " ".join(describe_place(place) for place in [scene.dealer, *scene.seats])


def describe_place(place: Place) -> str:
    if not place.playing:
        return f"{does(place.name, 'sits')} out."
    paid = ", ".join(words for words, _ in payments(place.result))
    net = f" Result: {paid}." if paid else ""
    return f"{does(place.name, 'has')} {cards_text(place.cards)}{_total(place)}.{net}"


def bank_text(place: Place) -> str:
    amount = chips_text(place.chips, signed=not place.limited)
    return f"{amount} chips" if place.limited else f"net {amount}"


def payments(result: Result | None) -> list[tuple[str, Chips]]:
    """What the main bet paid, then the side bet if there was one, in words and in chips."""
    if result is None:
        return []
    bets = [("rule" if result.rule else result.outcome, result.net - result.insurance)]
    bets += [("insurance", result.insurance)] if result.insurance else []
    return [(f"{bet} {chips_text(net, signed=True)}", net) for bet, net in bets]


def _total(place: Place) -> str:
    return f": {hand_text(place.hand)}" if len(place.cards) > 1 and all(place.cards) else ""


def _sentence(event: events.Event, scene: Scene) -> str:
    match event:
        case events.Shuffled(discards_only=True):
            return "The cards have run out, so the dealer shuffles the discards."
        case events.Shuffled():
            return "The cards are shuffled."
        case events.Dealt(None, None):
            return "Dealer takes the hole card, face down."
        case events.Dealt(None, card):
            return f"Dealer's upcard is {card_text(card)}."
        case events.Dealt(seat, card):
            place = scene.place(seat)
            return f"{does(place.name, 'gets')} {card_text(card)}{_total(place)}."
        case events.InsuranceOpened():
            return "Dealer shows an ace and offers insurance, a side bet on a dealer blackjack."
        case events.Insured(seat, stake):
            name = scene.seats[seat].name
            if stake:
                return f"{does(name, 'stakes')} {chips_text(stake)} on insurance."
            return f"{does(name, 'declines')} insurance."
        case events.InsuranceClosed():
            return "Insurance is closed."
        case events.Peeked(blackjack):
            found = "blackjack, so the round ends" if blackjack else "no blackjack"
            return f"Dealer peeks at the hole card: {found}."
        case events.Hit(seat, card):
            place = scene.seats[seat]
            gets = agreeing(place.name, "gets")
            return f"{does(place.name, 'hits')} and {gets} {card_text(card)}{_total(place)}."
        case events.Stood(seat):
            place = scene.seats[seat]
            total = f" on {place.hand.total}" if all(place.cards) else ""
            return f"{does(place.name, 'stands')}{total}."
        case events.OutOfMoves(seat):
            place = scene.seats[seat]
            held = f"{hand_text(place.hand)} and " if all(place.cards) else ""
            return f"{does(place.name, 'has')} {held}no move to make."
        case events.Busted(seat, hand):
            name = scene.seats[seat].name
            if _may_be_spared(hand, scene.rules):
                return f"{does(name, 'busts')} with {hand.total}, but a rule here may still apply."
            loses = agreeing(name, "loses")
            return f"{does(name, 'busts')} with {hand.total} and {loses} the ante at once."
        case events.HoleTurned(card):
            duty = dealer_must(scene.dealer.hand, scene.rules)
            return f"Dealer turns over {card_text(card)}. {duty}"
        case events.DealerDrew(card):
            return f"Dealer draws {card_text(card)}. {dealer_must(scene.dealer.hand, scene.rules)}"
        case events.Settled(seat, _, result):
            return _settlement(scene, scene.seats[seat], result)
        case _:
            assert_never(event)


def _may_be_spared(hand: Hand, rules: Rules) -> bool:
    values = tuple(sorted(card.value for card in hand))
    return any(rule.answers.row_of(hand.total, values) for rule in rules.own_rules)


def dealer_must(hand: Hand, rules: Rules) -> str:
    if hand.is_blackjack:
        return "Dealer has blackjack."
    if hand.is_bust:
        return f"Dealer busts with {hand.total}."
    move = "hit" if rules.dealer_hits(hand.total, hand.is_soft) else "stand"
    return f"Dealer has {'soft ' if hand.is_soft else ''}{hand.total} and must {move}."


def _settlement(scene: Scene, place: Place, result: Result) -> str:
    player, dealer = place.hand.final, scene.dealer.hand.final
    match result.outcome:
        case "bust":
            why = "Both bust, but the player bust first" if dealer == "bust" else "A bust loses"
        case "blackjack":
            why = f"Blackjack pays {scene.rules.blackjack_pays}"
        case "tie":
            rule = "the house takes ties" if scene.rules.ties == "house" else "ties push"
            why = f"{player} against {dealer}: a tie, and {rule}"
        case "win":
            why = "The dealer bust" if dealer == "bust" else f"A hand of {player} beats {dealer}"
        case _:
            why = f"The dealer's {dealer} beats {player}"
    net = result.net - result.insurance
    wins, loses, keeps = (does(place.name, v, opens=False) for v in ("wins", "loses", "keeps"))
    paid = won_or_lost(net, wins, loses) if net else f"{keeps} the ante"
    if result.rule:
        why += _own_rule(scene, result)
        if place.limited and not place.chips and net < -scene.ante:
            paid += ", which is all that was left"
    if result.insurance:
        wins, loses = agreeing(place.name, "wins"), agreeing(place.name, "loses")
        paid += f", and {won_or_lost(result.insurance, wins, loses)} on insurance"
    return f"{why[0].upper()}{why[1:]}, so {paid}."


def _own_rule(scene: Scene, result: Result) -> str:
    rule = f"“{rules_text(scene.rules)[result.rule]}”"
    usual = scene.ante * payout(scene.rules, result.outcome)
    if usual == result.net - result.insurance:
        return f". {rule} applies, and changes nothing"
    would = won_or_lost(usual, "win", "lose") if usual else "keep the ante"
    return f". That would {would}, but {rule} applies"
