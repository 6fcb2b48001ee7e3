"""One draft's context. Only `unmarkable` is needed on a keystroke; the rest waits to be asked."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from nutgraf.context.accusations import is_answer
from nutgraf.context.kinds import Kind, kind_of
from nutgraf.context.placeholders import placeholders_in
from nutgraf.context.sensitive import never_promote
from nutgraf.draft.model import Draft, Paragraph, Sentence
from nutgraf.settings import Settings


@dataclass(frozen=True, eq=False)
class Context:
    draft: Draft
    settings: Settings
    path: PurePath | None

    @cached_property
    def unmarkable(self) -> frozenset[int]:
        """Sentences that are withheld, unfinished or never to be promoted."""
        terms = never_promote(self.settings.never_promote)
        return frozenset(
            sentence.index
            for sentence in self.draft.sentences
            if sentence.withheld or placeholders_in(sentence.text) or terms.matches(sentence.text)
        )

    @cached_property
    def unfit(self) -> frozenset[int]:
        """Sentences that nutgraf never makes a bullet of."""
        return self.unmarkable

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.draft, self.settings, self.path)

    def answer_to(self, text: str, sentence: Sentence) -> Sentence | None:
        """The body's answer to the accusation in `text`, a bullet drawn from `sentence`."""
        if "accus" not in text or is_answer(text):
            return None
        return next((s for s in self.draft.sentences if is_answer(s.text)), None)

    def overtaken_by(self, sentence: Sentence, text: str) -> Sentence | None:
        """A newer entry that gives another figure for what `text`, drawn from `sentence`, says."""
        return None

    def retraction_of(self, text: str) -> Paragraph | None:
        """The correction that retracts what `text` says."""
        return None


def read_context(draft: Draft, settings: Settings, path: PurePath | None = None) -> Context:
    return Context(draft, settings, path)
