"""Write the bundled problem, freight: which trains arrive with their cargo nibbled?

Usage: python scripts/make_freight.py [FOLDER]

The answer is planted: those in which the goats ride right behind the cabbages. A few labels are
then flipped. Paint, roofs and weights have no bearing on the label.
"""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random

SEED = 0
TRAINS = 200
MISLABELLED = 10
CARS = range(3, 8)
PAINTS = ("red", "green", "blue")
TONNES = {
    "cabbages": range(14, 31),
    "coal": range(25, 46),
    "goats": range(10, 21),
    "pianos": range(12, 27),
    "timber": range(20, 39),
}

BACKGROUND = f"""\
% Which freight trains arrive with their cargo nibbled?
%
% Written by scripts/make_freight.py. Of the {TRAINS} labels, {MISLABELLED} are wrong; the rest follow
%
%     nibbled(A) :- has_car(A,B), cargo(B,cabbages), next_car(B,C), cargo(C,goats).

:- modeh(1, nibbled(+train)).

:- modeb(*, has_car(+train, -car)).
:- modeb(1, next_car(+car, -car)).
:- modeb(1, cargo(+car, #cargo)).
:- modeb(1, paint(+car, #colour)).
:- modeb(1, roofed(+car)).
:- modeb(1, weight(+car, -weight)).
:- modeb(1, gteq(+weight, #weight)).

:- determination(nibbled/1, has_car/2).
:- determination(nibbled/1, next_car/2).
:- determination(nibbled/1, cargo/2).
:- determination(nibbled/1, paint/2).
:- determination(nibbled/1, roofed/1).
:- determination(nibbled/1, weight/2).
:- determination(nibbled/1, gteq/2).

% Called with Threshold unbound, gteq/2 proposes the weight itself as a threshold.
gteq(Weight, Threshold) :-
    (   var(Threshold)
    ->  Threshold = Weight
    ;   Weight >= Threshold
    ).

:- [cars].
"""

FACTS_HEADER = """\
% Written by scripts/make_freight.py. Cars are lettered from the engine backwards,
% next_car(B,C) says that C is coupled right behind B, and weights are in tonnes.

:- discontiguous has_car/2, next_car/2, cargo/2, paint/2, roofed/1, weight/2.
"""


@dataclass(frozen=True)
class Car:
    cargo: str
    paint: str
    roofed: bool
    weight: int


Train = list[Car]


def nibbled(train: Train) -> bool:
    """The planted rule."""
    return any((front.cargo, back.cargo) == ("cabbages", "goats") for front, back in pairwise(train))


def draw_car(random: Random) -> Car:
    cargo = random.choice(list(TONNES))
    return Car(cargo, random.choice(PAINTS), random.random() < 0.5, random.choice(TONNES[cargo]))


def draw_train(random: Random, label: bool) -> Train:
    """A train with the given label. Its length is drawn first, so that length gives nothing away."""
    length = random.choice(CARS)
    while True:
        train = [draw_car(random) for _ in range(length)]
        if nibbled(train) == label:
            return train


def facts(name: str, train: Train) -> Iterator[str]:
    """A blank line, then one line of facts for each car."""
    yield ""
    ids = [f"{name}{chr(ord('a') + place)}" for place in range(len(train))]
    for car_id, next_id, car in zip(ids, [*ids[1:], None], train, strict=True):
        yield (
            f"has_car({name},{car_id}). cargo({car_id},{car.cargo}). "
            f"paint({car_id},{car.paint}). weight({car_id},{car.weight})."
            + (f" roofed({car_id})." if car.roofed else "")
            + (f" next_car({car_id},{next_id})." if next_id else "")
        )


def lines(items: Iterable[str]) -> str:
    return "".join(f"{item}\n" for item in items)


def freight() -> dict[str, str]:
    """The text of each file of the problem."""
    random = Random(SEED)
    trains = {f"t{number}": draw_train(random, random.random() < 0.5) for number in range(1, TRAINS + 1)}
    flipped = random.sample(list(trains), MISLABELLED)
    labels = {name: nibbled(train) != (name in flipped) for name, train in trains.items()}
    return {
        "freight.b": BACKGROUND,
        "freight.f": lines(f"nibbled({name})." for name in trains if labels[name]),
        "freight.n": lines(f"nibbled({name})." for name in trains if not labels[name]),
        "cars.pl": FACTS_HEADER + "".join(lines(facts(name, train)) for name, train in trains.items()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the files of the bundled problem.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "datasets/freight")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in freight().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
