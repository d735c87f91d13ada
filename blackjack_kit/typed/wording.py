"""The many ways to write the same thing, brought down to one."""

import re
import unicodedata

_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("÷\u2044\u2215", "/")
    | {"×": "*", "’": "'", "≈": "=", "≃": "=", "≅": "="}
)
# Any other word beside a number may change its meaning: "page 12", "not 30", "5 lost".
HEDGE = (
    r"(?:i|i'd|i'll|i'm|it|it's|its|my|is|think|guess|say|reckon|go|going|with|final|answer|about"
    r"|around|roughly|approx|approximately|maybe|probably|perhaps|actually|now|still|sorry|meant"
    r"|um+|hm+|ok|lol|ish)"
)
_THING = r"(?:chips?|times?|rounds?|hands?|cards?|tables?|players?|people|bet|staked)"
_REWRITES = [
    (rf"^(?:{HEDGE}(?![a-z'])|p ?=|[ ~=:]|[.,](?!\d))+", ""),
    (rf"(?:-?(?<![a-z]){HEDGE}|[ .,?])+$", ""),
    (r"\bminus\b", "-"),
    (r"(?<=[\d)]) ?x ?(?=[\d(.])", "*"),
    (r"\b(?:in|per|out of) (?:every |a )?", "in "),
    (r"in (?:hundred|cent)\b|percent\b", "%"),
    (rf"(?:(?<![a-z]){_THING} ?)+(?=$|in |%|=)", ""),
]


def ordinary(text: str) -> str:
    """Full-width digits and the like as plain ones. By itself, NFKC makes 7½ 71/2, and 2² 22."""
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", text)
    return unicodedata.normalize("NFKC", re.sub("[²³¹⁰⁴-⁹⁻]+", r"^\g<0>", text))


def bare(text: str) -> str:
    """Without the words that change nothing: "About 7 chips per 100 bet?" is "7 in 100"."""
    text = " ".join(ordinary(text).translate(_SIGNS).casefold().split())
    for pattern, plain in _REWRITES:
        text = re.sub(pattern, plain, text)
    return text.strip()
