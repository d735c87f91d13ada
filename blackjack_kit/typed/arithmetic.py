"""Working out a typed calculation, exactly. Nothing is run, and no number can grow very long."""

import ast
import operator
import re
from decimal import Decimal
from fractions import Fraction

from blackjack_kit.typed.python import parsed

_THOUSANDS = r"[1-9]\d{0,2}(?:[, ]\d{3})+(?!\d)(?:\.\d+)?"
DECIMAL = rf"{_THOUSANDS}|(?:\d*[.,]\d+|\d+)(?:e[-+]?\d+)?"
MIXED = r"(\d+(?:,\d{3})*) (\d{1,2})/(\d+)(?![\d.,])"
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_MOST_DIGITS = 300


def decimal(text: str) -> Decimal:
    """A comma is a decimal point, except in the likes of 1,000."""
    if abs(int(text.partition("e")[2] or 0)) > _MOST_DIGITS:
        raise OverflowError
    grouped = re.fullmatch(_THOUSANDS, text)
    return Decimal(re.sub("[, ]", "", text) if grouped else text.replace(",", "."))


def calculate(text: str) -> Fraction:
    """It raises SyntaxError, ZeroDivisionError or OverflowError if there is no answer."""
    if not re.fullmatch(r"[-+*/^() ]*", re.sub(DECIMAL, "", text)):
        raise SyntaxError
    # Python parses the shape, with a name in place of each number, which it would make a float.
    numbers: list[Fraction] = []

    def named(number: re.Match[str]) -> str:
        numbers.append(Fraction(decimal(number[0])))
        return f" n{len(numbers) - 1} "

    shape = re.sub(DECIMAL, named, re.sub(MIXED, r"(\1+\2/\3)", text)).replace("^", "**")
    match parsed(shape.strip()):
        case ast.Module([ast.Expr(whole)]):
            return _value(whole, numbers)
    raise SyntaxError


def _value(node: ast.expr, numbers: list[Fraction]) -> Fraction:
    match node:
        case ast.Name(name):
            return numbers[int(name[1:])]
        case ast.UnaryOp(ast.UAdd(), number):
            return _value(number, numbers)
        case ast.UnaryOp(ast.USub(), number):
            return -_value(number, numbers)
        case ast.BinOp(left, ast.Pow(), right):
            return _power(_value(left, numbers), _value(right, numbers))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return Fraction(_OPERATORS[type(sign)](_value(left, numbers), _value(right, numbers)))
    raise SyntaxError


def _power(base: Fraction, power: Fraction) -> Fraction:
    if len(str(max(abs(base.numerator), base.denominator))) * abs(power) > _MOST_DIGITS:
        raise OverflowError
    if base < 0 and power.denominator != 1:  # No real number is its root.
        raise SyntaxError
    return Fraction(base**power)
