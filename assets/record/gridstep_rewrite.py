"""Puts the hooks of gridstep_log.py into a Python program. Every line keeps its number."""

import ast
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def key_of(node: "Any") -> "Any":
    """What is between a subscript's brackets, unless it has a slice."""
    if any(isinstance(part, ast.Slice) for part in ast.walk(node.slice)):
        return None
    return node.slice if sys.version_info >= (3, 9) else node.slice.value


def name_of(node: "Any") -> str:
    """`board.power` for `self.board[r][c].power`."""
    if isinstance(node, ast.Attribute):
        return (name_of(node.value) + "." + node.attr).lstrip(".")
    if isinstance(node, ast.Subscript):
        return name_of(node.value)
    return node.id if isinstance(node, ast.Name) and node.id != "self" else ""


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[str] = []
        self.function = ""

    def hook(self, hook: str, node: "Any", name: str, *arguments: "Any") -> ast.Call:
        """A call of a hook from a new site."""
        site = ast.Constant(len(self.sites))
        self.sites.append(f"{node.lineno} {name} {self.function}")
        return ast.copy_location(ast.Call(ast.Name("_gridstep_" + hook, ast.Load()), [site, *arguments], []), node)

    def watch(self, node: "Any", name: str, is_field: bool) -> None:
        """Replaces the container or the object that `node` is a part of."""
        owner = node.value
        keys: list[Any] = []
        while isinstance(owner, ast.Subscript) and key_of(owner):
            owner, keys = owner.value, [key_of(owner), *keys]
        node.value = self.hook("write_to", node, name, ast.Constant(is_field), owner, *keys)

    def count_steps(self, node: "Any") -> None:
        node.body.insert(0, ast.copy_location(ast.Expr(self.hook("tick", node, "")), node))

    def visit(self, node: "Any") -> "Any":
        outer = self.function
        if isinstance(node, ast.FunctionDef):
            self.function = node.name
            if any(isinstance(part, ast.Call) and name_of(part.func) == node.name for part in ast.walk(node)):
                self.count_steps(node)
        elif isinstance(node, (ast.For, ast.While)):
            self.count_steps(node)
        self.generic_visit(node)
        self.function = outer
        if isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            self.watch(node, name_of(node), isinstance(node, ast.Attribute))
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "append":
            self.watch(node.func, name_of(node.func.value), False)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Name):
                node.value = self.hook("assign", node, target.id, node.value)
        return node


def rewrite(script: str) -> "tuple[Any, list[str]]":
    """The compiled program, which tracebacks will call `script`, and its sites."""
    with open(os.path.join(os.path.dirname(script), "gridstep_original.txt"), encoding="utf-8") as source:
        tree = ast.parse(source.read())
    rewriter = Rewriter()
    return compile(ast.fix_missing_locations(rewriter.visit(tree)), script, "exec"), rewriter.sites
