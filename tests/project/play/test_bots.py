import pytest

import rulepress


@pytest.fixture(scope="module")
def poker():
    return rulepress.load("kuhn-poker")


@pytest.fixture(scope="module")
def bot(poker):
    return rulepress.train(poker, games=400)


def facing_a_bet(poker, card):
    plays = (rulepress.start(poker, seed=seed) for seed in range(50))
    play = next(it for it in plays if it.view(2).values["card"][2] == (card,))
    play.answer({"move": "bet"}, seat=1)
    return play


@pytest.mark.parametrize(("card", "reply"), [("king", "call"), ("jack", "fold")])
def test_from_a_view_alone_a_bot_calls_with_the_best_card_and_folds_the_worst(
    poker, bot, card, reply
):
    view = facing_a_bet(poker, card).view(2)
    assert bot.chances(view)[view.question.answers.index({"reply": reply})] > 0.9
    assert bot.answer(view) == {"reply": reply}


def test_a_bot_can_answer_for_whoever_is_asked(poker, bot):
    play = facing_a_bet(poker, "king")
    play.answer_by(bot)
    assert (play.ending, play.winners, bot.games) == ("showdown", (2,), 400)


@pytest.mark.parametrize("seat", [2, None])
def test_a_bot_takes_no_view_but_that_of_the_seat_that_is_asked(poker, bot, seat):
    with pytest.raises(rulepress.UsageError, match="the seat that is asked"):
        bot.answer(rulepress.start(poker).view(seat))


def test_a_bot_plays_only_the_game_that_it_learnt(bot):
    with pytest.raises(rulepress.UsageError, match="learnt kuhn-poker for 2, not pig for 3"):
        rulepress.start("pig", 3).answer_by(bot)


def test_an_answer_from_the_wrong_seat_changes_nothing_and_tells_nothing(poker):
    play = rulepress.start(poker)
    before = play.view(None)
    with pytest.raises(rulepress.IllegalAnswerError, match=r"^seat 2 is not asked") as raised:
        play.answer({"move": "bet"}, seat=2)
    with pytest.raises(rulepress.UsageError, match="the seats are 1 to 2, not 0"):
        play.answer({"move": "bet"}, seat=0)
    assert (raised.value.legal, play.view(None)) == ([], before)
