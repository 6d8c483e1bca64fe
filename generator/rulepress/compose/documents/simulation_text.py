"""What a simulation has to say in sentences and names, for the terminal and the report alike."""

import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby

from rulepress.analysis.seating.lineup import Lineup
from rulepress.analysis.simulation.alarms import Alarm, can_be_judged
from rulepress.analysis.simulation.choices import Choice, choices_of
from rulepress.analysis.simulation.findings import Finding
from rulepress.analysis.simulation.results import SimulatedSetup, Simulation
from rulepress.analysis.simulation.samples import CONFIDENCE
from rulepress.compose.documents.simulation_cells import Cells
from rulepress.compose.documents.simulation_players import assumed_play, games_counted
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import Phrasing, Shown, plain
from rulepress.definition.messages import Message
from rulepress.engine.machine import MOST_ROUNDS
from rulepress.rules.game import Game, Setup
from rulepress.rules.program.types import Type, Value

MOST_COLUMNS = 4
MOST_COLUMNS_WITH_SPREADS = 2
_ICON = re.compile(r"\s*:[a-z][\w-]*:")


class SimulationText:
    """Plain text, in the language of `words`."""

    def __init__(self, simulation: Simulation, words: Phrasing, *, in_print: bool = False) -> None:
        self.simulation, self.words, self.cells = simulation, words, Cells(words, in_print)
        self.say, self._number, self._in_print = words.plain_tool, words.language.number, in_print

    def assumed_play(self, run: SimulatedSetup) -> str:
        figures = run.figures
        return assumed_play(figures.table, run.lineup, self.words, figures.training_games or 0)

    @property
    def assumptions(self) -> list[str]:
        """One sentence, unless the runs differ in who plays."""
        runs = self.simulation.runs
        sentences = [self.say("assumes", play=self.assumed_play(run)) for run in runs]
        if len(set(sentences)) == 1:
            return sentences[:1]
        return [
            self.say("about", run=self.title_of(a), text=b)
            for a, b in zip(runs, sentences, strict=True)
        ]

    @property
    def cautions(self) -> list[str]:
        first = self.simulation.runs[0]
        intervals = self.say("intervals", share=self.words.language.percent(CONFIDENCE))
        if not first.lineup.bots:
            return [f"{self.say('caution')} {intervals}"]
        spreads = self.say("spreads", count=len(first.figures.tallies))
        return [f"{self.say('bots-caution')} {intervals}", spreads]

    @property
    def common_to_runs(self) -> str:
        simulation, first = self.simulation, self.simulation.runs[0]
        games = games_counted(first.tally.games, self.words)
        return self.words.in_a_row(
            self.say("games-each", games=games) if len(simulation.runs) > 1 else games,
            self.say("seed", seed=simulation.seed),
            *changed_rulings(simulation.game, first.setup),
        )

    def title_of(self, run: SimulatedSetup) -> str:
        compared, values = self.simulation.compared, dict(run.setup.rulings) | run.changes
        options = [f"{id_}={it}" for id_, it in values.items() if id_ == compared]
        return self.words.in_a_row(self.say("player-count", count=run.setup.players), *options)

    def watched(self, run: SimulatedSetup) -> str:
        """Empty if all games were."""
        tally = run.tally
        games = games_counted(tally.watched, self.words)
        return self.say("watched", games=games) if tally.watched < tally.games else ""

    def finding(self, finding: Finding, run: SimulatedSetup) -> str:
        rule = run.game.rules.get(finding.rule or "")
        is_open = run.game.file.has_rounds and not run.game.file.rounds
        return self.say(
            f"finding-{finding.kind}",
            length="open" if is_open else "fixed",
            some=self._number(finding.games),
            games=games_counted(run.tally.games, self.words),
            rounds=self._number(run.game.most_rounds(MOST_ROUNDS)),
            rule=self.words.called(str(rule.id), rule.title) if rule else "",
            names=", ".join(finding.names),
        )

    def alarm(self, alarm: Alarm) -> str:
        return self.say(
            f"alarm-{alarm.kind}",
            seat=(alarm.seat or 0) + 1,
            card=self.thing(alarm.card) if alarm.card else "",
            share=self.cells.percent(alarm.share),
            usual=self.cells.percent(alarm.usual),
        )

    @property
    def no_alarms(self) -> str:
        """Empty if no run could have raised one."""
        runs = self.simulation.runs
        is_judged = any(can_be_judged(it.figures, it.lineup) for it in runs)
        return self.say("no-alarms") if is_judged and not any(it.alarms for it in runs) else ""

    def ending(self, id_: str) -> str:
        declared = self.simulation.game.file.endings.get(id_)
        return self.called(id_, declared.name) if declared else self.say("unfinished")

    def called(self, id_: str, name: Message | None) -> str:
        if self._in_print and name:
            return plain(self.words.prose(name))
        return self.words.called(id_, name)

    def thing(self, id_: str) -> str:
        """A card, a word, a stat or a zone."""
        return self.called(id_, self.simulation.game.names.labels.get(id_))

    def choice(self, choice: Choice) -> str:
        """Where it is asked; and for one who reads English, the name by which the rules know it."""
        game, (kind, _, id_) = self.simulation.game, choice.owner.rpartition(".")
        if rule := game.rules.get(choice.owner):
            owner = self.called(id_, rule.title)
        elif kind == "keywords":
            owner = self.called(id_, game.file.keywords[id_].name)
        elif kind == "events":
            owner = self.called(id_, game.file.events[id_].phrase)
        else:
            owner = self.thing(id_)
        if self.words.language.is_english or choice.name in game.names.labels:
            name = self.thing(choice.name).replace("_", " " if self._in_print else "_")
            return self.words.in_a_row(*filter(None, (owner, name)))
        # A name that is not translated says nothing, but the question does.
        asked = (
            it.words
            for it, parts in choices_of(game.program).items()
            if choice in parts and not kind
        )
        question = plain(self.words.within(next(asked, None), self.words.scope, {}))
        return self.say("about", run=owner, text=question) if question else owner

    def answer(self, value: Value, type_: Type) -> str:
        if type_.kind == "player" and isinstance(value, int):
            return self.say("seat", seat=value + 1)
        if isinstance(value, str):
            return self.thing(value)
        shown = Shown(value, Type("number") if type_.die else type_)
        return _ICON.sub("", plain(EffectWording(self.words).answer(shown)))


