"""What the commands that show a page in a browser have in common."""

import sys
import webbrowser
from urllib.parse import urlencode

import click

from rulepress.project.serving.server import LocalServer

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one."
)
open_option = click.option("--open/--no-open", "opens", default=True, help="Open a browser.")


def serve(server: LocalServer, what: str, *, opens: bool, **query: object) -> None:
    """Until Ctrl-C."""
    given = urlencode({name: it for name, it in query.items() if it})
    address = f"{server.address}?{given}".removesuffix("?")
    with server:
        click.echo(f"Showing {what} at {address}\nStop with Ctrl-C.")
        if opens and sys.stdout.isatty():
            webbrowser.open(address)
        server.serve_forever()
