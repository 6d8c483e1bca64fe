"""All that the page is sent. Whatever it shows of play comes from the viewers' own sight."""

from rulepress.compose.prose.phrasing import Shown, plain
from rulepress.i18n.tags import own_name
from rulepress.project.languages import locales_of
from rulepress.project.play.narration import question_in_words
from rulepress.project.playtest.asking import key_of, picks
from rulepress.project.playtest.board import board
from rulepress.project.playtest.looks import Looks
from rulepress.project.playtest.playtest import Earlier, Playtest
from rulepress.project.playtest.sitting import Sitting
from rulepress.project.playtest.story import Line, last_choice, story
from rulepress.project.playtest.things import things
from rulepress.rules.program.types import GROUP, PLAYER


def described(playtest: Playtest) -> dict[str, object]:
    sitting, looks, game = playtest.sitting, playtest.looks, playtest.game
    match, laid = sitting.shown, things(sitting, looks)
    lines = story(looks, match.events, sitting.viewers)
    since = last_choice(
        match.events, sitting.people & sitting.viewers or sitting.people, sitting.viewers
    )
    locales = dict.fromkeys([*locales_of(game), playtest.locale])
    earlier = None if playtest.faults_of_save else playtest.earlier
    in_replay = earlier.parting.problems if earlier and earlier.parting else ()
    return {
        "title": looks.title,
        "kit": looks.address,
        "locale": playtest.locale,
        "locales": [(it, own_name(it)) for it in locales],
        "rightToLeft": looks.edition.language.right_to_left,
        "words": looks.labels,
        "players": sitting.table.setup.players,
        "counts": list(game.player_counts),
        "viewers": sorted(sitting.viewers),
        "hidesThings": hides_things(sitting),
        "canUndo": sitting.can_undo,
        "board": board(sitting, looks),
        "table": laid.get(None, []),
        "seats": [
            {
                "name": _name(looks, seat),
                "key": key_of(seat, PLAYER),
                "sitter": sitter,
                "color": game.names.board and looks.seat_color(seat),
                "things": laid.get(seat, []),
            }
            for seat, sitter in enumerate(sitting.sitters)
        ],
        "waits": _waiting(sitting, looks),
        "story": [
            {"html": it.html, "rule": it.rule, "stage": it.stage, "isNew": it.last >= since}
            for it in lines
        ],
        "rules": looks.rule_titles,
        "replay": earlier and _replay(earlier, sitting, looks, lines),
        "problems": [str(it) for it in playtest.faults_of_save or (*looks.errors, *in_replay)],
    }


def hides_things(sitting: Sitting) -> bool:
    """Whether the whole position would tell the viewers anything that they do not know."""
    viewers, slots = sitting.viewers, sitting.table.game.program.slots
    return bool(viewers) and (
        sitting.has_secrets or any(str(it.seen_by) != "everyone" for it in slots)
    )


def _name(looks: Looks, seat: int) -> str:
    return plain(looks.words.show(Shown(seat, PLAYER)))


def _waiting(sitting: Sitting, looks: Looks) -> dict[str, object]:
    words, match, seat = looks.words, sitting.match, sitting.due
    match sitting.waits_for:
        case "answer" if question := match.question:
            text = looks.html(question_in_words(words, question))
            asked = {"for": "answer", "seat": seat, "text": text, "rule": question.prompt.rule}
            return asked | picks(looks, question)
        case "viewer":
            text = looks.html(words.tool("table-pass", who=Shown(seat, PLAYER)))
            return {"for": "viewer", "seat": seat, "text": text, "isLap": bool(sitting.lap)}
        case "passing":
            return {"for": "passing", "seat": seat, "text": looks.html(words.tool("table-unasked"))}
        case None if outcome := match.state.outcome:
            ending = words.game.file.endings[outcome.ending].name
            told = words.tool("tell-end", ending=ending, winners=Shown(outcome.winners, GROUP))
            return {"for": "nothing", "text": looks.html(told), "isEnded": True}
        case None:
            return {"for": "nothing", "text": looks.html(words.tool("table-over"))}
        case other:
            return {"for": other}


def _replay(
    earlier: Earlier, sitting: Sitting, looks: Looks, lines: list[Line]
) -> dict[str, object]:
    parting = earlier.parting
    if parting is None:
        return {"text": looks.say("replayed")}
    before = story(earlier.looks, earlier.match.events, sitting.viewers)
    return {
        "text": looks.say("cut-short" if parting.is_cut_short else "parts"),
        "line": next((n for n, it in enumerate(lines) if it.last >= parting.new), len(lines)),
        "was": next((it.html for it in before if it.last >= parting.old), ""),
    }
