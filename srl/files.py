"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from secrets import token_hex
from typing import TypeAlias

from srl.errors import SrlError

PathName: TypeAlias = str | PathLike[str]
PathNames: TypeAlias = PathName | Iterable[PathName]


def paths(names: PathNames) -> tuple[Path, ...]:
    """From one name or several."""
    return tuple(Path(name).expanduser() for name in ([names] if isinstance(names, str | PathLike) else names))


def write_atomically(path: Path, contents: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one."""
    try:
        if _is_device(path):
            path.write_bytes(contents)
            return
        target = path.resolve()
        draft = _draft(target)
        try:
            with draft.open("xb") as file:
                file.write(contents)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _refusal(path, error) from error


def require_writable(*paths: Path | None) -> None:
    """Refuse now what `write_atomically` would refuse after a long fit. None stands for no file."""
    named = [path for path in paths if path is not None and not _is_device(path)]
    for n, path in enumerate(named):
        if path.is_dir():
            raise SrlError(f"cannot write {path}: it is a folder")
        if path.resolve() in map(Path.resolve, named[:n]):
            raise SrlError(f"{path} is named for two outputs")
        try:
            draft = _draft(path.resolve())
            draft.touch(exist_ok=False)
            draft.unlink()
        except OSError as error:
            raise _refusal(path, error) from error


def _is_device(path: Path) -> bool:
    """Such as /dev/stdout or a pipe, which must be written to and not replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _draft(target: Path) -> Path:
    return target.parent / f".srl-{token_hex(8)}.tmp"


def _refusal(path: Path, error: OSError) -> SrlError:
    cause = error.strerror if path.parent.is_dir() else f"there is no folder {path.parent}"
    return SrlError(f"cannot write {path}: {cause}")
