"""Seeded graphs in which links are predictable, and ways to look inside a problem."""

import numpy as np

import srl


def citations(seed=0, size=150, each=5):
    """Papers in ten fields, each citing earlier ones and mostly those of its own field."""
    rng = np.random.default_rng(seed)
    links = set()
    for paper in range(10, size):
        for _ in range(each):
            cited = rng.choice(np.arange(paper % 10, paper, 10)) if rng.random() < 0.9 else rng.integers(paper)
            links.add((f"d{paper}", f"d{cited}"))
    return sorted(links)


def program(folder, links, declarations="", name="papers.pl"):
    """A Prolog file with the links as `cites/2`, and an author for each field."""
    papers = sorted({paper for link in links for paper in link})
    facts = [f"cites({a},{b})." for a, b in links] + [f"author({d},p{int(d[1:]) % 10})." for d in papers]
    path = folder / name
    path.write_text("\n".join([declarations, *facts, ""]))
    return path


def pairs(problem, label):
    return [tuple(pair) for pair in problem.examples[problem.labels == label].tolist()]


def known(problem):
    """The link relation, as the features see it."""
    return set(map(tuple, problem.background.table(problem.language.head.template).decoded().tolist()))


def fitted(split, **options):
    problem = split.training
    return srl.RelationalClassifier(problem, **{"learner": "slr"} | options).fit(problem.examples, problem.labels)
