"""The `rulepress` command. Each subcommand is a module, imported only when it is called."""

import io
import sys
from importlib import import_module

import click

from rulepress.cli.startup import start_quickly
from rulepress.diagnostics import ContentError, UsageError

COMMANDS = (
    "new",
    "preview",
    "build",
    "check",
    "play",
    "simulate",
    "odds",
    "cards",
    "translate",
    "export",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"rulepress.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except ContentError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)
        except UsageError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulepress", message="rulepress %(version)s")
def rulepress() -> None:
    """Write a tabletop game once; print its kit and check its rules by playing them."""


def main() -> None:
    start_quickly()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal that lacks a letter must not turn a message into a traceback.
            stream.reconfigure(errors="backslashreplace")
    rulepress(prog_name="rulepress")
