"""A preview with no browser and no socket, asked as its page asks."""

import json
from urllib.parse import parse_qsl, urlsplit

from rulepress.press.imposition.options import PrintOptions
from rulepress.project.kits.orders import BuildOptions
from rulepress.project.preview.game_source import GameSource
from rulepress.project.preview.proof import Choice
from rulepress.project.preview.proofs import Proofs
from rulepress.project.preview.site import PreviewSite
from rulepress.project.preview.table_source import TableSource
from rulepress.project.serving.server import Request
from rulepress.project.tables.style import DeckStyle


class Previewed:
    def __init__(self, source):
        self.proofs = Proofs(source)
        self.site = PreviewSite(self.proofs)

    @classmethod
    def game(cls, folder, **options):
        return cls(GameSource(folder / "game.yaml", BuildOptions(**options)))

    @classmethod
    def table(cls, path, **style):
        return cls(TableSource(path, DeckStyle(**style), PrintOptions()))

    def current(self, **choice):
        return self.proofs.current(Choice(**choice))

    def get(self, address):
        parts = urlsplit(address)
        return self.site(Request(parts.path, dict(parse_qsl(parts.query))))

    def ask(self, address):
        return json.loads(self.get(address).body)

    def marks(self, address):
        """Of the latest save: each as its card's name, or else its words."""
        self.ask(f"/proof?{urlsplit(address).query}")
        marks = self.ask(address)["marks"]
        return [it["card"]["name"] if it["card"] else it["words"][1] for it in marks]


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text, old
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
