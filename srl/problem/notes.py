"""The wording of what a reader finds doubtful."""

import logging
import re
from collections.abc import Iterable
from difflib import get_close_matches

from srl.engine.sources import Source

log = logging.getLogger(__name__)

_SHOWN = 12
_SPACED_NUMBER = re.compile(r" (?<=[0-9] )[0-9]")


def note(finding: str, subjects: Iterable[object], shown: int = _SHOWN) -> list[str]:
    """One note on all the subjects, or none if there are none.

    >>> note("unused", "abcab", shown=2)
    ['unused: a, b and 1 more']
    """
    names = list(dict.fromkeys(map(str, subjects)))
    more = f" and {len(names) - shown:,} more" if len(names) > shown else ""
    return [f"{finding}: {', '.join(names[:shown])}{more}"] if names else []


def warn_of(notes: Iterable[str]) -> None:
    for each in notes:
        log.warning("%s", each)


def with_spelling(subject: object, known: Iterable[object]) -> str:
    """A name, and the known one that it is likely to be a slip for.

    >>> with_spelling("has_egss/1", ["has_eggs/1", "has_legs/2"])
    'has_egss/1 (did you mean has_eggs/1?)'
    """
    guesses = get_close_matches(str(subject), sorted({*map(str, known)} - {str(subject)}), n=1, cutoff=0.75)
    return f"{subject} (did you mean {guesses[0]}?)" if guesses else str(subject)


def spaced_number_notes(source: Source) -> list[str]:
    """A note of the first place where SWI-Prolog takes `1 2` for twelve."""
    if not (gap := _SPACED_NUMBER.search(source.text) and _SPACED_NUMBER.search(source.code())):
        return []
    place = source.between(gap.start() + 1, gap.end()).place
    return [f"{place}: digits with a space between are read as one number; is a comma missing?"]
