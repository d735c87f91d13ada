"""Players' names, written so that no two at a table look the same, and so that "Me" reads well."""

from collections.abc import Callable, Sequence

from blackjack_kit.engine.round import Round

_PRONOUNS = {"me": "I", "i": "I", "myself": "I", "you": "you", "we": "we", "us": "we"}


def does(name: str, verb: str, *, opens: bool = True) -> str:
    """A name and a verb that agree. `opens` says whether they begin the sentence.

    >>> from blackjack_kit.views.names import does
    >>> does("Sam", "stands"), does("Me", "stands"), does("You", "has", opens=False)
    ('Sam stands', 'I stand', 'you have')
    """
    pronoun = _PRONOUNS.get(name.lower())
    if not pronoun:
        return f"{name} {verb}"
    return f"{pronoun.capitalize() if opens else pronoun} {agreeing(name, verb)}"


def agreeing(name: str, verb: str) -> str:
    """The verb as it goes with this name. Give it as it would go with Sam."""
    if name.lower() not in _PRONOUNS:
        return verb
    return "have" if verb == "has" else verb.removesuffix("s")


def told_apart(names: Sequence[str]) -> list[str]:
    """A name that two seats share gets each seat's number."""
    return [f"{name} ({n})" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]


def seat_names(game: Round) -> list[str]:
    return told_apart([seat.name for seat in game.seats])


def shortened(names: Sequence[str], longest: int) -> list[str]:
    """Long names lose their ends. Those that then look alike lose their middles instead."""
    half = longest // 2
    cuts: list[Callable[[int, str], str]] = [
        lambda _, name: f"{name[: longest - 1]}…",
        lambda _, name: f"{name[: half - 1]}… {name.split()[-1]}"[:longest],
        lambda _, name: f"{name[: half - 1]}…{name[half - longest :]}",
        lambda seat, name: f"{name[: longest - 5]}… ({seat + 1})",
    ]
    short, unclear = list(names), [n for n, name in enumerate(names) if len(name) > longest]
    for cut in cuts:
        for seat in unclear:
            short[seat] = cut(seat, names[seat])
        unclear = [seat for seat in unclear if short.count(short[seat]) > 1]
    return short
