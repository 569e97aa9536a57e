"""The container of a model file: a zip archive of JSON and arrays, with a version and a checksum."""

import hashlib
import json
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError
from srl.files import write_atomically
from srl.models.encoding import MalformedError

FORMAT = "srl-model"
VERSION = 1

_HEADER, _MODEL = "format.json", "model.json"
_DAMAGE = BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError, MemoryError


def write_archive(path: Path, model: Any, arrays: Mapping[str, NDArray[Any]]) -> None:
    """The same model gives the same bytes: members carry no date."""
    text = json.dumps(model, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
    members = {_MODEL: text.encode(errors="replace")}  # a problem is named after a file, whose name may be any bytes
    members |= {name: _npy(array) for name, array in arrays.items()}
    header = {"format": FORMAT, "version": VERSION, "sha256": _checksum(members)}
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, contents in ({_HEADER: json.dumps(header).encode()} | members).items():
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, contents, ZIP_DEFLATED)
    write_atomically(path, buffer.getvalue())


def read_archive(path: Path) -> tuple[Any, dict[str, NDArray[Any]]]:
    """What `write_archive` was given. Damage raises MalformedError; a file of another kind or version, SrlError."""
    try:
        contents = path.read_bytes()
    except OSError as error:
        raise SrlError(f"cannot read the model {path}: {error.strerror}") from error
    members = _members(contents) if contents.startswith(b"PK") else {}
    header = _json(members, _HEADER) if _HEADER in members else None
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise SrlError(f"{path} is not a model file; `srl learn PROBLEM -o FILE` writes one")
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise MalformedError(f"its version is {version!r}")
    if version > VERSION:
        raise SrlError(f"{path} is a model of format {version}, and this srl reads up to {VERSION}; upgrade srl")
    del members[_HEADER]
    if header.get("sha256") != _checksum(members) or _MODEL not in members:
        raise MalformedError("it has been changed since it was written, for its checksum does not match")
    return _json(members, _MODEL), {name: _array(members, name) for name in members.keys() - {_MODEL}}


def _members(contents: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(BytesIO(contents)) as archive:
            # Other methods can blow a small file up without limit.
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in archive.infolist()):
                raise BadZipFile("unknown compression")
            return {name: archive.read(name) for name in archive.namelist()}
    except _DAMAGE as error:
        raise MalformedError(f"it is cut short or corrupt ({error})") from error


def _checksum(members: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(members[name] for name in sorted(members))).hexdigest()


def _json(members: Mapping[str, bytes], name: str) -> Any:
    try:
        data = json.loads(members[name])
        json.dumps(data, ensure_ascii=False).encode()  # an escape can spell half a character, which cannot be printed
    except _DAMAGE as error:
        raise MalformedError(f"{name} is not JSON ({error})") from error
    return data


def _npy(array: NDArray[Any]) -> bytes:
    np.save(buffer := BytesIO(), array, allow_pickle=False)
    return buffer.getvalue()


def _array(members: Mapping[str, bytes], name: str) -> NDArray[Any]:
    try:
        return np.lib.format.read_array(BytesIO(members[name]), allow_pickle=False)
    except Exception as error:  # NumPy parses the header as Python, and lets the tokenizer's errors through
        raise MalformedError(f"{name} is not an array of plain data ({error})") from error
