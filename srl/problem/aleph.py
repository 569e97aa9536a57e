"""A problem in Aleph's notation."""

from srl.engine.background import Background
from srl.errors import SrlError
from srl.logic.modes import Language
from srl.problem.bias import body_modes, head_declaration
from srl.problem.examples import read_examples, with_label_argument
from srl.problem.layouts import ExampleFiles, Layout
from srl.problem.problem import Problem, Settings
from srl.problem.program import Program
from srl.problem.settings import AlephSettings


def read_aleph(layout: Layout) -> Problem:
    program = Program()
    for path in layout.programs:
        program.consult(path)
    background = Background.from_module(program.module)
    settings = AlephSettings(program.declarations)
    head = head_declaration(program.declarations, str(layout.programs[0]))
    body, notes = body_modes(program.declarations, head.mode, background)

    set_ = ExampleFiles(settings.files("train_pos"), settings.files("train_neg"))
    files = ExampleFiles(
        layout.named.positive or set_.positive or layout.examples.positive,
        layout.named.negative or set_.negative or layout.examples.negative,
    )
    if not files and not layout.folds:
        raise SrlError(f"{layout.programs[0]}: no examples; expected {layout.name}.f and {layout.name}.n beside it")
    examples = read_examples(program.module, head.mode, files, () if layout.named else layout.folds)
    labelled = with_label_argument(examples, head, settings.integer("dependent", 0) or None)
    if unused := len(examples.rows) - len(labelled.rows):
        notes.append(f"the head holds the label, so the {unused} negative examples are not used")

    length = settings.integer("clauselength", 2)
    return Problem(
        name=layout.name,
        examples=labelled.rows,
        labels=labelled.labels,
        folds=labelled.folds,
        language=Language(
            labelled.head,
            body,
            max_depth=settings.integer("i", 1),
            max_variables=settings.integer("newvars", 0),
            max_repeats=settings.integer("language", 1),
        ),
        background=background,
        settings=Settings(length and length - 1, settings.integer("minpos", 0)),
        notes=(*program.notes, *notes, *settings.notes()),
    )
