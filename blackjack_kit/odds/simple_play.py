"""Two simple ways to play. True means hit."""


def mimic_dealer(total: int, soft: bool, upcard: int) -> bool:
    """Hit below 17, as the dealer must."""
    return total < 17


def never_bust(total: int, soft: bool, upcard: int) -> bool:
    """Hit only when no card can bust the hand: below hard 12, or below soft 18."""
    return total < (18 if soft else 12)
