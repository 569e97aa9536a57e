"""The feature classes by their definitions, with no cleverness and no code of srl's.

A literal is a predicate's name and its arguments: an int is a variable, the head's first, and a str a constant.
"""

import random
import re
from itertools import permutations, product

from programs import declarations, facts, write_problem


def parse_mode(text):
    name, *places = re.findall(r"[-+#]?\w+", text)
    return name, [(place[0], place[1:]) for place in places]


class World:
    """A small language and a random database for it, in which every type has the same few values."""

    def __init__(self, head, modes, values="abc", density=0.5):
        self.declarations = declarations(head, *modes)
        self.head = [type_ for _, type_ in parse_mode(head)[1]]
        self.modes = [parse_mode(mode) for mode in modes]
        self.values = values
        self.examples = list(product(values, repeat=len(self.head)))
        rng, arities = random.Random(head + "".join(modes)), {name: len(places) for name, places in self.modes}
        self.facts = {}
        for name, arity in arities.items():
            rows = list(product(values, repeat=arity))
            self.facts[name] = rng.sample(rows, int(density * len(rows)) + 1)

    def write(self, folder, settings=""):
        program = self.declarations + settings + "".join(facts(*relation) for relation in self.facts.items())
        examples = [f"t({','.join(example)})" for example in self.examples]
        return write_problem(folder, program, examples[:2], examples[2:])

    def parse(self, text):
        """The body of a printed clause."""
        (_, head), *goals = [(name, inside.split(",")) for name, inside in re.findall(r"(\w+)\(([^)]*)\)", text)]
        numbers = {object() if name == "_" else name: n for n, name in enumerate(head)}

        def argument(name):
            return name if name.islower() else numbers.setdefault(object() if name == "_" else name, len(numbers))

        return tuple((name, tuple(map(argument, arguments))) for name, arguments in goals)

    def locals(self, *literals):
        return {a for _, arguments in literals for a in arguments if isinstance(a, int) and a >= len(self.head)}

    def canonical(self, body):
        """The same for variants and reorderings, and for nothing else."""

        def spelling(order):
            names = {}
            return " ".join(
                f"{name}({','.join(names.setdefault(a, f'V{len(names)}') if a in own else str(a) for a in arguments)})"
                for name, arguments in order
            )

        own = self.locals(*body)
        return min(map(spelling, permutations(body)))

    def holds(self, body, bound):
        if not body:
            return True
        name, arguments = body[0]
        for row in self.facts[name]:
            more = dict(bound)
            pairs = zip(arguments, row, strict=True)
            if all((a if isinstance(a, str) else more.setdefault(a, v)) == v for a, v in pairs) and self.holds(
                body[1:], more
            ):
                return True
        return False

    def column(self, body):
        return tuple(self.holds(body, dict(enumerate(example))) for example in self.examples)

    def components(self, body):
        parts = []
        for literal in body:
            joined = [part for part in parts if self.locals(literal) & self.locals(*part)]
            parts = [part for part in parts if part not in joined] + [(*sum(joined, ()), literal)]
        return parts

    def is_fed(self, literal, earlier, types):
        """Whether some mode allows the literal after the earlier ones."""
        known = self.locals(*earlier) | set(range(len(self.head)))
        return any(
            name == literal[0]
            and all(
                isinstance(a, str)
                if marker == "#"
                else isinstance(a, int) and types[a] == type_ and (marker == "-" or a in known)
                for (marker, type_), a in zip(places, literal[1], strict=True)
            )
            for name, places in self.modes
        )

    def is_legal(self, order, types):
        return all(self.is_fed(literal, order[:n], types) for n, literal in enumerate(order))

    def depth(self, body, types):
        done, layers = [], 0
        while len(done) < len(body):
            done, layers = [literal for literal in body if self.is_fed(literal, done, types)], layers + 1
        return layers

    def sinks(self, order):
        return sum(
            not (self.locals(literal) - self.locals(*order[:n])) & self.locals(*order[n + 1 :])
            for n, literal in enumerate(order)
        )

    def classes(self, body, types):
        fi = len(self.components(body)) == 1
        fr = fi and all(sum(v in arguments for _, arguments in body) > 1 for v in self.locals(*body))
        fs = any(self.sinks(order) == 1 and self.is_legal(order, types) for order in permutations(body))
        return {name for name, holds in dict(fd=True, fi=fi, fr=fr, fs=fs, fe=fr and fs).items() if holds}  # noqa: C408

    def fillings(self, places, old, types):
        if not places:
            yield (), types
            return
        marker, type_ = places[0]
        if marker == "#":
            choices = [(value, types) for value in self.values]
        else:
            choices = [(v, types) for v in range(old if marker == "+" else len(types)) if types[v] == type_]
            choices += [(len(types), (*types, type_))] if marker == "-" else []
        for argument, grown in choices:
            for rest, last in self.fillings(places[1:], old, grown):
                yield (argument, *rest), last

    def bodies(self, max_literals, min_support):
        """Every body with enough support, in every legal order, with the types of its variables."""
        level = {((), tuple(self.head))}
        for _ in range(max_literals):
            level = {
                (longer, grown)
                for body, types in level
                for name, places in self.modes
                for arguments, grown in self.fillings(places, len(types), types)
                if (name, arguments) not in body
                and sum(self.column(longer := (*body, (name, arguments)))) >= min_support
            }
            yield from level

    def members(self, max_literals, min_support, allowed=lambda body, types: True):
        """For each class, the canonical forms of its bodies."""
        found = {name: set() for name in ("fd", "fi", "fr", "fs", "fe")}
        for body, types in self.bodies(max_literals, min_support):
            if allowed(body, types):
                form = self.canonical(body)
                for name in self.classes(body, types):
                    found[name].add(form)
        return found
