"""Rules of the package's layout that the import contracts cannot state."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

PACKAGE = Path(__file__).parents[1] / "voice_host"


def test_no_class_name_is_defined_twice():
    places = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{path.relative_to(PACKAGE)}:{node.lineno}")

    assert places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}


def test_every_module_but_the_entry_points_is_in_a_layer():
    assert {path.stem for path in PACKAGE.glob("*.py")} == {"__init__", "__main__"}


def test_no_import_cycle_runs_through_a_package_and_its_own_modules():
    """The contract compares siblings only, so it misses a cycle through an `__init__`."""
    graph = grimp.build_graph("voice_host", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}

    assert "voice_host.__main__" in list(TopologicalSorter(imports).static_order())


def test_no_benchmark_imports_the_tests_or_pytest():
    imported = defaultdict(list)
    for path in PACKAGE.with_name("benchmarks").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    module = getattr(node, "module", None) or alias.name
                    imported[module.partition(".")[0]].append(f"{path}:{node.lineno}")

    assert imported["voice_host"]
    assert imported["tests"] + imported["pytest"] == []
