"""The `dicefield` command."""

import click

from dicefield.cli.serve import serve
from dicefield.cli.verify import verify


@click.group(commands=[serve, verify])
@click.version_option(package_name="dicefield")
def main() -> None:
    """Dice hammer throw and dice discus as a service."""
