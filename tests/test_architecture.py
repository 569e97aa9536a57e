import ast
import subprocess
import sys
from pathlib import Path

import pytest

import srl

PACKAGE = Path(srl.__file__).parent
LAYERS = ["logic", "engine", "problem", "evaluate", "learners", "search", "models", "experiments", "cli"]


def imports(layer):
    """Pairs of a module in the layer and a dotted name that it imports, anywhere in its text."""
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((str(path.relative_to(PACKAGE)), prefix + alias.name) for alias in node.names)


def forbidden(layer, prefixes):
    return sorted(pair for pair in imports(layer) if f"{pair[1]}.".startswith(tuple(f"{p}." for p in prefixes)))


def test_every_package_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_layer_imports_only_those_before_it(layer):
    assert forbidden(layer, [f"srl.{later}" for later in LAYERS[LAYERS.index(layer) + 1 :]]) == []


def test_the_learners_know_nothing_of_logic():
    assert forbidden("learners", [f"srl.{layer}" for layer in LAYERS if layer != "learners"]) == []


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if layer != "engine"])
def test_only_the_engine_talks_to_prolog(layer):
    assert forbidden(layer, ["pyswip", "janus_swi", "srl.engine.bridge.ask", "srl.engine.bridge.post"]) == []


def test_help_loads_no_heavy_library():
    code = "import sys, srl.cli.flags; srl.cli.flags.parser().format_help(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"numpy", "numba", "pyswip", "sklearn"}.isdisjoint(loaded)


@pytest.mark.parametrize("name", srl.__all__)
def test_a_public_name_can_be_imported_and_is_documented(name):
    assert getattr(srl, name).__doc__
    assert f"srl.{name}" in (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
