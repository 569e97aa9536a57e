"""Problems written out for a test."""

import srl


def write_problem(folder, program, positives, negatives=(), name="problem"):
    """Write Aleph's three files, and return the path of the first."""
    for suffix, examples in ("f", positives), ("n", negatives):
        (folder / f"{name}.{suffix}").write_text("".join(f"{example}.\n" for example in examples), encoding="utf-8")
    background = folder / f"{name}.b"
    background.write_text(program, encoding="utf-8")
    return background


def load_problem(folder, program, positives, negatives=()):
    return srl.load(write_problem(folder, program, positives, negatives))


def declarations(head, *modes):
    return f":- modeh(1, {head}).\n" + "".join(f":- modeb(*, {mode}).\n" for mode in modes)


def facts(name, rows):
    return "".join(f"{name}({','.join(map(str, row))}).\n" for row in rows)
