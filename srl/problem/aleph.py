"""A problem in Aleph's notation, or in that of GILPS, which differs only in its examples."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Mode, Predicate, Template
from srl.problem.assembly import assemble
from srl.problem.bias import head_declaration
from srl.problem.declarations import ModeDeclaration
from srl.problem.examples import Examples, label_gap, labelled_examples, with_label_argument, wrapped
from srl.problem.folds import in_folds
from srl.problem.layouts import ExampleFiles, Layout
from srl.problem.notes import note, spaced_number_notes
from srl.problem.problem import Problem
from srl.problem.program import Program, cplint_error
from srl.problem.settings import AlephSettings


def read_aleph(layout: Layout, trust: bool = False, head: Mode | None = None) -> Problem:
    """Given a head, only the background is read, and the problem has no examples."""
    program = Program(trust)
    for path in layout.programs:
        program.consult(path)
    settings = AlephSettings(program.declarations)
    if head is not None:
        return assemble(layout.name, program, Examples.of_blocks(head, []), settings)

    heads = [d for d in program.declarations if isinstance(d, ModeDeclaration) and d.head]
    if not heads and Predicate("modeh", 2) in program.module.predicates():
        raise cplint_error(str(layout.programs[0]))
    target = head_declaration(program.declarations, str(layout.programs[0]))
    others = [d.mode.template for d in heads if d.mode.template.predicate != target.mode.template.predicate]
    reader = _ExampleReader(program, settings, target.mode, others)
    examples, test = reader.training(layout), reader.test()
    gap = label_gap(examples, settings.integer("dependent", 0) or None, target)
    labelled = with_label_argument(examples, gap)
    if not len(labelled.rows):
        advice = f"expected them in {layout.name}.f and {layout.name}.n, or --pos and --neg"
        if others:
            raise target.source.error(
                f"no examples of {target.mode.template.predicate}; {advice}. "
                "If another head is the target, name it in the first determination"
            )
        raise SrlError(f"{layout.programs[0]}: no examples; {advice}")
    notes = reader.notes
    if unused := len(examples.rows) - len(labelled.rows):
        notes.append(f"the head holds the label, so the {unused} negative examples are not used")
    return assemble(layout.name, program, labelled, settings, notes, test and with_label_argument(test, gap))


class _ExampleReader:
    def __init__(self, program: Program, settings: AlephSettings, head: Mode, others: list[Template]) -> None:
        self.notes: list[str] = []
        self._program = program
        self._settings = settings
        self._head = head
        self._others = others

    def training(self, layout: Layout) -> Examples:
        """From the first place that has any: files that are named, the program itself, files beside it, folds."""
        files = layout.named | self._set_files("train", required=not layout.named)
        if not files and (sections := self._program.sections):
            positive, negative = ([s.source for s in sections if s.positive is wanted] for wanted in (True, False))
            return labelled_examples(self._program.module, self._head, positive, negative, self._others)
        files |= layout.examples
        if layout.folds and not layout.named:
            examples, notes = in_folds(self._read(files) if files else None, layout.folds, self._read)
            self.notes += notes
            return examples
        return self._read(files) if files else self._weighted(layout.programs[0])

    def test(self) -> Examples | None:
        examples = self._read(self._set_files("test", required=False))
        return examples if len(examples.rows) else None

    def _read(self, files: ExampleFiles) -> Examples:
        positive, negative = list(map(Source.read, files.positive)), list(map(Source.read, files.negative))
        for source in positive + negative:
            self.notes += spaced_number_notes(source)
        return labelled_examples(self._program.module, self._head, positive, negative, self._others)

    def _set_files(self, part: str, required: bool) -> ExampleFiles:
        return ExampleFiles(
            tuple(self._set_paths(f"{part}_pos", ".f", required)), tuple(self._set_paths(f"{part}_neg", ".n", required))
        )

    def _set_paths(self, key: str, suffix: str, required: bool) -> Iterable[Path]:
        for name, source in self._settings.file_names(key):
            if path := self._program.find(name, source, ("", suffix)):
                yield path
            elif required:
                raise source.error(f"cannot find the file {name} in {source.path.parent}")
            else:
                self.notes.append(f"{source.place}: cannot find the file {name}, so {key} is ignored")

    def _weighted(self, where: Path) -> Examples:
        """GILPS's `example(Atom, Weight)` and `example(Atom, Weight, Fold)`."""
        templates = [wrapped(self._head.template, Predicate("example", arity)) for arity in (2, 3)]
        try:
            plain, folded = (self._program.module.facts(template).decoded() for template in templates)
        except SrlError as error:
            raise SrlError(f"{where}: {error}") from None
        width = self._head.template.width
        rows = np.concatenate([plain, folded[:, :-1]])
        weights = rows[:, width].tolist()
        if bad := [weight for weight in weights if not isinstance(weight, int | float) or not weight]:
            raise SrlError(f"{where}: the weight of an example must be a positive or a negative number, not {bad[0]}")
        self.notes += note("only the sign of a weight counts", sorted({w for w in weights if abs(w) != 1}), 3)
        numbers, folds = np.unique([f"{fold!s:>20}" for fold in folded[:, -1]], return_inverse=True)
        labels = np.array([weight > 0 for weight in weights], dtype=int)
        return Examples(self._head, rows[:, :width], labels, folds if len(numbers) > 1 and not len(plain) else None)
