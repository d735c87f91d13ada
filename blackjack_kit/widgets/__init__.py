"""The things to click. They hold no rules and no maths."""
