"""The rules of the source's layout that import-linter's layers cannot state.

Each check takes the folders of top-level packages, so that it is also run on a small faulty one.
"""

import ast
from collections import defaultdict, namedtuple
from functools import cache
from pathlib import Path
from textwrap import dedent

import grimp
import networkx as nx
import pytest

ROOT = Path(__file__).parents[1]
SOURCE = (ROOT / "gcs", ROOT / "monitor" / "gcs_monitor")
LARGEST_CIRCLE = 10
SHARED_CLASS_NAMES = {one: ["gcs.model.entities", "gcs.plugins.action"] for one in ("Card", "Unit")}
"""The public `gcs.plugins.Card` and `Unit` are views of the model's."""
KEY_PARSER = "textual._xterm_parser.XTermParser"
"""A Textual driver cannot be written without it. The web page pins Textual's exact version."""
NAMED_TUPLE_METHODS = set(dir(namedtuple("Empty", "")))
"""`_replace` and the others are public, in spite of their underscore."""


def package_of(module):
    """Each child of `gcs` is a package, with all below it. The Monitor is one package."""
    parts = module.split(".")
    return parts[0] if parts[0] == "gcs_monitor" else ".".join(parts[:2])


@cache
def syntax_trees(roots):
    trees = {}
    for root in roots:
        for path in sorted(root.rglob("*.py")):
            module = ".".join(path.relative_to(root.parent).with_suffix("").parts)
            trees[module] = ast.parse(path.read_text("utf-8"))
    return trees


def bad_circles(roots):
    """grimp counts the imports inside functions and under `TYPE_CHECKING` too."""
    imports = grimp.build_graph(*(root.name for root in roots), cache_dir=None)
    graph = nx.DiGraph(
        (module, imported)
        for module in imports.modules
        for imported in imports.find_modules_directly_imported_by(module)
    )
    return [
        sorted(circle)
        for circle in nx.strongly_connected_components(graph)
        if len(circle) > LARGEST_CIRCLE or len(set(map(package_of, circle))) > 1
    ]


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLE_METHODS


def names_defined(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Name(name, ast.Store()):
                yield name
            case ast.Attribute(ast.Name("self" | "cls"), name, ast.Store()):
                yield name


def classes_in(trees):
    for module, tree in trees.items():
        yield from ((module, node) for node in ast.walk(tree) if isinstance(node, ast.ClassDef))


def attributes_by_package(trees):
    """The attributes that each package's classes define or inherit."""
    by_name, attributes = defaultdict(list), defaultdict(set)
    for _, node in classes_in(trees):
        by_name[node.name].append(node)
    for module, node in classes_in(trees):
        ancestry = [node]
        for one in ancestry:
            attributes[package_of(module)].update(names_defined(one))
            bases = (base for name in one.bases for base in by_name[ast.unparse(name)])
            ancestry += [base for base in bases if base not in ancestry]
    return attributes


def private_reads(roots):
    """Private imports from another package, and uses of another's private attributes.

    Attributes are matched by name, since an object's type is not known here.
    """
    trees, owners = syntax_trees(roots), defaultdict(set)
    own_attributes = attributes_by_package(trees)
    for module, tree in trees.items():
        for name in names_defined(tree):
            owners[name].add(package_of(module))
    found = []
    for module, tree in trees.items():
        package = package_of(module)
        own_modules = {name.rpartition(".")[2] for name in trees if package_of(name) == package}
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute):
                is_own = node.attr in own_attributes[package] or (
                    ast.unparse(node.value) in own_modules and package in owners[node.attr]
                )
                is_foreign = not is_own and owners[node.attr] - {package}
                names = [node.attr] if is_foreign and is_private(node.attr) else []
            elif isinstance(node, ast.Import | ast.ImportFrom):
                names = [
                    name
                    for name in imported_names(module, node)
                    if package_of(name) != package and any(map(is_private, name.split(".")))
                ]
            else:
                continue
            found += [f"{module}:{node.lineno} {name}" for name in names]
    return sorted(found)


def imported_names(module, node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    parent = module.split(".")[: -node.level] if node.level else []
    return [".".join(filter(None, [*parent, node.module, alias.name])) for alias in node.names]


def repeated_classes(roots):
    modules = defaultdict(list)
    for module, node in classes_in(syntax_trees(roots)):
        modules[node.name.lstrip("_")].append(module)
    return {name: places for name, places in modules.items() if len(places) > 1}


def test_no_import_circle_crosses_a_package_or_has_more_than_ten_files():
    assert bad_circles(SOURCE) == []


def test_no_package_reads_the_private_names_of_another():
    assert [read.split()[1] for read in private_reads(SOURCE)] == [KEY_PARSER]


def test_no_class_name_is_defined_twice():
    assert repeated_classes(SOURCE) == SHARED_CLASS_NAMES


@pytest.fixture
def sample(tmp_path, monkeypatch):
    """Writes an importable package `sample`, with the packages `a` and `b`."""

    def write(files):
        root = tmp_path / "sample"
        for name, text in ({"__init__": "", "a/__init__": "", "b/__init__": ""} | files).items():
            (root / name).parent.mkdir(exist_ok=True)
            (root / f"{name}.py").write_text(dedent(text), "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        return (root,)

    return write


@pytest.mark.parametrize(
    "back",
    [
        "import sample.a.one",
        "def later():\n    from sample.a import one",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from sample.a import one",
    ],
    ids=["plain", "lazy", "type-only"],
)
def test_a_circle_between_packages_is_found(sample, back):
    roots = sample({"a/one": "import sample.b.two", "b/two": back})
    assert bad_circles(roots) == [["sample.a.one", "sample.b.two"]]


@pytest.mark.parametrize(("size", "found"), [(10, []), (11, [11])])
def test_a_long_circle_inside_a_package_is_found(sample, size, found):
    roots = sample({f"a/m{n}": f"import sample.a.m{(n + 1) % size}" for n in range(size)})
    assert [len(circle) for circle in bad_circles(roots)] == found


@pytest.mark.parametrize(
    ("read", "name"),
    [
        ("from sample.a.one import _LIMIT", "sample.a.one._LIMIT"),
        ("from ..a.one import _LIMIT", "sample.a.one._LIMIT"),
        ("import sample.a._hidden", "sample.a._hidden"),
        ("print(one._LIMIT)", "_LIMIT"),
        ("print(Box()._size)", "_size"),
        ("Box()._size = 2", "_size"),
    ],
)
def test_a_private_read_is_found_only_from_another_package(sample, read, name):
    owner = """
        _LIMIT = 1
        class Box:
            def __init__(self):
                self._size = 1
    """
    roots = sample({"a/one": owner, "a/_hidden": "", "a/friend": read, "b/two": read})
    assert private_reads(roots) == [f"sample.b.two:1 {name}"]


def test_a_package_may_read_its_own_name_that_another_also_has(sample):
    files = {"a/one": "_LIMIT = 1", "b/two": "_LIMIT = 2", "b/three": "print(two._LIMIT)"}
    assert private_reads(sample(files)) == []


def test_a_subclass_may_read_what_it_inherits(sample):
    child = "class Crate(Box):\n    def size(self):\n        return self._size"
    files = {"a/one": "class Box:\n    _size = 1", "b/two": child}
    assert private_reads(sample(files)) == []


def test_a_repeated_class_name_is_found(sample):
    roots = sample({"a/one": "class Menu: ...\nclass Item: ...", "b/two": "class _Menu: ..."})
    assert repeated_classes(roots) == {"Menu": ["sample.a.one", "sample.b.two"]}
