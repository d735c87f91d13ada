"""A class's guesses at a prediction, out of a chat, a form or a plain list."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from itertools import permutations

from blackjack_kit.checks.questions import Question, Ranking
from blackjack_kit.checks.typed import read_number
from blackjack_kit.pooling.chats import Message, messages
from blackjack_kit.pooling.forms import read_form
from blackjack_kit.pooling.reading import Reading, pasted

Guess = float | tuple[str, ...]

# Any other word beside a number may change its meaning: "page 12", "back in 5", "not 30".
_HEDGES = re.compile(
    r"\b(?:i|i'd|i'll|i'm|it|it's|its|my|is|think|guess|say|reckon|go|going|with|answer|about"
    r"|around|roughly|approx|approximately|maybe|probably|perhaps|actually|now|still|sorry|meant"
    r"|um+|hm+|ok|lol|chips?|times|people|players|percent|per cent)\b|(?<![a-z])ish\b"
)
_PER_100 = re.compile(r"(?<=\d)\s*(?:/|in|per|out of)\s*100\b(?: bet| staked)?")
# Emoji and punctuation, but none that could be a sign, a bound or a quotation: (4), 4-, <4, "4".
_DECORATION = re.compile(r"""^(?:[^\w+.,(<>−–"“-]|[.,](?!\d))+|[^\w%"”+−-]+$""")
_LIST = re.compile(r"(?:[-−]?[\d.]+%?(?:[,;]\s*|\s+|$)){3,}+")
_LONGEST = 300
_SURELY_THE_SAME = 8  # So many unnamed guesses do not come twice in one order by chance.


def orders(ranking: Ranking) -> list[tuple[str, ...]]:
    """Alphabetical, except that the right one is never first."""
    first, *rest = permutations(sorted(ranking.parts))
    return [rest[0], first, *rest[1:]] if list(first) == ranking.exact() else [first, *rest]


def letters(ranking: Ranking) -> dict[str, str]:
    """{letter: part}, so that an order is quick to type."""
    names = orders(ranking)[0]
    own = [name.upper() for name in names]
    are_letters = all(len(name) == 1 for name in own) and len(set(own)) == len(own)
    return dict(zip(own if are_letters else "ABCD", names, strict=False))


def written(guess: Guess, question: Question | Ranking) -> str:
    if isinstance(question, Ranking) and isinstance(guess, tuple):
        letter = {name: letter for letter, name in letters(question).items()}
        return "".join(letter[name] for name in guess)
    return f"{guess:.10f}".rstrip("0").rstrip(".")


class Vote(Reading[Guess]):
    sent: Sequence[Guess] = ()  # Every guess in the text, in order, counted or not.


def read_vote(
    question: Question | Ranking, text: str, column: str = "", earlier: Sequence[Guess] = ()
) -> Vote:
    """One guess from each sender: their latest. A text that begins with the `earlier` vote is
    the same chat or form, grown longer, so that part is left out."""
    is_ranking = isinstance(question, Ranking)
    read = cache(partial(_order, letters(question)) if isinstance(question, Ranking) else _number)

    def is_answer(words: str) -> bool:
        return read(words) is not None

    text, vote = pasted(text), Vote()
    said, form = messages(text, is_answer), read_form(text, is_answer)
    said = said if is_ranking else [each for message in said for each in _unlisted(message)]
    if form.titled or form.answers > sum(is_answer(message.text) for message in said):
        if len(form.columns) > 1:
            vote.columns = list(form.columns)
        said = form.columns.get(column, []) if vote.columns else next(iter(form.columns.values()))
    guesses = []
    for sender, words in said:
        if (guess := read(words)) is None:
            vote.left_out.append((words, "not a guess" if words else "blank"))
        elif (
            isinstance(question, Question)
            and isinstance(guess, float)
            and not question.allows(guess)
        ):
            vote.left_out.append((words, "impossible"))
        else:
            guesses.append((sender, words, guess))
    vote.sent, old = [guess for _, _, guess in guesses], len(earlier)
    repeats = old < len(guesses) and vote.sent[:old] == list(earlier)
    if repeats and (old >= _SURELY_THE_SAME or guesses[0][0]):
        vote.left_out += [(words, "from the first vote") for _, words, _ in guesses[:old]]
        del guesses[:old]
    latest = {sender: place for place, (sender, _, _) in enumerate(guesses)}
    for sender, count in Counter(sender for sender, _, _ in guesses).items():
        # Most of a vote from one sender is a list typed for the class, or a day taken for a name.
        if not sender or count > max(3, len(guesses) / 2):
            del latest[sender]
    for place, (sender, words, guess) in enumerate(guesses):
        if sender in latest and place != latest[sender]:
            vote.left_out.append((words, "changed later"))
        else:
            vote.found.append(guess)
    vote.nameless = [written(guess, question) for guess in vote.found]
    return vote


def _unlisted(message: Message) -> list[Message]:
    """A teacher may type several guesses on one line."""
    if message.sender or not _LIST.fullmatch(message.text):
        return [message]
    numbers = re.split(r"[,;\s]+", message.text.strip(",;"))
    return [Message("", number) for number in numbers] if len(numbers) > 2 else [message]


def _number(words: str) -> float | None:
    if len(words) > _LONGEST:
        return None
    bare = _PER_100.sub("", _HEDGES.sub("", words.casefold().replace("’", "'")))
    bare = _DECORATION.sub("", re.sub(r"\bminus\b", "-", bare))
    try:
        # 1/4 could be 25 times in 100, a quarter of a chip or the first of April.
        return None if re.search("/|in", bare) else float(read_number(bare, per_100=True)) + 0
    except ValueError:
        return None


def _order(parts: dict[str, str], words: str) -> tuple[str, ...] | None:
    """From its letters, or from a word of each part's name that no other part has."""
    words = words[:_LONGEST].casefold()
    typed = re.sub(r"\bthen\b|[^\w<\"“]", "", _HEDGES.sub("", words)).upper()
    if sorted(typed) == sorted(parts):
        return tuple(parts[letter] for letter in typed)
    if "<" in words:  # Smallest first, or a slip?
        return None
    names = {name: name.casefold() for name in parts.values()}
    owners = Counter(word for name in names.values() for word in set(name.split()))
    places = {}
    for name, whole in names.items():
        own = [word.removesuffix("s") for word in whole.split() if owners[word] == 1 and word[3:]]
        clues = "|".join(map(re.escape, [whole, *own]))
        if not (found := re.search(rf"(?<!\w)(?:{clues})s?(?!\w)", words)):
            return None
        places[found.start()] = name
    return tuple(places[n] for n in sorted(places)) if len(places) == len(names) else None
