"""Small changes to a function, of the kinds that learners make by mistake."""

import ast
from copy import deepcopy

ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    **{kind: [other for other in ORDERINGS if other is not kind] for kind in ORDERINGS},
}
RESULTS = ["abs({})", "-abs({})", "int({})", "round({}, 1)", "max({}, 0)", "min({}, 0)"]
LISTS = ["{}[1:]", "{}[:-1]", "{}[:3]", "{}[:5]", "{}[::-1]", "sorted({})", "sorted(set({}))"]
CALLS = {
    "sorted": ["sorted({}, key=str)", "sorted({}, reverse=True)", "list({})"],
    "min": ["max({})"],
    "max": ["min({})"],
    "sum": ["len(list({}))", "sum(map(abs, {}))"],
    "abs": ["({})"],
}
COUNTS = ["int({1} in {0})", "next((n for n, x in enumerate({0}) if x != {1}), len({0}))"]


def written(forms, *parts):
    codes = [ast.unparse(part) for part in parts]
    return [ast.parse(form.format(*codes), mode="eval").body for form in forms]


def changed(node, **fields):
    return type(node)(**{**dict(ast.iter_fields(node)), **fields})


def replacements(node, parameters, lists):
    """What might have been written in this node's place."""
    yield from (kind() for kind in OPERATORS.get(type(node), ()))
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.Constant(other) for other in (value + 1, value - 1, 0))
        case ast.Constant(str(value)):
            yield ast.Constant(f"{value}?")
        case ast.Name(name, ast.Load()) if name in parameters:
            yield from (ast.Name(other, ast.Load()) for other in parameters if other != name)
            yield from written(LISTS if name in lists else ["abs({})"], node)
        case ast.BinOp(left, op, right):
            yield from (left, right, ast.BinOp(right, op, left))
        case ast.BoolOp(_, values):
            yield from values
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Call(ast.Name(name), [*arguments]) if name in CALLS:
            inside = ", ".join(map(ast.unparse, arguments))
            yield from written(form.format(inside) for form in CALLS[name] if "{" not in inside)
        case ast.Call(ast.Attribute(items, "count"), [item]):
            yield from written(COUNTS, items, item)
        case ast.Return(value) if value:
            yield from map(ast.Return, written(RESULTS, value))
        case ast.If(test, body, orelse):
            yield changed(node, test=ast.Constant(True))
            yield changed(node, orelse=orelse or [ast.Break()])  # Compiles only inside a loop.
            yield changed(node, orelse=[])
            yield changed(node, body=[*body, ast.Break()])
        case ast.While(test, body):
            yield ast.If(test, body, [])
        case ast.For(body=body):
            yield changed(node, body=[*body, ast.Break()])
        case ast.comprehension(ifs=[_, *_]):
            yield changed(node, ifs=[])
    if isinstance(node, ast.stmt):
        yield ast.Pass()


def variants(node, *context):
    """Copies of a node, each with one change somewhere inside it."""
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for n, child in enumerate(children):
            if isinstance(child, ast.AST):
                for other in (*replacements(child, *context), *variants(child, *context)):
                    new = [*children[:n], other, *children[n + 1 :]]
                    yield changed(node, **{field: new if isinstance(value, list) else other})


def mutants(function, example):
    """The code of each mutant. `example` is some arguments, which show those that are lists."""
    parameters = [parameter.arg for parameter in function.args.args]
    lists = {name for name, v in zip(parameters, example, strict=False) if isinstance(v, list)}
    found = variants(deepcopy(function), parameters, lists)
    codes = dict.fromkeys(ast.unparse(ast.fix_missing_locations(tree)) for tree in found)
    return [code for code in codes if code != ast.unparse(function)]


class Fuelled(ast.NodeTransformer):
    """Makes an endless `while` fail at once, where a check would wait for seconds."""

    def visit_While(self, node):
        self.generic_visit(node)
        start, burn, stop = ast.parse("_fuel = 5000; _fuel -= 1; assert _fuel").body
        return [start, changed(node, body=[burn, stop, *node.body])]


def defined(code, names):
    """The function that some code defines, or None if it is not Python."""
    tree, names = ast.fix_missing_locations(Fuelled().visit(ast.parse(code))), dict(names)
    try:
        exec(compile(tree, "<mutant>", "exec"), names)
    except SyntaxError:
        return None
    return names[tree.body[0].name]
