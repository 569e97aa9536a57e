"""The command for link prediction."""

from srl.cli.flags.shared import Commands


def add_commands(commands: Commands) -> None:
    pass
