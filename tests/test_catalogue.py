"""Names resolve to folders. Downloads come only from a loopback server that the test starts."""

import argparse
import hashlib
import json
import logging
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pooch
import pytest

from srl.cli.datasets import run
from srl.errors import SrlError
from srl.problem import catalogue
from srl.problem.catalogue import Dataset, PinnedFile, datasets, locate, location

FILES = {"toy.b": b":- modeh(1, p(+t)).\r\n", "folds/toy1.f": b"p(a).\n" * 1000}
DOWNLOADABLE = [name for name, dataset in datasets().items() if not dataset.bundled]


class Source(HTTPServer):
    """Serves `files`, records `requests`, and hangs up half way through the paths in `broken`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = dict(FILES)
        self.requests = []
        self.broken = set()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.removeprefix("/")
        self.server.requests.append(path)
        content = self.server.files.get(path, b"")
        self.send_response(200 if content else 404)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[: len(content) // 2] if path in self.server.broken else content)

    def log_message(self, *args):
        pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, with SRL_DATA unset."""
    monkeypatch.delenv("SRL_DATA", raising=False)
    monkeypatch.setattr(pooch, "os_cache", lambda project: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def source(cache, monkeypatch):
    """A running server, and a catalogue whose only dataset, toy, is pinned to it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Source() as server:
        address = f"http://127.0.0.1:{server.server_port}"
        pins = [PinnedFile(p, hashlib.sha256(FILES[p]).hexdigest(), f"{address}/{p}") for p in FILES]
        toy = Dataset("toy", "aleph", "A toy", "Nobody 2000", "toy", tuple(pins))
        monkeypatch.setattr(catalogue, "datasets", lambda: {"toy": toy})
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield server
        server.shutdown()


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_first_use_downloads_and_second_use_is_cached(source, cache):
    assert location(catalogue.datasets()["toy"]) is None
    assert source.requests == []
    assert locate("toy") == locate("toy") == location(catalogue.datasets()["toy"]) == cache / "toy"
    assert contents(cache / "toy") == FILES
    assert source.requests == list(FILES)


def test_download_is_logged_with_its_credit_and_pooch_stays_silent(source, cache, caplog, monkeypatch):
    monkeypatch.setattr(pooch.get_logger(), "handlers", [caplog.handler])
    with caplog.at_level(logging.INFO, logger="srl"):
        locate("toy")
    assert caplog.messages == [f"Downloading toy (Nobody 2000) to {cache / 'toy'}"]
    assert not pooch.get_logger().disabled


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        pytest.param(lambda source, path: source.files.update({path: b"?"}), "sha256 is not", id="wrong hash"),
        pytest.param(lambda source, path: source.broken.add(path), "Connection broken", id="broken transfer"),
        pytest.param(lambda source, path: source.files.pop(path), "404 Client Error", id="missing file"),
    ],
)
def test_failed_download_keeps_only_good_files_and_resumes(source, cache, spoil, cause):
    spoil(source, "folds/toy1.f")
    with pytest.raises(SrlError, match=rf"folds/toy1\.f.*{cause}.*\n.*SRL_DATA"):
        locate("toy")
    assert contents(cache / "toy") == {"toy.b": FILES["toy.b"]}
    assert location(catalogue.datasets()["toy"]) is None

    source.files, source.broken, source.requests = FILES, set(), []
    assert contents(locate("toy")) == FILES
    assert source.requests == ["folds/toy1.f"]


def test_damaged_file_in_the_cache_is_fetched_again(source):
    (locate("toy") / "toy.b").write_text("damaged")
    assert contents(locate("toy")) == FILES
    assert source.requests == [*FILES, "toy.b"]


def test_unusable_cache_is_named(source, cache):
    cache.write_text("a file where the folder should be")
    with pytest.raises(SrlError, match=re.escape(f"{cache / 'toy'} writable")):
        locate("toy")


def test_srl_data_wins_over_the_cache_when_it_has_the_folder(source, cache, tmp_path, monkeypatch):
    monkeypatch.setenv("SRL_DATA", str(tmp_path / "own"))
    assert locate("toy") == cache / "toy"
    (tmp_path / "own" / "toy").mkdir(parents=True)
    assert locate("toy") == tmp_path / "own" / "toy"


def test_bundled_problem_wins_over_srl_data(tmp_path, monkeypatch):
    monkeypatch.setenv("SRL_DATA", str(tmp_path))
    (tmp_path / "freight").mkdir()
    assert (locate("freight") / "freight.b").is_file()


def test_bundled_problem_does_not_import_pooch():
    code = "import sys, srl.problem.catalogue as c; c.locate('freight'); assert 'pooch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_unknown_name_gets_a_suggestion():
    with pytest.raises(SrlError, match="Did you mean 'mutagenesis'"):
        locate("mutagenisis")


def test_every_download_is_pinned_to_a_commit():
    assert datasets().keys() - DOWNLOADABLE == {"freight"}
    for dataset in datasets().values():
        for file in dataset.files:
            assert re.fullmatch(r"https://raw\.githubusercontent\.com/[^/]+/[^/]+/[0-9a-f]{40}/\S+", file.url)


@pytest.mark.parametrize("name", DOWNLOADABLE)
def test_pinned_hashes_match_the_public_files(name, data):
    dataset = datasets()[name]
    assert [file.path for file in dataset.files if not file.is_intact_in(data / dataset.folder)] == []


def test_command_lists_every_dataset_and_where_it_is(cache, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SRL_DATA", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "80")
    (tmp_path / "cora-linqs").mkdir()

    run(argparse.Namespace(json=True))
    locations = {entry["name"]: entry["location"] for entry in json.loads(capsys.readouterr().out)["datasets"]}
    assert list(locations) == list(datasets())
    assert locations["cora-topics"] == str(tmp_path / "cora-linqs")
    assert locations["aan"] is None

    run(argparse.Namespace(json=False))
    table = capsys.readouterr().out
    for row in ("freight +aleph +bundled", "cora-topics +documents +on disk", "aan +graph +to download"):
        assert re.search(row, table)
    assert "…" not in table


def test_manual_credits_every_dataset():
    manual = (Path(__file__).parents[1] / "docs" / "datasets.md").read_text(encoding="utf-8")
    for dataset in datasets().values():
        assert re.search(rf"^\| `{dataset.name}` .*{re.escape(dataset.credit)} \|$", manual, re.MULTILINE)
