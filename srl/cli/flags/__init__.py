"""The commands and their flags. Imports nothing heavy, so that `--help` is quick."""

from argparse import ArgumentParser

from srl.cli.flags import experiments, links, models, problems, tables
from srl.cli.flags.shared import Commands


def parser() -> ArgumentParser:
    srl = ArgumentParser(
        prog="srl",
        description="Learn readable first-order features, and statistical models on them, from relational data.",
        epilog="Try `srl learn freight`, on a problem that comes with srl.",
    )
    commands = Commands(srl)
    for module in (models, links, problems, tables, experiments):
        module.add_commands(commands)
    return srl
