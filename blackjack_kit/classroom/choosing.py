"""The lessons that a command's --lessons or --from names."""

from collections.abc import Iterable, Sequence

from blackjack_kit.engine.inputs import quoted


def chosen(notebooks: Iterable[str], typed: Sequence[str]) -> list[str]:
    """Of these file names, those that the words name by number or by name. No words means all."""
    names = {name: _ways_to_say(name) for name in notebooks}
    wanted = [word.lower().removesuffix(".ipynb").removeprefix("lesson_") for word in typed]
    for word, as_typed in zip(wanted, typed, strict=True):
        if not any(word in ways for ways in names.values()):
            known = ", ".join(dict.fromkeys(ways[0] for ways in names.values())) or "none"
            raise ValueError(f"There is no lesson {quoted(as_typed)}. The lessons are: {known}.")
    return [name for name, ways in names.items() if not typed or set(ways) & set(wanted)]


def _ways_to_say(name: str) -> list[str]:
    stem = name.lower().removesuffix(".ipynb")
    start = stem.partition("_")[0]
    return [str(int(start)), start, stem] if start.isdecimal() else [stem]
