"""From a name or from paths to a problem."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from srl.errors import SrlError
from srl.files import PathName, PathNames, paths
from srl.logic.modes import Mode
from srl.problem.aleph import read_aleph
from srl.problem.boostsrl import read_boostsrl
from srl.problem.catalogue import datasets, locate
from srl.problem.citations import read_cora_topics
from srl.problem.layouts import ExampleFiles, Layout, find_layout
from srl.problem.notes import warn_of
from srl.problem.popper import read_popper
from srl.problem.problem import Problem
from srl.problem.tables.problem_files import ProblemFile, is_tabular, problem_file
from srl.problem.tables.reading import Request
from srl.problem.tables.sources import is_url

_READERS = {"aleph": read_aleph, "boostsrl": read_boostsrl, "popper": read_popper}


def load(
    problem: PathName | None = None,
    *,
    modes: PathNames = (),
    background: PathNames = (),
    pos: PathNames = (),
    neg: PathNames = (),
    trust: bool = False,
) -> Problem:
    """Read a problem.

    Parameters
    ----------
    problem : str or path, optional
        The name of a dataset, an Aleph stem, a file or a folder. A path that exists wins over a name.
    modes, background : path or list of paths
        Loose files of declarations and of clauses, in place of `problem` or in addition to it.
    pos, neg : path or list of paths
        Loose files of positive and of negative examples, in place of those of `problem`.
    trust : bool
        Whether the background may do anything that a program can, such as run the shell or write files.

    >>> load("freight")
    <Problem freight: 200 examples of nibbled(+train)>
    """
    loaded = read_problem(problem, modes=modes, background=background, pos=pos, neg=neg, trust=trust)
    warn_of(loaded.notes)
    return loaded


def read_problem(
    problem: PathName | None = None,
    *,
    modes: PathNames = (),
    background: PathNames = (),
    pos: PathNames = (),
    neg: PathNames = (),
    trust: bool = False,
    head: Mode | None = None,
    tables: Request | None = None,
) -> Problem:
    """As `load`, but the notes are not logged. This is where a path finds its reader.

    Given the head of a model, only the background is read: the files need no examples and no modes.
    """
    if problem is not None and names_tables(problem, tables):
        if pos or neg:
            raise SrlError("the examples of tables are the rows of the target's table, so pos and neg do not apply")
        return (Request() if tables is None else tables).read(
            named_tables(problem), paths(modes), paths(background), trust
        )
    loose = (*paths(modes), *paths(background))
    if problem is not None:
        path = resolve(problem)
        if problem == "cora-topics" and path != Path(problem):
            if loose or pos or neg:
                raise SrlError(f"{problem} is not read from Prolog files, so it takes no loose ones")
            return read_cora_topics(path)
        layout = find_layout(path)
    elif loose:
        layout = Layout(loose[0].stem, ())
    else:
        raise SrlError("name a problem, or its loose files: modes, background, pos and neg")
    layout = replace(layout, programs=layout.programs + loose, named=ExampleFiles(paths(pos), paths(neg)))
    return _READERS[layout.dialect](layout, trust, head)


def names_tables(problem: Any, request: Request | None) -> bool:
    """Whether a PROBLEM argument is tables, by its look or by what is asked of it."""
    file = named_tables(problem)
    return bool(request or file.settings or is_tabular(file.source))


def named_tables(problem: Any) -> ProblemFile:
    """What a PROBLEM argument stands for if it is tables. A dataset comes with its settings."""
    if isinstance(problem, Mapping) or is_url(problem):
        return ProblemFile(problem)
    path, dataset = resolve(problem), datasets().get(str(problem))
    if dataset is None or dataset.tables is None or path == Path(problem):
        return problem_file(path)
    settings = dict(dataset.tables)
    return ProblemFile(path / settings.pop("source", ""), settings)


def resolve(problem: PathName) -> Path:
    """The path that a PROBLEM argument stands for."""
    path = Path(problem).expanduser()
    if (
        path.exists()
        or any(Path(f"{path}{suffix}").exists() for suffix in (".b", ".pl"))
        or len(path.parts) > 1
        or path.suffix
    ):
        return path
    folder = locate(str(path))
    if datasets()[str(path)].kind == "graph":
        raise SrlError(f"{path} is a graph, which has no labelled examples; try `srl links {path}`")
    return folder
