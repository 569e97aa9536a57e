"""The datasets that srl knows by name, and where their files are.

>>> datasets()["cora-topics"].folder
'cora-linqs'
>>> (locate("freight") / "freight.b").is_file()
True
"""

import csv
import hashlib
import logging
import os
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from importlib import resources
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

from srl.errors import SrlError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PinnedFile:
    """A file of a dataset: its path in the dataset's folder, the hash of its content, and its source."""

    path: str
    sha256: str
    url: str

    def is_intact_in(self, folder: Path) -> bool:
        file = folder / self.path
        return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == self.sha256


@dataclass(frozen=True)
class Dataset:
    """An entry of the catalogue. Its kind says which reader understands its folder."""

    name: str
    kind: Literal["aleph", "graph", "documents", "tables"]
    description: str
    credit: str
    folder: str
    files: tuple[PinnedFile, ...] = field(repr=False)
    tables: Mapping[str, Any] | None = field(default=None, repr=False, compare=False)
    """The settings of a problem file."""

    @property
    def bundled(self) -> bool:
        """Whether it is installed with srl, so that there is nothing to download."""
        return not self.files


@cache
def datasets() -> Mapping[str, Dataset]:
    """The catalogue, by name."""
    files = defaultdict(list)
    with (_bundle() / "files.tsv").open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            files[row["folder"]].append(PinnedFile(row["path"], row["sha256"], row["url"]))
    catalogue = {}
    for name, entry in tomllib.loads((_bundle() / "catalogue.toml").read_text(encoding="utf-8")).items():
        folder = entry.pop("folder", name)
        catalogue[name] = Dataset(name, folder=folder, files=tuple(files[folder]), **entry)
    return MappingProxyType(catalogue)


def locate(name: str) -> Path:
    """The folder of a dataset, downloaded to the cache if it is nowhere yet."""
    catalogue = datasets()
    if name not in catalogue:
        guesses = get_close_matches(name, catalogue, n=1)
        hint = f" Did you mean {guesses[0]!r}?" if guesses else ""
        raise SrlError(f"There is no dataset named {name!r}.{hint} `srl datasets` lists the names.")
    return location(catalogue[name]) or _download(catalogue[name])


def location(dataset: Dataset) -> Path | None:
    """Where a dataset is now: bundled, in SRL_DATA, whole in the cache, or nowhere.

    A folder in SRL_DATA is the user's own, and may differ from the pinned files.
    """
    if dataset.bundled:
        return _bundle() / dataset.folder
    if (data := os.environ.get("SRL_DATA")) and (own := Path(data, dataset.folder).expanduser()).is_dir():
        return own
    cached = _cache() / dataset.folder
    return cached if all(file.is_intact_in(cached) for file in dataset.files) else None


def _bundle() -> Path:
    return Path(str(resources.files("srl._datasets")))


def _cache() -> Path:
    import pooch

    return Path(pooch.os_cache("srl"))


def _download(dataset: Dataset) -> Path:
    """Fetch the files that the cache lacks. pooch puts a file in place only once its hash is right."""
    folder = _cache() / dataset.folder
    log.info("Downloading %s (%s) to %s", dataset.name, dataset.credit, folder)
    by_hand = f"put a copy of the files in a folder named {dataset.folder} and set SRL_DATA to its parent"
    for file in dataset.files:
        try:
            _fetch(file, folder)
        except OSError as error:
            raise SrlError(
                f"Cannot download {file.url}: {error}\n"
                f"Try again with a working connection and with {folder} writable, or {by_hand}."
            ) from error
        except ValueError as error:
            raise SrlError(
                f"Discarded the download of {file.url}: its sha256 is not {file.sha256}.\n"
                f"The source or a proxy has changed it. Try again from another network, or {by_hand}."
            ) from error
    return folder


def _fetch(file: PinnedFile, folder: Path) -> None:
    import pooch

    # pooch's logger stands outside the logging hierarchy and writes straight to standard error.
    chatter = pooch.get_logger()
    was_disabled, chatter.disabled = chatter.disabled, True
    try:
        pooch.retrieve(file.url, f"sha256:{file.sha256}", fname=file.path, path=folder)
    finally:
        chatter.disabled = was_disabled
