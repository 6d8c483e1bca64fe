"""The game that `rulepress new` makes, for tests to change."""

from rulepress.project.authoring.new import new_game


def starter(parent, *changes):
    folder = parent / "pearls"
    new_game(folder)
    for old, new in changes:
        edit(folder, old, new)
    return folder


def edit(folder, old, new):
    path = folder / "game.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text, old
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def line_of(folder, text):
    lines = (folder / "game.yaml").read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def contents(folder):
    return {it.relative_to(folder): it.read_bytes() for it in folder.rglob("*") if it.is_file()}
