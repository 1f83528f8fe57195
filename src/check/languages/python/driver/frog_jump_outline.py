"""What the text of a solution says about its steps: where statements start, and which names are its own."""

from __future__ import annotations

import ast
import types

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.GeneratorExp, *COMPREHENSIONS)


class Outline:
    def __init__(self, text: str) -> None:
        tree = ast.parse(text)
        # For each line, the first line of the innermost statement that it is part of.
        self.starts: dict[int, int] = {}
        self.returns: set[int] = set()
        # Any other line that runs twice in a row is in the middle of its statement.
        self.loops_on_one_line: set[int] = set()
        # Those that are handed to `sorted`, `map`, `defaultdict` and the like.
        self.helper_lambdas: set[int] = set()
        # Where a bare `except:` would catch whatever is raised.
        self.catch_all_lines: set[int] = set()
        self.global_names = names_set_in(tree)
        for node in ast.walk(tree):
            self.note(node)

    def note(self, node: ast.AST) -> None:
        if isinstance(node, (ast.stmt, ast.ExceptHandler)):
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                self.starts[line] = node.lineno
        if isinstance(node, ast.Return):
            self.returns.add(node.lineno)
        elif isinstance(node, ast.Global):
            self.global_names += node.names
        elif isinstance(node, (ast.For, ast.While)) and node.body[0].lineno == node.lineno:
            if not any(isinstance(part, COMPREHENSIONS) for part in ast.walk(node)):
                self.loops_on_one_line.add(node.lineno)
        elif isinstance(node, ast.Try) and any(handler.type is None for handler in node.handlers):
            self.catch_all_lines.update(range(node.lineno, node.handlers[0].lineno + 1))
        elif isinstance(node, ast.Call):
            for argument in [*node.args, *(keyword.value for keyword in node.keywords)]:
                if isinstance(argument, ast.Lambda) and "cache" not in ast.unparse(node.func):
                    self.helper_lambdas.add(argument.lineno)

    def has_steps(self, code: types.CodeType) -> bool:
        """False for code that runs once for each item, as part of one statement."""
        if code.co_name == "<lambda>":
            return code.co_firstlineno not in self.helper_lambdas
        return not code.co_name.startswith("<")


def names_set_in(node: ast.AST) -> list[str]:
    """Leaves out those of the functions and classes inside it."""
    names = []
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.ClassDef)):
            names.append(child.name)
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            names.append(child.id)
        elif not isinstance(child, SCOPES):
            names += names_set_in(child)
    return names
