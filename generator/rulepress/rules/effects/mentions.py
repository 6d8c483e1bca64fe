"""Reads the inputs that follow a keyword or a term: each word goes to an input that it fits."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from rulepress.definition.formulas import Formula
from rulepress.definition.game.effects import ANY_PLAYER, RIVAL, Mention
from rulepress.definition.game.keywords import Input
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, did_you_mean
from rulepress.rules.effects.cursor import Cursor
from rulepress.rules.effects.tokens import Token
from rulepress.rules.effects.vocabulary import Vocabulary

_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ARTICLES = ("a", "an")
_TRUTHS = ("yes", "no")
_PLAYER = re.compile(
    r"(?:(?:to|from|on|with) )?(?:(?P<each>each|every) |(?:a|one|target) )?"
    rf"(?P<who>{RIVAL}|{ANY_PLAYER})(?: of your choice)?(?= |$)"
)
_WANTED = {
    "number": "a number",
    "yes_no": "'yes' or 'no'",
    "player": f"'a {RIVAL}', 'each {RIVAL}', 'a {ANY_PLAYER}' or 'each {ANY_PLAYER}'",
}


@dataclass
class MentionReader:
    """`known` are the inputs that have a value without being given: an event's, and `you`."""

    vocabulary: Vocabulary
    name: str
    head: Token
    takes: Mapping[str, Input | None]
    phrase: Message | None
    known: Collection[str]
    inputs: dict[str, Formula] = field(default_factory=dict)
    targets: dict[str, str] = field(default_factory=dict)
    to_each: bool = False

    def read(self, cursor: Cursor, ends_here: Callable[[bool], bool]) -> Mention:
        """`ends_here` is told whether the next word could be a part of this."""
        filler, article = self.vocabulary.filler(self.phrase), None
        while (token := cursor.next).is_word:
            if self._take_player(cursor):
                continue
            if ends_here(token.text in filler):
                break
            if length := self._take(cursor.tokens, cursor.index):
                cursor.index += length
            elif cursor.skip(*filler, *_ARTICLES):
                article = token if token.text in _ARTICLES else article
            else:
                raise self._stray(token, filler)
        for name in self._open():
            taken = self.takes[name]
            if article and (taken is None or taken.holds == "number"):
                self.inputs[name], article = Formula.made("1", article.at), None
            elif name not in self.known:
                raise self._missing(name)
        inputs = {str(name): self.inputs[name] for name in self.takes if name in self.inputs}
        return Mention(self.name, self.head.at, inputs, self.targets, self.to_each)

    def _take_player(self, cursor: Cursor) -> bool:
        """As in `to each rival`, or `from a player of your choice`."""
        wanted = [
            it for it in self._open() if (taken := self.takes[it]) and taken.holds == "player"
        ]
        found = wanted and _PLAYER.match(" ".join(token.text for token in cursor.words_ahead))
        if not found:
            return False
        if self.targets and (self.to_each or found["each"]):
            hint = "begin with 'each rival:' or the like"
            raise cursor.fault("only a keyword with one player can be used on each", hint)
        self.targets[wanted[0]], self.to_each = found["who"], bool(found["each"])
        cursor.index += len(found[0].split())
        return True

    def _open(self) -> list[str]:
        """Those that would have no value come first."""
        given = self.inputs.keys() | self.targets.keys()
        return sorted(
            (str(it) for it in self.takes if it not in given), key=self.known.__contains__
        )

    def _take(self, tokens: list[Token], index: int) -> int:
        """How many words from there give an input."""
        token = tokens[index]
        for name in self._open():
            taken = self.takes[name]
            if taken is None and name in self.known:
                continue
            if found := self._value(tokens, index, taken):
                text, length = found
                self.inputs[name] = Formula.made(text, token.through(tokens[index + length - 1]).at)
                return length
        return 0

    def _value(
        self, tokens: list[Token], index: int, taken: Input | None
    ) -> tuple[str, int] | None:
        text, holds = tokens[index].text, taken.holds if taken else "number"
        if holds == "number" and re.fullmatch(r"[-+]?\d{1,9}", text):
            return str(int(text)), 1
        if holds == "yes_no" and text in _TRUTHS:
            return text, 1
        if found := self.vocabulary.values_for(taken).at(tokens, index):
            id_, length = found
            slot = self.vocabulary.names.slots.get(id_)
            if holds == "place":
                return repr(id_), length
            return f"you.{id_}" if slot and slot.per_player else id_, length
        return (str(_SPELLED.index(text)), 1) if holds == "number" and text in _SPELLED else None

    def _stray(self, token: Token, filler: Collection[str]) -> ContentError:
        names = [it for name in self._open() for it in self._names_for(name)]
        hint = did_you_mean(token.text, [*names, *sorted(filler)])
        if self.vocabulary.keywords.at([token], 0):
            hint = "put ';' or ',' before it"
        elif not hint.startswith("did you mean"):
            hint = f"it takes {self._wanted(self._open()[0])}" if self._open() else "delete it"
        message = f"'{self.name}' has no use for '{token.through(token).text}'"
        return ContentError.at(token.at, message, hint, code="wrong-inputs", subject=token.text)

    def _missing(self, name: str) -> ContentError:
        hint = f"give it {self._wanted(name)}"
        taken = self.takes[name]
        if taken and taken.holds in ("players", "cards", "places"):
            hint = "only a step or an event can give it a list"
        message = f"'{self.name}' needs its input '{name}'"
        return ContentError.at(self.head.at, message, hint, code="wrong-inputs")

    def _names_for(self, name: str) -> list[str]:
        return self.vocabulary.values_for(self.takes[name]).spelled

    def _wanted(self, name: str) -> str:
        taken = self.takes[name]
        if taken is None or taken.holds in _WANTED:
            return _WANTED[taken.holds] if taken else "a number, a word or a card"
        examples = ", ".join(sorted(self.vocabulary.names.printed_type(taken).options)[:6])
        return f"a {taken.holds}, such as: {examples}"
