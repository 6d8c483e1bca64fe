"""Small games with a board, and their kits."""

from rulepress.analysis.examples.playing import play_example
from rulepress.diagnostics import Report
from rulepress.press.imposition.options import PrintOptions
from rulepress.project.games import as_game
from rulepress.project.kits.editions import edition_of
from rulepress.project.kits.maker import KitMaker

MM = 72 / 25.4


def written(folder, text, players="2", **layouts):
    (folder / "layouts").mkdir(exist_ok=True)
    for name, layout in layouts.items():
        (folder / "layouts" / f"{name}.yaml").write_text(layout, encoding="utf-8")
    head = f"format: 1\ntitle: Pond\nplayers: {players}\n"
    (folder / "game.yaml").write_text(head + text, encoding="utf-8")
    return folder


def kit_maker(game):
    game, report = as_game(game), Report()
    rulings = dict(game.chosen())
    examples = [play_example(game, it, rulings) for it in game.examples if it.example.printed]
    return KitMaker(edition_of(game, None, None, rulings, report), examples, PrintOptions(), report)
