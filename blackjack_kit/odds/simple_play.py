"""Two simple ways to play. True means hit."""


def mimic_dealer(total: int, soft: bool, upcard: int) -> bool:
    """Hit below 17, as the dealer must.

    >>> mimic_dealer(16, soft=False, upcard=6), mimic_dealer(17, soft=False, upcard=6)
    (True, False)
    """
    return total < 17


def never_bust(total: int, soft: bool, upcard: int) -> bool:
    """Hit only when no card can bust the hand: below hard 12, or below soft 18.

    >>> never_bust(12, soft=False, upcard=10)  # A ten would make 22.
    False
    >>> never_bust(12, soft=True, upcard=10)  # The ace can drop to 1.
    True
    """
    return total < (18 if soft else 12)
