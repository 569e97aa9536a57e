"""`srl explain`."""

from argparse import Namespace
from dataclasses import asdict

from srl.cli.applying import model_and_examples
from srl.cli.terminal import print_json
from srl.errors import SrlError


def run(args: Namespace) -> None:
    model, examples = model_and_examples(args, [args.example])
    if len(examples) > 1:
        raise SrlError(f"give one example to explain, not {len(examples)}")
    explanation = model.explain(examples[0], top=args.top or None, facts=args.facts)
    if args.json:
        reasons = [r._asdict() | {"evidence": [each._asdict() for each in r.evidence]} for r in explanation.reasons]
        print_json(asdict(explanation) | {"reasons": reasons})
    else:
        print(explanation)
