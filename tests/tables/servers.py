"""What some tests need and a user may lack: they skip without it, but not in CI."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import pytest

PASSWORD = "s3cret@/pw"


def absent(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is not installed")


def required(module):
    try:
        return import_module(module)
    except ImportError:
        absent(module)


@contextmanager
def postgres():
    """The URL of a new server, which listens on a Unix socket alone and asks for a password."""
    required("psycopg")
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        absent("PostgreSQL")
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with TemporaryDirectory() as folder:

        def run(program, *arguments):
            command = [Path(initdb).resolve().with_name(program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, user)
        run("initdb", "-U", "ann", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-locale", "-N")
        run("pg_ctl", "-w", "-l", "log", "-o", f"-c listen_addresses='' -k {folder} -p 5432 -F", "start")
        try:
            yield f"postgresql://ann:{quote(PASSWORD, safe='')}@/postgres?host={folder}&port=5432"
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")