def changed_rulings(game: Game, setup: Setup) -> list[str]:
    return [f"{id_}={option}" for id_, option in setup.rulings if option != game.options[id_][0]]


def replay_of(finding: Finding, run: SimulatedSetup, simulation: Simulation) -> str | None:
    """Only random play of the game as it is written can be replayed from a seed."""
    if finding.example is None or run.lineup != Lineup() or run.changes:
        return None
    words = ["rulepress", "play", simulation.reference, "--players", str(run.setup.players)]
    rulings = (word for it in changed_rulings(run.game, run.setup) for word in ("--ruling", it))
    return shlex.join([*words, *rulings, "--seed", str(finding.example.seed)])


def side_by_side(simulation: Simulation) -> Iterator[Sequence[SimulatedSetup]]:
    """The runs that share a table: the values compared, or else a few numbers of players."""
    most = MOST_COLUMNS_WITH_SPREADS if simulation.runs[0].lineup.bots else MOST_COLUMNS
    by_count = groupby(simulation.runs, key=lambda run: simulation.compared and run.setup.players)
    for runs in (list(group) for _, group in by_count):
        yield from (runs[at : at + most] for at in range(0, len(runs), most))


def endings_of(runs: Sequence[SimulatedSetup]) -> list[str]:
    return list(dict.fromkeys(id_ for run in runs for id_ in run.endings))


def span(rounds: range) -> str:
    return f"{rounds[0]}-{rounds[-1]}" if len(rounds) > 1 else str(rounds[0])
