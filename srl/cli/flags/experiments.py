"""The commands that rerun the benchmarks and the feature-class study."""

from srl.cli.flags.shared import Commands


def add_commands(commands: Commands) -> None:
    pass
