"""No task needs Python that the learner has not yet seen working."""

import ast
import re

import pytest

from tests.checks.models import (
    cells_of,
    check_in,
    code_cells,
    every_lesson,
    models,
    names_borrowed,
    names_set,
)
from tests.helpers import NUMBERED, ROOT

PLAIN = {
    ast.For: "a for loop",
    ast.While: "a while loop",
    ast.Break: "break",
    ast.Continue: "continue",
    ast.If: "if",
    ast.IfExp: "x if test else y",
    ast.FunctionDef: "def",
    ast.Return: "return",
    ast.Lambda: "lambda",
    ast.ClassDef: "class",
    ast.Try: "try",
    ast.With: "with",
    ast.Match: "match",
    ast.Assert: "assert",
    ast.Delete: "del",
    ast.Yield: "yield",
    ast.NamedExpr: ":=",
    ast.Starred: "unpacking with *",
    ast.List: "a list",
    ast.Dict: "a dictionary",
    ast.Set: "a set",
    ast.Slice: "a slice",
    ast.ListComp: "a list comprehension",
    ast.DictComp: "a dictionary comprehension",
    ast.SetComp: "a set comprehension",
    ast.GeneratorExp: "a comprehension with no square brackets, as in sum(x for x in xs)",
    ast.JoinedStr: "an f-string",
    ast.AugAssign: "+= and its like",
    ast.Pow: "**",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
    ast.In: "in, as a test",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "< or >",
    ast.Gt: "< or >",
    ast.LtE: "<= or >=",
    ast.GtE: "<= or >=",
}


def adds_to_itself(node):
    match node:
        case ast.Assign([target], ast.BinOp() as value):
            return ast.unparse(target) in map(ast.unparse, (value.left, value.right))
    return isinstance(node, ast.AugAssign)


def special(node):
    """A construct that is more than one kind of node."""
    match node:
        case ast.If(orelse=[ast.If(col_offset=column)]) if column == node.col_offset:
            yield "elif"
        case ast.If(orelse=[_, *_]):
            yield "else"
        case ast.For() | ast.While():
            inside = [inner for line in node.body for inner in ast.walk(line)]
            if any(map(adds_to_itself, inside)):
                yield "a running total"
            if any(isinstance(inner, ast.For | ast.While) for inner in inside):
                yield "a loop inside a loop"
            if any(isinstance(inner, ast.Return) for inner in inside):
                yield "a return inside a loop"
        case ast.comprehension(ifs=[_, *_]):
            yield "a comprehension with an if"
        case ast.ListComp(generators=[_, _, *_]) | ast.GeneratorExp(generators=[_, _, *_]):
            yield "a comprehension with two fors"
        case ast.Compare(ops=[_, _, *_]):
            yield "a chain of comparisons, as in a < b < c"
        case ast.Tuple(ctx=ast.Store()):
            yield "unpacking, as in a, b = pair"
        case ast.Tuple():
            yield "a tuple, as in return a, b"
        case ast.Subscript(ctx=ast.Store()):
            yield "setting an item, as in counts[key] = 1"
        case ast.Subscript(slice=ast.UnaryOp(ast.USub())):
            yield "a negative index"
        case ast.Subscript(slice=index) if not isinstance(index, ast.Slice):
            yield "indexing"
        case ast.BinOp(ast.List(), ast.Mult()) | ast.BinOp(_, ast.Mult(), ast.List()):
            yield "repeating a list with *"
        case ast.BinOp(ast.List(), ast.Add()) | ast.BinOp(_, ast.Add(), ast.List()):
            yield "joining lists with +"
        case ast.FormattedValue(format_spec=ast.JoinedStr()):
            yield "a format in an f-string, as in {x:.1f}"
        case ast.FunctionDef(decorator_list=[_, *_]):
            yield "a decorator"
        case ast.arguments(defaults=[_, *_]):
            yield "a default argument"


def constructs(code):
    nodes = list(ast.walk(ast.parse(code)))
    plain = {PLAIN[type(node)] for node in nodes if type(node) in PLAIN}
    return plain.union(*map(special, nodes))


