import json

import pytest

from rulepress.engine.match import Match
from rulepress.project.playtest.sitting import Sitting
from rulepress.project.serving.server import Request
from tests.cli.manual import run
from tests.project.playtest.asked import Page
from tests.project.playtest.bags import bags
from tests.project.starter import edit


@pytest.fixture
def game(tmp_path):
    return bags(tmp_path)


def sent_after(page, view, answers):
    """All that is sent for a view, in a game in which these answers were given."""
    match = Match(page.playtest.sitting.match.machine)
    for answer in answers:
        match.take(answer)
    page.playtest.sitting = Sitting(match, 1)
    page.send(view=view)
    return json.dumps(page.shown | {"moment": ""})


def test_another_seats_cards_make_no_difference_to_what_is_sent():
    page = Page("kuhn-poker")
    for view, deals in (
        (0, ["jack queen", "jack king"]),
        ("everyone", ["jack queen", "king jack"]),
    ):
        assert len({sent_after(page, view, it.split()) for it in deals}) == 1
    assert len({sent_after(page, 1, ["jack", it]) for it in ("queen", "king")}) == 2


def test_a_sealed_choice_is_sent_to_its_own_seat_alone():
    page = Page("closed-door", 3)
    match = page.playtest.sitting.match
    before = [it.values[name] for it in match.answers for name in it.values]
    (chooser,), (one, *_, other) = match.question.seats, match.question.pool
    for view in (0, 1, 2, "everyone"):
        sent = {sent_after(page, view, [*before, it]) for it in (one, other)}
        assert len(sent) == (2 if view == chooser else 1)


def test_a_cover_lies_between_people_who_have_secrets(game):
    page = Page(game)
    for seat in (0, 1):
        assert (page.shown["waits"]["for"], page.shown["waits"]["seat"]) == ("viewer", seat)
        assert not any(it.get("cards") for s in page.shown["seats"] for it in s["things"])
        assert page.send(answer=0)[0] == 422
        page.play(1)


def test_no_cover_is_needed_without_secrets_or_for_one_person(game):
    pig = Page("pig", 2)
    for _ in range(6):
        assert pig.send(answer=len(pig.shown["waits"]["answers"]) - 1)[0] == 200
    page = Page(game)
    page.send(seat=1, sitter="random")
    assert [page.send(answer=0)[0] for _ in range(2)] == [200, 200]
    assert page.shown["waits"]["isEnded"]


def test_bots_learn_when_they_must_first_answer_and_then_play_on(game):
    page = Page(game, training=20)
    page.send(seat=0, sitter="bot")
    assert page.shown["waits"] == {"for": "training"}
    page.send(goOn=True)
    assert (page.shown["waits"]["seat"], page.points(0) > 0) == (1, True)
    edit(game, "Take coins.", "Take some coins.")
    page.look()
    assert page.play(1).shown["waits"]["for"] == "answer"


def test_in_a_game_with_no_ending_a_bot_plays_at_random_and_the_page_says_why():
    page = Page("long-road", 2)
    page.send(seat=0, sitter="bot")
    _, shown = page.send(goOn=True)
    assert "end" in shown["notice"]
    assert (shown["seats"][0]["sitter"], shown["waits"]["seat"]) == ("random", 1)


def test_a_stale_or_doubled_click_changes_nothing(game):
    page = Page(game)
    page.send(view="narrator")
    moment = page.shown["moment"]
    _, once = page.send(answer=0)
    assert page.send(answer=0, moment=moment) == (409, once)
    edit(game, "Take coins.", "Take some coins.")
    moment, story = page.shown["moment"], page.story
    page.look()
    assert (page.send(answer=0, moment=moment)[0], page.story) == (409, story)


@pytest.mark.parametrize(
    "wish",
    [
        {"answer": -1},
        {"answer": 99},
        {"view": 2},
        {"seat": 0, "sitter": "cat"},
        {"begin": 9, "seed": None},
        {"locale": "../x"},
        {"load": "zz", "name": "a.json"},
        {"load": b"[]".hex(), "name": "a.json"},
        {"stretch": [0, 99], "corrections": []},
        {"keep": True},
        {},
    ],
    ids=str,
)
def test_what_cannot_be_done_is_refused_with_a_reason(game, wish):
    page = Page(game)
    page.send(view="narrator")
    story = page.story
    status, sent = page.send(**wish)
    assert (status, list(sent), page.look()["waits"]["for"]) == (422, ["fault"], "answer")
    assert page.story == story


