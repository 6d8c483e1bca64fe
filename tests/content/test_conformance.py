"""What every bundled game passes, in every set-up, with no line of its own here."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rulepress.analysis.examples.playing import play_example, play_examples
from rulepress.analysis.playthroughs import still_to_show
from rulepress.analysis.trials.faults import find_faults
from rulepress.diagnostics import Report
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.state import IllegalAnswerError
from rulepress.engine.table import Tabletop
from rulepress.project.play.kept_games import kept_games
from rulepress.rules.loader import bundled_games, load_game
from rulepress.rules.program.counters import unmarked
from tests.engine.twins import Twins

ANSWERS_IN_ALL = 6000


@pytest.fixture(scope="module", params=bundled_games())
def game(request):
    return load_game(request.param)


@pytest.fixture(scope="module")
def tables(game):
    every = [dict(zip(game.options, it, strict=True)) for it in product(*game.options.values())]
    return [Tabletop(game, game.setup(n, rulings)) for n in game.player_counts for rulings in every]


@pytest.fixture(scope="module")
def matches(tables):
    """A game in each set-up, with invariants checked. A long one stops as a round begins."""
    played = []
    for seed, table in enumerate(tables):
        match, random = Match.at(table), Random(seed).random
        states, rounds = [match.state], match.rounds
        while match.question and (
            len(states) < ANSWERS_IN_ALL // len(tables) or match.rounds == rounds
        ):
            rounds = match.rounds
            match.answer_at_random(random)
            states.append(match.state)
        played.append((seed, match, states))
    return played


def test_it_has_no_warning_and_no_fault_in_play(game):
    assert [*game.warnings, *find_faults(game)] == []


def test_its_examples_pass(game):
    played = play_examples(game)
    assert played
    assert [str(problem) for example in played for problem in example.problems] == []


def test_its_examples_pass_under_every_option_that_they_do_not_name(game):
    for id_, options in game.options.items():
        for option in options[1:]:
            played = (play_example(game, plan, {id_: option}) for plan in game.examples)
            assert [str(problem) for example in played for problem in example.problems] == []


def test_random_play_can_end_it_if_it_has_an_ending(game):
    machine = Machine(Tabletop(game, game.setup()), checking=True)
    assert machine.playout(Random(1).random).ending in (game.file.endings or [None])


def test_its_worked_games_are_by_bots_and_show_every_rule_and_ending(game):
    report = Report()
    kept = kept_games(game, {}, report)
    assert report.problems == ()
    if not game.is_endless:
        assert all(it.by_bots for it in kept)
        assert still_to_show(game, kept) == set()


def test_a_record_replays_to_the_same_game(matches):
    for _, match, _ in matches:
        again = Match.at(match.machine.table).replay(match.answers)
        assert (again.state, again.events) == (match.state, match.events), str(match.machine.table)


def test_a_playout_is_the_game_that_stepping_gives(matches):
    for seed, match, _ in matches:
        table, outcome = match.machine.table, match.state.outcome
        rounds = match.rounds - (outcome is None)
        playout = Machine(table).playout(Random(seed).random, rounds)
        assert playout == (*(outcome or (None, ())), rounds, len(match.answers)), str(table)


def test_every_question_has_answers_and_is_put_to_someone_or_to_chance(matches):
    for _, match, states in matches:
        for question in (state.question for state in states if not state.outcome):
            assert question.pool, question.prompt.at
            assert len(question.seats) == (0 if question.is_chance else 1), question.prompt.at
            assert set(question.seats) <= set(range(match.machine.table.seats))
            assert question.is_chance or len(set(question.pool)) == len(question.pool)


def test_an_illegal_answer_is_refused_with_the_legal_ones_and_changes_nothing(matches):
    for seed, played, _ in matches:
        answers = played.answers[: seed % min(len(played.answers), 30)]
        match = Match.at(played.machine.table).replay(answers)
        before = (match.state, list(match.events), match.rounds)
        legal = match.question.legal()
        for wrong in ({}, dict.fromkeys(legal[0], "no such answer"), {**legal[0], "more": 1}):
            with pytest.raises(IllegalAnswerError) as caught:
                match.answer(wrong)
            assert caught.value.legal == legal
        assert (match.state, match.events, match.rounds, match.answers) == (*before, answers)


def test_a_state_is_all_that_its_future_depends_on(matches):
    for _, match, states in matches:
        fresh = Machine(Tabletop(match.machine.table.game, match.machine.table.setup))
        steps = list(zip(states, match.answers, states[1:], strict=False))
        for state, answer, after in steps[::-3]:
            again = fresh.answer(replace(state), state.question.find(answer.values)).state
            assert {again, after} == {after}
            assert (again.question and again.question.pool) == (
                after.question and after.question.pool
            )


def test_no_card_is_ever_made_or_lost(game, matches):
    def cards(stats):
        zones = (slot for slot in game.program.slots if slot.is_zone)
        piles = (stats[it.index] if it.per_player else [stats[it.index]] for it in zones)
        return sorted(unmarked(card) for owned in piles for pile in owned for card in pile)

    for _, match, states in matches:
        # While chance is asked, cards may be in the dealer's hand.
        at_rest = [it for it in states if not (it.question and it.question.is_chance)]
        assert all(cards(it.stats) == cards(match.machine.table.start) for it in at_rest[::3])


def test_a_sealed_choice_changes_nothing_for_the_others(matches):
    for _, match, states in matches:
        choices = [it for it in states if it.question and not it.question.is_chance]
        for state in choices[::4]:
            turns = [match.machine.answer(state, it) for it in state.question.pool[:3]]
            kinds = [event.site.kind for event in turns[0].events]
            if "sealed" in kinds and turns[0].state.pc == state.pc and "choose" not in kinds:
                assert len({(it.state.stats, it.state.question) for it in turns}) == 1
                told = {seat for it in turns for event in it.events for seat in event.audience}
                assert told == set(state.question.seats)


def test_games_that_differ_only_in_a_secret_look_the_same_to_a_seat(game, tables):
    kept = 0
    for index, table in enumerate(tables):
        twins = Twins(table)
        for seed in range(max(1, 24 // len(tables))):
            twins.play(100 * index + seed)
        assert twins.leaks == []
        kept += twins.secrets_kept
    assert kept or not twins.drawn_at, "no twin kept a secret, so nothing was tested"
