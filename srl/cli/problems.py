"""From flags to a problem."""

from argparse import Namespace

from srl.problem.loading import load
from srl.problem.problem import Problem


def problem_of(args: Namespace) -> Problem:
    return load(
        args.problem, modes=args.modes, background=args.background, pos=args.pos, neg=args.neg, trust=args.trust
    )
