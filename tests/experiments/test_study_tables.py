"""From outcomes to tables, on made-up outcomes whose tables can be worked out by hand."""

import csv
import io
from fractions import Fraction
from itertools import product
from statistics import fmean

import numpy as np
import pytest
from scipy import stats

from srl.experiments import saha
from srl.experiments.cells import Cell, Outcome
from srl.experiments.study import Study
from srl.experiments.study_design import LEARNERS, VARIANTS, Design, Settings
from srl.experiments.study_plot import plot
from srl.experiments.study_results import paired_p_value, results
from srl.experiments.study_tables import tables, write_csv

#: Of 100 examples, those right in each redraw. fi and fd tie; fs is worse by chance, and fr is truly worse.
CORRECT = {"fe": None, "fr": (60, 61, 62), "fs": (77, 84, 79), "fi": (80, 82, 84), "fd": (84, 80, 82)}


def made_up(problems=("mine",), learners=("lr",), redraws=3, correct=CORRECT):
    """The first fold has 20 examples, all right, and the second has 80."""
    outcomes = {}
    for problem, learner, redraw, (name, features) in product(
        problems, learners, range(redraws), VARIANTS["ordering-1"].items()
    ):
        right, size = (correct[name][redraw], 10) if correct[name] else (99, 0)
        outcomes[Cell(problem, 0, redraw, features, learner)] = Outcome(size, 20, 20, 80, 70, 0.0)
        outcomes[Cell(problem, 1, redraw, features, learner)] = Outcome(2 * size, 80, right - 20, 20, 20, 0.0)
    return results(Study(problems, Design(learners=learners, redraws=redraws), Settings(folds=2), outcomes, {}, 0.0))


def stripped(table):
    return [[cell.strip() for cell in row] for row in table.rows]


def test_the_tables_of_a_study_worked_out_by_hand():
    accuracy, training, wins, good_enough, best = map(stripped, tables(made_up()))
    assert accuracy == [["mine", "lr", "-", "61.0±1.0", "80.0±3.6+", "82.0±2.0*", "82.0±2.0+"]]
    assert training == [["mine", "-", *["90.0 on    15"] * 4]]
    assert [row[-1] for row in wins] == ["0", "0", "0", "1", "0"]
    assert [row[-1] for row in good_enough] == ["0", "0", "1", "1", "1"]
    assert best == [["mine", "lr", "fi", "82.0±2.0", "-", "-"]]


@pytest.mark.parametrize("redraws", [2, 4, 9])
def test_p_values_are_those_of_scipy(redraws):
    first, second = np.random.default_rng(redraws).integers(500, 600, (2, redraws)).tolist()
    ours = paired_p_value(*([Fraction(n, 686) for n in each] for each in (first, second)))
    assert ours == pytest.approx(stats.ttest_rel(first, second).pvalue)


def test_a_difference_that_never_varies_is_significant_unless_it_is_zero():
    low, high = [Fraction(1, 10), Fraction(2, 10)], [Fraction(2, 10), Fraction(3, 10)]
    assert (paired_p_value(low, high), paired_p_value(low, low)) == (0, 1)


def test_one_redraw_gives_no_spread_and_no_test():
    accuracy, _, _, good_enough, _ = map(stripped, tables(made_up(redraws=1)))
    assert accuracy == [["mine", "lr", "-", "60.0", "77.0", "80.0", "84.0*"]]
    assert {row[-1] for row in good_enough} == {"-"}


def test_nothing_wins_where_every_class_is_empty():
    found = made_up(correct=dict.fromkeys(CORRECT))
    assert not any(count.wins or count.good_enough for count in found.counts)
    assert stripped(list(tables(found))[-1]) == [["mine", *"-----"]]
    plot(found.accuracies, "ordering-1").savefig(io.BytesIO())


def test_the_papers_figures_stand_beside_the_benchmarks():
    accuracy, _, wins, good_enough, best = map(stripped, tables(made_up(saha.BENCHMARKS, LEARNERS)))
    assert accuracy[0][:2] + accuracy[0][5:] == ["alz_amine", "l2-svm", "82.0±2.0* (81.6)", "82.0±2.0+ (81.5)"]
    assert wins[3] == ["fi", "7 (6)", "7 (3)", "7 (1)", "7 (1)", "7 (4)", "35 (15)"]
    assert good_enough[4][-1] == "35 (25)"
    assert best[-1][-2:] == ["88.1", "88.3"]


def test_the_papers_counts_are_left_out_where_they_count_something_else():
    assert all(count.paper_wins is None for count in made_up(("dsstox",), LEARNERS).counts)
    assert {count.learner for count in made_up(saha.BENCHMARKS).counts if count.paper_wins is not None} == {"lr"}


def test_the_papers_figures_agree_with_each_other():
    assert fmean(map(saha.best_accuracy, saha.BENCHMARKS)) == pytest.approx(0.766, abs=5e-4)
    for counts, misprint in (saha.WINS, 0), (saha.GOOD_ENOUGH, 4):
        sums = np.sum([counts[learner] for learner in LEARNERS], axis=0)
        assert (sums - counts["all"]).tolist() == [0, 0, 0, 0, misprint]
    for problem, (best, _) in saha.VERSUS_ILP.items():
        assert best in {cell[0] for row in saha.CUMULATIVE[problem].values() for cell in row if cell}


def test_a_problems_name_stays_text_in_csv_and_in_the_plot(tmp_path):
    names = ("=1+1", "@a", "-2", 'a,"b"', r"$\nonsense$")
    found = made_up(names)
    write_csv(tmp_path / "best.csv", found.best)
    with (tmp_path / "best.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [row["problem"] for row in rows] == ["'=1+1", "'@a", "'-2", *names[3:]]
    assert (rows[0]["accuracy"], rows[0]["paper_accuracy"]) == ("0.82", "")

    figure = plot(found.accuracies, "ordering-1")
    figure.draw_without_rendering()
    assert tuple(axes.get_title() for axes in figure.axes) == names
    np.testing.assert_allclose(figure.axes[0].lines[0].get_ydata().astype(float), [np.nan, 61, 80, 82, 82])
