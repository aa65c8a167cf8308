"""The docstrings of a class and its fields, which are their descriptions in the contract."""

import ast
import inspect
from itertools import pairwise


def class_docstring(kind: type) -> str:
    return _one_line(kind.__doc__ or "")


def field_docstrings(kind: type) -> dict[str, str]:
    """By field, inherited ones too. Python keeps these only in the source."""
    found = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("dicefield."):
            [definition] = ast.parse(inspect.getsource(base)).body
            assert isinstance(definition, ast.ClassDef)
            for pair in pairwise(definition.body):
                match pair:
                    case (
                        ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                        ast.Expr(ast.Constant(str(text))),
                    ):
                        found[name] = _one_line(text)
    return found


def _one_line(text: str) -> str:
    return " ".join(text.split())
