"""Model files, taken apart and put together as `docs/formats.md` describes them."""

import hashlib
import io
import json
from zipfile import ZipFile

import numpy as np


def members(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pack(path, contents, sign=True):
    """Whoever crafts a file can give it the right checksum."""
    if sign:
        data = b"".join(contents[name] for name in sorted(contents) if name != "format.json")
        header = json.loads(contents["format.json"]) | {"sha256": hashlib.sha256(data).hexdigest()}
        contents = contents | {"format.json": json.dumps(header)}
    with ZipFile(path, "w") as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return path


def edited(source, target, edit, sign=True):
    """A copy in which `edit` has changed the JSON of the model."""
    contents = members(source)
    model = json.loads(contents["model.json"])
    edit(model)
    return pack(target, contents | {"model.json": json.dumps(model).encode()}, sign)


def npy(array):
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()
