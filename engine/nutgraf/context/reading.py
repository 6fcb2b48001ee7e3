"""One draft's context. Only `unmarkable` is needed on a keystroke; the rest waits to be asked."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from nutgraf.context import kinds
from nutgraf.context.accusations import answers_to, is_answer
from nutgraf.context.cast import Cast
from nutgraf.context.corrections import Retraction, recounted_errors, retractions_in
from nutgraf.context.flashbacks import flashbacks
from nutgraf.context.kinds import Kind
from nutgraf.context.knockdowns import knocked_down
from nutgraf.context.lists import Item, items_in
from nutgraf.context.placeholders import placeholders_in
from nutgraf.context.quotations import Quoting, excerpts, quotings
from nutgraf.context.referents import Referents
from nutgraf.context.scraps import page_furniture
from nutgraf.context.sensitive import never_promote
from nutgraf.context.setups import set_ups
from nutgraf.context.signatures import Signature, signatures_in
from nutgraf.context.turns import Turn, turns_in
from nutgraf.context.updates import Updates, updates_in
from nutgraf.context.verdicts import Claim, claims_in, has_fact_check_labels
from nutgraf.draft.model import Draft, Paragraph, Sentence
from nutgraf.settings import Settings


@dataclass(frozen=True, eq=False)
class Context:
    """Sets and tables here are keyed on a sentence's index."""

    draft: Draft
    settings: Settings
    path: PurePath | None

    @cached_property
    def unmarkable(self) -> frozenset[int]:
        """Sentences that are withheld, unfinished or never to be promoted."""
        is_sensitive = never_promote(self.settings.never_promote)
        return frozenset(
            sentence.index
            for sentence in self.draft.sentences
            if sentence.withheld or placeholders_in(sentence.text) or is_sensitive(sentence.text)
        )

    @cached_property
    def unfit(self) -> frozenset[int]:
        """Sentences that would mislead as a bullet, however they were worded."""
        judged = {index for index, claim in self.claims.items() if claim.verdict}
        unfit = {*self.unmarkable, *(self._knocked_down | self.claims.keys()) - judged}
        unfit |= flashbacks(self.draft, self.quotings) | recounted_errors(self.draft)
        unfit |= page_furniture(self.draft) | excerpts(self.draft, self.quotings)
        unfit |= set_ups(self.draft, self.quotings, is_column=self.kind is Kind.OPINION)
        unfit.update(index for each in self._signatures for index in each.sentences)
        unfit.update(index for index, turn in self.turns.items() if turn.speaker is None)
        unfit.update(
            sentence.index
            for sentence in self.draft.sentences
            if self.overtaken_by(sentence, sentence.text) or self.retraction_of(sentence.text)
        )
        return frozenset(unfit)

    @cached_property
    def kind(self) -> Kind:
        draft, path, opinion = self.draft, self.path, self.settings.opinion
        if opinion == "always" or (opinion == "auto" and kinds.is_labelled_opinion(draft, path)):
            return Kind.OPINION
        if self._is_fact_check:
            return Kind.FACT_CHECK
        if opinion == "auto" and kinds.is_by_a_guest(draft, self._signatures):
            return Kind.OPINION
        if self.updates:
            return Kind.LIVE
        if self.turns:
            return Kind.INTERVIEW
        if self.items:
            return Kind.LIST
        if kinds.is_labelled_feature(draft, path) or kinds.is_voiced(draft, self.quotings):
            return Kind.FEATURE
        return Kind.NEWS

    @cached_property
    def columnist(self) -> str | None:
        """Whose claims the draft's are, if it is opinion and says whose."""
        if self.kind is not Kind.OPINION:
            return None
        return kinds.columnist(self.draft, self.path, self._signatures)

    @cached_property
    def opinion_label(self) -> str | None:
        """What goes before a column's claims: its writer, or else the headline's "Opinion"."""
        if self.kind is not Kind.OPINION:
            return None
        return self.columnist or kinds.opinion_heading(self.draft)

    @cached_property
    def quotings(self) -> tuple[Quoting, ...]:
        return tuple(quotings(self.draft))

    @cached_property
    def first_uses(self) -> dict[str, int]:
        """The sentence in which each stem first stands."""
        return {stem: s.index for s in reversed(self.draft.sentences) for stem in s.words.stems}

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.draft)

    @cached_property
    def referents(self) -> Referents:
        return Referents(self.draft.sentences, self.quotings, self.cast)

    @cached_property
    def turns(self) -> dict[int, Turn]:
        return {} if self._is_fact_check else turns_in(self.draft, self.cast, self.quotings)

    @cached_property
    def items(self) -> dict[int, Item]:
        return items_in(self.draft)

    @cached_property
    def claims(self) -> dict[int, Claim]:
        if not self._is_fact_check:
            return {}
        return claims_in(self.draft, self.quotings, self._knocked_down)

    @cached_property
    def updates(self) -> Updates | None:
        return updates_in(self.draft)

    def answers_to(self, text: str, sentence: Sentence) -> list[Sentence]:
        """The body's answers, best first, to the accusation in a bullet drawn from `sentence`."""
        return answers_to(text, sentence, self._answers, self.referents)

    def overtaken_by(self, sentence: Sentence, text: str) -> Sentence | None:
        """The newer entry that revises what `text`, drawn from `sentence`, says."""
        return self.updates.overtaken_by(sentence, text) if self.updates else None

    def retraction_of(self, text: str) -> Paragraph | None:
        """The correction that retracts what `text` says."""
        return next((each.note for each in self._retractions if each.is_repeated_by(text)), None)

    @cached_property
    def _signatures(self) -> list[Signature]:
        return signatures_in(self.draft)

    @cached_property
    def _is_fact_check(self) -> bool:
        draft = self.draft
        return kinds.is_labelled_fact_check(draft, self.path) or has_fact_check_labels(draft)

    @cached_property
    def _knocked_down(self) -> set[int]:
        return knocked_down(self.draft, self.quotings)

    @cached_property
    def _answers(self) -> list[Sentence]:
        sentences = self.draft.sentences
        return [s for s in sentences if is_answer(s.text) and s.index not in self.unmarkable]

    @cached_property
    def _retractions(self) -> list[Retraction]:
        return retractions_in(self.draft)


def read_context(draft: Draft, settings: Settings, path: PurePath | None = None) -> Context:
    return Context(draft, settings, path)
