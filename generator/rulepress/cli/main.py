"""The `rulepress` command. Each subcommand is a module, imported only when it is called."""

import errno
import gc
import io
import json
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

from rulepress.diagnostics import ContentError, Location, UsageError, did_you_mean

OBJECTS_BETWEEN_COLLECTIONS = 500_000
COMMANDS = (
    "new",
    "preview",
    "build",
    "check",
    "play",
    "playtest",
    "worked-games",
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
        module = import_module(f"rulepress.cli.commands.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"no command is called '{args[0]}'; {did_you_mean(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        wants_json = "--json" in ctx.args

        def tell_program(**failure: object) -> None:
            if wants_json:
                click.echo(json.dumps(failure, indent=2))

        try:
            with _memory_reported():
                return super().invoke(ctx)
        except ContentError as error:
            click.echo(str(error), err=True)
            tell_program(problems=[problem.as_json() for problem in error.problems])
            ctx.exit(1)
        except UsageError as error:
            click.echo(f"error: {error}", err=True)
            tell_program(error=str(error))
            ctx.exit(2)
        except click.UsageError as error:
            tell_program(error=error.format_message())
            raise
        except KeyboardInterrupt:
            ctx.exit(130)


@contextmanager
def _memory_reported() -> Iterator[None]:
    try:
        yield
    except (MemoryError, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.ENOMEM:
            raise
        # The job's frames hold what it had made, and the message needs a little room.
        traceback.clear_frames(error.__traceback__)
        hint = "use smaller pictures, or make fewer cards or locales at a time"
        at = Location("rulepress")
        raise ContentError.at(at, "memory ran out", hint, code="out-of-memory") from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulepress", message="rulepress %(version)s")
def rulepress() -> None:
    """Write a tabletop game once; print its kit and check its rules by playing them."""


def main() -> None:
    # Nearly all that a job makes lives to its end, so looking for garbage often only slows it.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal that lacks a letter must not turn a message into a traceback.
            stream.reconfigure(errors="backslashreplace")
    try:
        # On Windows click would match `--only "crow*"` against the files in the folder.
        rulepress(prog_name="rulepress", windows_expand_args=False)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG):
            raise
        click.echo(f"error: {error.strerror}", err=True)
        # Only standard output can be at fault, and Python flushes it again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
