"""Results as one HTML page that needs no other file and runs no script."""

import re
import warnings
from base64 import b64encode
from collections.abc import Sequence
from importlib.metadata import version
from importlib.resources import files
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from srl.files import write_atomically

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Bar(str):
    """The text of a cell that has a bar behind it, of a length from -1 to 1."""

    length: float

    def __new__(cls, text: str, length: float) -> Self:
        bar = super().__new__(cls, text)
        bar.length = length
        return bar


class Table(NamedTuple):
    """The arguments of `srl.text.table`."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    left: Sequence[int] = (0,)
    """The columns that hold words or clauses."""


class Plot(NamedTuple):
    caption: str
    figure: "Figure"


class Section(NamedTuple):
    title: str
    note: str = ""
    table: Table | None = None
    plots: Sequence[Plot] = ()


def write_report(path: Path, title: str, summary: Sequence[str], sections: Sequence[Section]) -> None:
    """Every string is escaped, so what comes from a user's files stays text."""
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["image"] = _image
    template = environment.from_string(files("srl.experiments").joinpath("report.html").read_text(encoding="utf-8"))
    page = template.render(title=title, summary=summary, sections=sections, version=version("srl"))
    write_atomically(path, page.encode(errors="replace"))


def _image(figure: "Figure") -> str:
    """The address of a picture that holds it. As an image, SVG can neither run nor fetch anything."""
    from matplotlib import rc_context

    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "srl"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")  # the browser has the fonts
        figure.savefig(buffer := StringIO(), format="svg", metadata={"Date": None})
    svg = _NOT_XML.sub("\ufffd", buffer.getvalue())
    return f"data:image/svg+xml;base64,{b64encode(svg.encode(errors='replace')).decode()}"
