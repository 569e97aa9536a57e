"""A problem with whatever makes a feature hard to save or export: odd constants, operators, negation and cuts."""

import numpy as np
from programs import declarations, facts, write_problem

TAGS = ["'Two words'", "'it\\'s'", "'née\\n'", "[a,1]", "f(-1,'X')", '"text"', "1", "1.0", "-2.5e-7", "[]", "'%'"]
MODES = (
    "on(+shelf,-book)",
    "tag(+book,#tag)",
    "pages(+book,-pages)",
    "lent(+book,_)",
    "over(+pages,#pages)",
    "cites(+book,-book)",
    "\\+ torn(+book)",
    "+pages >= 150",
    "dusty(+shelf)",
)
RULES = """
over(Value, Cut) :- var(Cut), !, Cut is 100 * truncate(Value / 100).
over(Value, Cut) :- Value > Cut.
dusty(Shelf) :- on(Shelf, Book), ( lost(Book) ; torn(Book) ).
"""


def write_shelves(folder, label, size=60):
    """`label` takes a shelf's numbers of pages, and what it gives goes in the head."""
    rng = np.random.default_rng(0)
    rows, examples = {name: [] for name in ("on", "tag", "pages", "lent", "cites", "torn")}, []
    for shelf in range(size):
        books = [f"b{shelf}_{n}" for n in range(rng.integers(0, 5))]
        pages = (rng.integers(-2, 9, len(books)) * 50.3).round(1).tolist()
        rows["on"] += [(f"s{shelf}", book) for book in books + books[:1]]
        rows["tag"] += [(book, tag) for book in books for tag in rng.choice(TAGS, 2)]
        rows["pages"] += zip(books, pages, strict=True)
        rows["lent"] += [(book, reader) for book in books for reader in range(rng.integers(0, 3))]
        rows["cites"] += [(book, rng.choice(books)) for book in books]
        rows["torn"] += [(book,) for book in books if rng.random() < 0.3]
        examples.append(f"t(s{shelf},{label(pages)})")
    program = ":- encoding(utf8).\n" + declarations("t(+shelf,#label)", *MODES) + RULES
    program += facts("shelf", ((f"s{n}",) for n in range(size))) + "".join(facts(*table) for table in rows.items())
    return write_problem(folder, program, examples)


def heavy(pages):
    return "heavy" if sum(pages) > 300 else "'So light'"


def fullness(pages):
    return ["bare", "bare", "half", "full", "full"][len(pages)]
