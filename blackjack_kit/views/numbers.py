"""Figures as people read them."""


def signed(number: float, digits: int = 2) -> str:
    """With a true minus sign, and no sign at all on zero."""
    text = f"{abs(number):,.{digits}f}"
    return text if round(number, digits) == 0 else ("+" if number > 0 else "−") + text


def percent(share: float, digits: int = 1) -> str:
    return f"{share:.{digits}%}".replace("-", "−")


def signed_percent(share: float, margin: float = 0) -> str:
    """A return, with its 95% margin if it was simulated."""
    return f"{signed(100 * share)}%" + (f" ± {100 * margin:.2f}" if margin else "")
