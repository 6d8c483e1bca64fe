"""A game in one language, with its theme."""

from rulepress.compose.prose.edition import Edition
from rulepress.compose.theme import Theme, load_theme, localized_theme
from rulepress.diagnostics import Report
from rulepress.i18n.locale_folders import folder_for
from rulepress.press.faces.context import FaceContext
from rulepress.project.languages import load_language
from rulepress.rules.game import Game


def edition_of(
    game: Game,
    locale: str | None,
    players: int | None,
    rulings: dict[str, str],
    report: Report,
    *,
    strict: bool = False,
) -> Edition:
    language = load_language(game, locale, report, strict=strict)
    theme = theme_of(game, language.code)
    counts = (game.setup(players).players,) if players is not None else tuple(game.player_counts)
    return Edition(game, language, theme, rulings, counts)


def theme_of(game: Game, locale: str) -> Theme:
    theme = load_theme(game.folder, game.file.theme, game.file.theme.at)
    return localized_theme(theme, folder_for(game.folder, locale))


def face_context_of(edition: Edition) -> FaceContext:
    language = edition.language
    return FaceContext(edition.theme, edition.folder, language.code, language.right_to_left)