def names(code):
    """Builtins and the kit's names, then .attributes and keywords=. An import is not a use."""
    nodes = list(ast.walk(tree := ast.parse(code)))
    return {
        *names_borrowed(tree),
        *(f".{node.attr}" for node in nodes if isinstance(node, ast.Attribute)),
        *(f"{node.arg}=" for node in nodes if isinstance(node, ast.keyword)),
    }


def names_in_prompt(prompt):
    """A name must be shown in use: a bare `never_bust` says nothing of how to use it."""
    spans = [span for _, span in re.findall(r"(?s)(`+)(.+?)\1", prompt) if not span.isidentifier()]
    code = " ".join(spans)
    return {*re.findall(r"\w+", code), *re.findall(r"\.\w+", code), *re.findall(r"\w+=", code)}


def works(cell):
    nodes = ast.walk(ast.parse(cell.source))
    has_gap = any(isinstance(node, ast.Constant) and node.value is ... for node in nodes)
    return not (has_gap or check_in(cell) or "raises-exception" in cell.metadata.get("tags", ()))


def shown_in(cells):
    working = [cell.source for cell in code_cells(cells) if works(cell)]
    return set().union(*map(constructs, working), *map(names, working))


@every_lesson
def test_a_solution_uses_only_what_has_been_shown_working(path):
    earlier = [ROOT / "lessons/primer.ipynb", *NUMBERED[: NUMBERED.index(path)]]
    before, missing = shown_in(cell for page in earlier for cell in cells_of(page)), []
    for model in models(path):
        known = before | shown_in(cells_of(path) if model.task.is_numbered else model.above)
        known |= names(model.starter) | names_set(ast.parse(model.starter))
        known = known.union(*(names_set(ast.parse(cell.source)) for cell in model.above))
        new = (constructs(model.code) - known) | (
            names(model.code) - known - names_in_prompt(model.prompt)
        )
        if new:
            where = "in this lesson" if model.task.is_numbered else "above this turn"
            missing.append(f"{model.task.id} needs, {where} or earlier:  {';  '.join(sorted(new))}")
    advice = "Show each in a code cell with no gap and no check, or solve the task without it."
    if missing:
        pytest.fail("\n".join([advice, *missing]), pytrace=False)


@every_lesson
def test_a_function_tasks_last_hint_is_a_skeleton_with_gaps(path):
    faults = []
    for model in (model for model in models(path) if model.function):
        words, _, code = ["", *model.task.hints][-1].partition("\n")
        if not words or "..." not in code:
            faults.append(f"{model.task.id}: end on a line of words, a newline, then code with ...")
        hinted = {"".join(line.split()) for hint in model.task.hints for line in hint.splitlines()}
        body = model.code.splitlines()[
            model.function.body[0].lineno - 1 : model.function.end_lineno
        ]
        if {"".join(line.partition("#")[0].split()) for line in body} - {""} <= hinted:
            faults.append(f"{model.task.id}: the hints hold every line of the solution.")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize(
    ("construct", "has_it", "has_not"),
    [
        ("elif", "if a: b\nelif c: d", "if a: b\nelse:\n  if c: d"),
        ("else", "if a: b\nelse: c", "if a: b\nelif c: d"),
        ("a running total", "for x in xs: n = n + x", "n = n + 1\nfor x in xs: n = x + 1"),
        ("a while loop", "while a: b", "for a in b: c"),
        ("in, as a test", "a in b", "for a in b: c"),
        ("a slice", "a[1:]", "a[1]"),
        ("indexing", "a[1]", "a[1:]"),
        ("a comprehension with an if", "[a for a in b if a]", "[a for a in b]"),
        ("**", "a ** 2", "a * 2"),
        ("never_bust", "exact(HOUSE, never_bust)", "from blackjack_kit import never_bust"),
        (".count", "a.count(1)", "count(1)"),
    ],
)
def test_constructs_are_told_apart(construct, has_it, has_not):
    assert construct in (constructs(has_it) | names(has_it)) - constructs(has_not) - names(has_not)
