"""A class's guesses at a prediction, out of a chat, a form or a plain list."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from itertools import permutations

from blackjack_kit.pooling.chats import Message, messages
from blackjack_kit.pooling.forms import read_form
from blackjack_kit.pooling.reading import Reading, pasted
from blackjack_kit.predictions.questions import Question, Ranking
from blackjack_kit.typed.numbers import Unclear
from blackjack_kit.typed.wording import HEDGE, bare

Guess = float | tuple[str, ...]

# Emoji and punctuation, but none that could be a sign, a bound or a quotation: (4), 4-, <4, "4".
_DECORATION = re.compile(r"""^(?:[^\w+.,(<>≤≥±√−\u2010-\u2015"“-]|[.,](?!\d))+|[^\w%"”+−)-]+$""")
_SMILE = re.compile(r"[:;]-?[()DP]$")
_NOBODY = re.compile(r"(?i)iphone|ipad|zoom user|guest|anonymous|unknown(?: user)?")
_LIST = re.compile(r"(?:[-−]?[\d.]+%?(?:[,;]\s*|\s+|$)){3,}+")
_LONGEST = 300
_NO_GUESS = "not a guess"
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
    read = cache(
        partial(_order, letters(question))
        if isinstance(question, Ranking)
        else partial(_number, question)
    )

    def is_answer(words: str) -> bool:
        return len(words) <= _LONGEST and read(words) != _NO_GUESS

    text, vote = pasted(text), Vote()
    said, form = list(messages(text, is_answer)), read_form(text, is_answer)
    said = said if is_ranking else [each for message in said for each in _unlisted(message)]
    if form.titled or form.answers > sum(is_answer(message.text) for message in said):
        if len(form.columns) > 1:
            vote.columns = list(form.columns)
        said = form.columns.get(column, []) if vote.columns else next(iter(form.columns.values()))
    sent, guesses = [], []
    for message in said:
        guess = read(message.text) if is_answer(message.text) else _NO_GUESS
        if isinstance(guess, str):
            vote.left_out.append((message.text, guess if message.text else "blank"))
        else:
            sent.append(message)
            guesses.append(guess)
    vote.sent, old = guesses, len(earlier)
    repeats = old < len(guesses) and guesses[:old] == list(earlier)
    if repeats and (old >= _SURELY_THE_SAME or sent[0].sender):
        vote.left_out += [(message.text, "from the first vote") for message in sent[:old]]
        sent, guesses = sent[old:], guesses[old:]
    senders = _senders(sent)
    latest = {sender: place for place, sender in enumerate(senders)}
    for place, sender in enumerate(senders):
        if sender and place != latest[sender]:
            vote.left_out.append((sent[place].text, "changed later"))
        else:
            vote.found.append(guesses[place])
    vote.nameless = [written(guess, question) for guess in vote.found]
    return vote


def _senders(sent: Sequence[Message]) -> list[str]:
    """Who sent each guess, or "" if that is in doubt, so that no later guess replaces it."""
    counts = Counter(message.sender for message in sent if message.sender)
    # Names differ from line to line. A day, or a word for "guess", comes again and again.
    are_names = 2 * len(counts) > len(sent)
    most = max(3, len(sent) / 2)  # More than this from one sender is a list typed for the class.
    return [
        sender
        if (is_sure or are_names) and counts[sender] <= most and not _NOBODY.fullmatch(sender)
        else ""
        for sender, _, is_sure in sent
    ]


def _unlisted(message: Message) -> list[Message]:
    """A teacher may type several guesses on one line."""
    if message.sender or not _LIST.fullmatch(message.text):
        return [message]
    numbers = re.split(r"[,;\s]+", message.text.strip(",;"))
    return [Message("", number) for number in numbers] if len(numbers) > 2 else [message]


def _number(question: Question, words: str) -> float | str:
    """The guess, or else why there is none."""
    words = _DECORATION.sub("", bare(_DECORATION.sub("", _SMILE.sub("", words))))
    try:
        guess = float(question.read(words))
    except Unclear:
        return "unclear"
    except ValueError:
        return _NO_GUESS
    if words in ("+1", "+ 1"):  # It more often agrees with somebody.
        return "unclear"
    return guess if question.allows(guess) else "impossible"


def _order(parts: dict[str, str], words: str) -> tuple[str, ...] | str:
    """From its letters, or from a word of each part's name that no other part has."""
    words = words.casefold().replace("’", "'")
    typed = re.sub(rf"\b(?:then|{HEDGE})\b(?!')|[^\w<\"“]", "", words).upper()
    if sorted(typed) == sorted(parts):
        return tuple(parts[letter] for letter in typed)
    if "<" in words:  # Smallest first, or a slip?
        return _NO_GUESS
    names = {name: name.casefold() for name in parts.values()}
    owners = Counter(word for name in names.values() for word in set(name.split()))
    places = {}
    for name, whole in names.items():
        own = [word.removesuffix("s") for word in whole.split() if owners[word] == 1 and word[3:]]
        clues = "|".join(map(re.escape, [whole, *own]))
        if not (found := re.search(rf"(?<!\w)(?:{clues})s?(?!\w)", words)):
            return _NO_GUESS
        places[found.start()] = name
    return tuple(places[n] for n in sorted(places)) if len(places) == len(names) else _NO_GUESS