def test_undo_takes_back_a_persons_answer_and_all_that_followed():
    page = Page("pig", 2)
    page.send(seat=1, sitter="random")
    stories = [page.story, *(page.play(1).story for _ in range(4))]
    for story in reversed(stories[:-1]):
        page.send(undo=True)
        assert page.story == story
    assert page.play(4).story == stories[-1]


def test_a_saved_game_loads_here_and_replays_in_the_terminal(game, tmp_path):
    page = Page(game).play(3)
    page.send(view="narrator")
    saved = page.site(Request("/saved.json", {}))
    assert saved.file_name == "bags.json"
    (tmp_path / "saved.json").write_bytes(saved.body)
    assert run("play", game, "--replay", tmp_path / "saved.json").output.count("chooses") == 3
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        other = Page(game)
        other.send(load=saved.body.decode().encode(encoding).hex(), name="saved.json")
        other.send(view="narrator")
        assert other.story == page.story


def test_after_a_save_the_game_replays_and_says_where_it_parts(game):
    page = Page(game).play(3)
    page.send(view="narrator")
    story, points = page.story, page.points(0)
    edit(game, "Take coins.", "Take some coins.")
    assert ("line" in page.look()["replay"], page.story) == (False, story)

    edit(game, "by: coin.worth", "by: coin.worth * round")
    replay = page.look()["replay"]
    assert (replay["line"], replay["was"]) == (len(story) - 1, story[-1])
    assert page.story[:-1] == story[:-1] and page.points(0) > points

    edit(game, "in: everyone", "in: [first(everyone)]")
    assert "no longer fit" in page.look()["replay"]["text"]
    assert (page.shown["replay"]["line"], page.shown["replay"]["was"]) == (2, story[2])

    edit(game, "in: [first(everyone)]", "in: evryone")
    assert "game.yaml:" in page.look()["problems"][0]
    assert page.shown["replay"] is None
    edit(game, "in: evryone", "in: everyone")
    edit(game, "coin.worth * round", "coin.worth")
    assert (page.look()["problems"], page.story) == ([], story)


def test_a_fault_of_the_last_save_stays_in_view_through_a_new_game(game):
    page = Page(game)
    edit(game, "in: everyone", "in: evryone")
    page.look()
    assert "evryone" in page.send(begin=2, seed=None)[1]["problems"][0]


def test_a_save_neither_plays_on_for_the_bots_nor_takes_back_what_they_played(game):
    edit(game, "rounds: 2", "rounds: 3")
    page = Page(game)
    page.send(view="narrator")
    for seat in (0, 1):
        page.send(seat=seat, sitter="random")
    for _ in range(2):
        story = page.story
        edit(game, "Take ", "Take more ")
        assert (bool(page.look()["replay"]), page.story) == (True, story)
        assert page.send(goOn=True)[1]["replay"] is None
        assert len(page.story) > len(story)


def test_a_whole_game_is_kept_for_the_kit(game):
    page = Page(game).play(4)
    assert "kept-1.json" in page.send(keep=True)[1]["notice"]
    assert page.look()["replay"] is None
    kept = json.loads((game / "worked-games/kept-1.json").read_bytes())
    assert sum(bool(it["by"]) for it in kept["answers"]) == 4
    assert run("check", game).exit_code == 0


def test_cards_that_are_shown_stay_face_up_until_one_is_moved(game):
    edit(game, "count: 3}]", "count: 3}, {show: everyone.bag}]")
    page = Page(game)

    def face_up():
        page.send(view="everyone")
        return ["cards" in seat["things"][-1] for seat in page.shown["seats"]]

    assert face_up() == [True, True]
    page.play(1)
    assert face_up() == [False, True]


def test_a_move_links_to_its_place_in_the_rulebook():
    page = Page("long-road").play(8)
    moves = {it["rule"] for it in page.shown["story"] if "." in it["rule"]}
    rulebook = page.site(Request(f"{page.shown['kit']}/rulebook.html", {})).body.decode()
    assert moves and moves <= page.shown["rules"].keys()
    assert all(f'id="{it.partition(".")[2]}"' in rulebook for it in moves)
