"""The flags that describe tables, and the commands that only tables have."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from srl.cli.flags.shared import Commands


def add_commands(commands: Commands) -> None:
    init = commands.add("init", "write what srl infers of some tables as files that you can edit", table_flags)
    init.add_argument("source", metavar="SOURCE", help="a folder of CSV or Parquet files, a database file or a URL")
    init.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="where to write them")

    sql = commands.add("sql", "write a saved model of tables as one query for its features and score")
    sql.add_argument("model", type=Path, metavar="MODEL", help="a file that `srl learn -o` wrote")
    sql.add_argument("--dialect", choices=("duckdb", "postgres", "sqlite"), default="duckdb", help="(%(default)s)")
    sql.add_argument("--score-only", action="store_true", help="leave the features out of the result")
    sql.add_argument("-o", "--output", type=Path, metavar="FILE", help="where to write it (standard output)")


def table_flags(command: ArgumentParser) -> None:
    group = command.add_argument_group("tables")
    group.add_argument("--target", metavar="TABLE.COLUMN", help="the column to predict")
    group.add_argument("--positive", metavar="VALUES", help="those of the target that make one class, such as B,D")
    for flag, metavar, meaning in [
        ("--time", "TABLE.COLUMN", "when a table's rows came to be; features see only those before their example"),
        ("--drop", "TABLE[.COLUMN]", "leave this out"),
    ]:
        group.add_argument(flag, action="append", default=[], metavar=metavar, help=f"{meaning} (repeatable)")
    group.add_argument(
        "--reader",
        action="append",
        default=[],
        type=_setting,
        metavar="NAME=VALUE",
        help="for text files: separator, skip, header_rows, nulls, decimal, date_format or encoding (repeatable)",
    )
    group.add_argument("--in-database", action="store_true", help="evaluate features in DuckDB or PostgreSQL")


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected NAME=VALUE, such as skip=2, not {text!r}")
    return name, value
