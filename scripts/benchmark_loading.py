"""Time and memory to load a generated problem and to search it, at one size and at ten times that size.

    python scripts/benchmark_loading.py [--facts N] [--cycles N]

Each measurement is made in a new process, on one thread, after a small problem has paid for the start-up.
Times are processor seconds, and memory is the growth of the peak resident set.
"""

import argparse
import gc
import random
import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import process_time

import srl
from srl.text import table

MODES = """\
:- modeh(1, busy(+shop)).
:- modeb(*, sells(+shop,-item)).
:- modeb(1, kind(+item,#kind)).
"""
ITEMS_PER_SHOP = 25


def write_problem(folder: Path, facts: int) -> Path:
    """Shops with items of their own, each of one of twenty kinds: fifty facts to an example."""
    rng, shops = random.Random(0), range(facts // (2 * ITEMS_PER_SHOP))
    folder.mkdir()
    with (folder / "shops.b").open("w") as background:
        background.write(MODES)
        for shop in shops:
            for item in range(shop * ITEMS_PER_SHOP, (shop + 1) * ITEMS_PER_SHOP):
                background.write(f"sells(s{shop},i{item}).\nkind(i{item},k{rng.randrange(20)}).\n")
    for suffix, part in ((".f", shops[::2]), (".n", shops[1::2])):
        (folder / f"shops{suffix}").write_text("".join(f"busy(s{shop}).\n" for shop in part))
    return folder


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def search(problem: srl.Problem) -> None:
    srl.RelationalFeatures(problem, max_literals=2, aggregates="none").fit(problem.examples, problem.labels)


def measure(small: Path, folder: Path) -> tuple[float, float, float, float]:
    """Seconds and megabytes to load, then to load and search."""
    search(srl.load(small))
    memory, start = peak_megabytes(), process_time()
    problem = srl.load(folder)
    loaded = process_time() - start, peak_megabytes() - memory
    search(problem)
    return *loaded, process_time() - start, peak_megabytes() - memory


def growth(folder: Path, cycles: int) -> float:
    """Megabytes that so many cycles of loading and fitting add, after ten that warm up."""
    for cycle in range(-10, cycles):
        if cycle == 0:
            memory = peak_megabytes()
        problem = srl.load(folder)
        srl.RelationalClassifier(problem, learner="lr", max_literals=2).fit(problem.examples, problem.labels)
        gc.collect()
    return peak_megabytes() - memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--facts", type=int, default=1_000_000, help="in the larger problem (1,000,000)")
    parser.add_argument("--cycles", type=int, default=100, help="of loading and fitting 5,000 facts (100)")
    args = parser.parse_args()
    sizes = args.facts // 10, args.facts
    with (
        tempfile.TemporaryDirectory() as scratch,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        small = write_problem(Path(scratch, "small"), 5000)
        pool.submit(measure, small, small).result()  # so that compiling the kernels sets no peak
        results = [pool.submit(measure, small, write_problem(Path(scratch, str(n)), n)).result() for n in sizes]
        rows = [[f"{n:,}", *(f"{x:.2f}" for x in result)] for n, result in zip(sizes, results, strict=True)]
        ratios = ["ratio", *(f"{large / max(little, 0.01):.1f}" for little, large in zip(*results, strict=True))]
        print(table(["facts", "load s", "load MB", "with search s", "with search MB"], [*rows, ratios]), flush=True)
        if args.cycles:
            print(f"\n{args.cycles} cycles add {pool.submit(growth, small, args.cycles).result():.1f} MB")


if __name__ == "__main__":
    main()
