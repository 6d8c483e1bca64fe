"""A place in a `does`, and the ways to move on from it."""

from rulepress.diagnostics import ContentError, did_you_mean
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.effects.tokens import Lexicon, T, Token, tokens_of


class Cursor:
    def __init__(self, source: Scalar) -> None:
        self.tokens, self.index = tokens_of(source), 0

    @property
    def next(self) -> Token:
        return self.tokens[self.index]

    @property
    def words_ahead(self) -> list[Token]:
        """As far as the next mark."""
        rest = self.tokens[self.index :]
        return rest[: next(at for at, token in enumerate(rest) if not token.is_word)]

    def peek(self, distance: int) -> str:
        return self.tokens[min(self.index + distance, len(self.tokens) - 1)].text

    def past(self, *marks: str) -> str:
        """The next word, past one of these marks."""
        return self.peek(self.next.text in marks)

    def sees(self, lexicon: Lexicon[T], distance: int = 0) -> bool:
        return lexicon.at(self.tokens, self.index + distance) is not None

    def skip(self, *texts: str) -> bool:
        found = self.next.text in texts
        self.index += found and bool(self.next.text)
        return found

    def expect(self, *texts: str) -> None:
        if not self.skip(*texts):
            found = f"'{self.next.text}'" if self.next.text else "the end"
            hint = "a bracket has no partner" if ")" in (*texts, self.next.text) else ""
            raise self.fault(f"expected '{texts[0] or ';'}' here, not {found}", hint)

    def named(self, lexicon: Lexicon[T], *, whole: bool = False) -> T | None:
        """With `whole`, only if no word follows it."""
        found = lexicon.at(self.tokens, self.index)
        if not found or (whole and self.tokens[self.index + found[1]].is_word):
            return None
        self.index += found[1]
        return found[0]

    def since(self, first: Token) -> Token:
        return first.through(self.tokens[self.index - 1])

    def fault(self, message: str, hint: str = "") -> ContentError:
        return ContentError.at(self.next.at, message, hint, code="bad-effect")

    def unknown(self, noun: str, known: list[str], otherwise: str = "") -> ContentError:
        if not (words := self.words_ahead):
            return self.fault(f"the {noun} is missing here")
        typed = words[0].through(words[0] if noun == "keyword" else words[-1])
        message, hint = f"no {noun} called '{typed.text}'", did_you_mean(typed.text, known)
        return ContentError.at(
            typed.at, message, hint or otherwise, code="unknown-name", subject=typed.text
        )
