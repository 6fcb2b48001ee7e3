"""Which commas, dashes and other separators a version keeps."""

from functools import cached_property

from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.surface import Surface
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS, Tree
from nutgraf.syntax.parser import FINITE

_TAKE_A_COMMA = ("appos", "relcl", "acl", "parataxis", "conj", "dep", "amod")
_DETAIL_OPENERS = ("in", "on", "at", "for", "from", "to", "by")
_ASIDE_OPENERS = ("including", "according", "such", "of", "with", "like")


class Punctuation:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def printed(self, kept: int) -> int:
        """The tokens kept, less the final stop and the separators left with no job."""
        surface = self._surface
        words = kept & surface.words
        if not words:
            return 0
        printed = kept & ~surface.separators
        printed &= ~(surface.keyed(".") & ~run(0, last_of(surface.words)))
        tree = surface if isinstance(surface, Tree) else None
        owning = kept & ~_promoted(tree, kept) if tree else kept
        last_gap = 0
        for index in indices_of(kept & surface.separators & run(0, last_of(words))):
            gap = words & run(0, index)
            if gap == last_gap or self._yields(index, kept, owning):
                continue
            is_needed = _is_needed_at_a_seam(tree, index, printed) if tree else None
            if self._owners[index] & owning if is_needed is None else is_needed:
                printed |= 1 << index
                last_gap = gap
        return printed

    def _yields(self, separator: int, kept: int, owning: int) -> bool:
        """A comma gives way to a dash or a colon at the other end of a cut."""
        surface = self._surface
        right = first_of(kept & surface.words & ~run(0, separator))
        stronger = kept & surface.separators & ~surface.keyed(",") & run(separator + 1, right)
        is_outdone = any(self._owners[mark] & owning for mark in indices_of(stronger))
        return surface.keys[separator] == "," and is_outdone

    @cached_property
    def _owners(self) -> dict[int, int]:
        """For each separator, the words that need it: it goes when they have all gone."""
        surface = self._surface
        separators = indices_of(surface.separators)
        if not isinstance(surface, Tree):
            return dict.fromkeys(separators, surface.everything)
        owners = {index: _owners_of(surface, index) for index in separators}
        for pair in surface.brackets:  # a comma after a bracket outlives the bracket
            if (after := last_of(pair.mask) + 1) in owners and not owners[after] & ~pair.mask:
                owners[after] |= (1 << first_of(pair.mask)) >> 1
        return owners


def _promoted(tree: Tree, kept: int) -> int:
    """Names that have taken the place of the noun beside them, and are no longer asides."""
    names = indices_of(tree.labelled("appos") & kept)
    return mask_of(name for name in names if not kept >> tree.heads[name] & 1)


def _is_needed_at_a_seam(tree: Tree, separator: int, printed: int) -> bool | None:
    """Going by the separators before it, whatever phrase the parser gave it to. None if unclear."""
    words = printed & tree.words
    left, right = last_of(words & run(0, separator)), first_of(words & ~run(0, separator))
    if not tree.words & run(left + 1, right - 1):
        return None
    if _opens_a_statement(tree, left, right) or _ends_adjectives(tree, left, right):
        return False
    marks = printed & tree.separators
    closing = tree.mark_before(right)
    is_alone = not marks or tree.mark_after(left) == closing == "--"
    if is_alone and tree.mark_after(left) and closing in (",", "--") and _carries_on(tree, right):
        return False
    verb = tree.heads[right] if tree.labels[right] in AUXILIARIES else right
    lead_up = tree.offspring[verb] & tree.labelled(*SUBJECTS, *AUXILIARIES) & run(0, separator)
    if lead_up and tree.is_verb(verb):
        # Between a subject and its verb, a separator can only close an aside.
        marks &= ~run(0, last_of(lead_up & words or lead_up))
        is_open = marks.bit_count() == 1 and _opens_an_aside(tree, last_of(marks) + 1)
        return True if is_open else None if marks else False
    is_detail = tree.labels[right] == "prep" and tree.keys[right] in _DETAIL_OPENERS
    return False if is_detail and not marks and left > tree.root and tree.mark_after(left) else None


def _opens_a_statement(tree: Tree, left: int, right: int) -> bool:
    """As in "Lee says [in the end,] the toll will go"."""
    is_next = any(tree.labels[phrase] == "ccomp" for phrase in tree.phrases_from(right))
    is_next |= tree.tags[right] in ("DT", "PRP", "PRP$") and not tree.verbs & run(0, left - 1)
    return (
        is_next
        and tree.is_in(left, "speech-verbs")
        and not tree.mark_after(left)
        and (not tree.quoted >> right & 1 and tree.is_verb(left))
    )


def _ends_adjectives(tree: Tree, left: int, right: int) -> bool:
    """As in "a small[, rocky] island"."""
    is_before_its_noun = tree.labels[left] == "amod" and tree.heads[left] >= right
    return is_before_its_noun and not tree.mark_before(right)


def _carries_on(tree: Tree, word: int) -> bool:
    """Whether a word would follow on with no pause, were there no aside before it."""
    verb = word + 1 if tree.tags[word] == "RB" and word + 1 < tree.size else word
    is_predicate = tree.tags[verb] in FINITE and not tree.is_in(verb, "speech-verbs")
    is_joiner = tree.keys[word] == "and" and tree.is_noun(tree.heads[word])
    return is_predicate or is_joiner or tree.keys[word] in ("to", "that", "of", "near", "for")


def _opens_an_aside(tree: Tree, word: int) -> bool:
    """Unlike the second item of a list."""
    is_apposed = any(tree.labels[phrase] == "appos" for phrase in tree.phrases_from(word))
    return is_apposed or tree.tags[word] in ("IN", "WP", "WDT", "VBN")


def _owners_of(tree: Tree, separator: int) -> int:
    before, after = tree.words & run(0, separator), tree.words & run(separator, tree.size)
    if not before or not after:
        return 0
    left, right = last_of(before), first_of(after)
    ending = [i for i in (left, *tree.ancestors(left)) if tree.last(i) == left]
    starting = tree.phrases_from(right)
    mark = tree.mark_before(right)
    owners = 0
    for phrase in ending:
        is_aside = tree.heads[phrase] < phrase and tree.labels[phrase] != "conj"
        if is_aside and tree.mark_before(tree.first(phrase)) == mark:
            owners |= 1 << phrase
    closes_aside = bool(owners)
    if closes_aside and _follows_its_speaker(tree, right):
        return 1 << last_of(owners)  # the speaker may be misread as one more aside
    is_predicate = tree.tags[right] in FINITE and not tree.is_in(right, "speech-verbs")
    if _follows_its_subject(tree, right) or (is_predicate and closes_aside):
        return owners or 1 << left
    if ending and tree.labels[ending[-1]] == "parataxis" and tree.heads[ending[-1]] > separator:
        # With nothing left before it, ", police say," becomes "Police say".
        return tree.words & run(0, tree.first(ending[-1]) - 1) or 1 << ending[-1]
    if ending and tree.heads[ending[-1]] > separator and _is_introduction(tree, ending[-1]):
        owners |= 1 << ending[-1]
        if tree.labels[ending[-1]] == "ccomp":  # whatever is left of it, ", police say" follows
            owners |= 1 << tree.heads[ending[-1]]
    if starting and tree.child(tree.root, *SUBJECTS) == starting[-1] < tree.root:
        owners |= before  # it ends whatever opens the sentence
    if starting and _needs_opening(tree, starting[-1], after_aside=closes_aside):
        owners |= 1 << starting[-1]
    return owners or tree.below[starting[-1] if starting else right]


def _follows_its_speaker(tree: Tree, verb: int) -> bool:
    """Unlike the verb of "..., said Lind"."""
    after = tree.word_after(verb)
    is_inverted = after is not None and tree.tags[after] != "IN" and not tree.is_in(after, "days")
    is_speech = tree.tags[verb] in FINITE and tree.is_in(verb, "speech-verbs")
    return (
        is_speech
        and not tree.has(verb, *SUBJECTS)
        and (tree.keys[verb] == "told" or not is_inverted)
    )


def _is_introduction(tree: Tree, phrase: int) -> bool:
    """A comma after a subject, "that" or "when" belongs to the aside that follows it."""
    return tree.labels[phrase] not in (*SUBJECTS, "mark") and tree.tags[phrase] != "WRB"


def _follows_its_subject(tree: Tree, word: int) -> bool:
    """Only the end of an aside can put a comma between a subject and its verb."""
    verb = tree.heads[word] if tree.labels[word] in AUXILIARIES else word
    return tree.tags[word] in FINITE and any(s < word for s in tree.dependants(verb, *SUBJECTS))


def _needs_opening(tree: Tree, phrase: int, *, after_aside: bool) -> bool:
    """Whether a phrase would have a separator before it even with nothing else about."""
    head, label = tree.heads[phrase], tree.labels[phrase]
    if head > phrase:
        return label not in SUBJECTS and tree.is_set_off(phrase)
    if not after_aside or label in _TAKE_A_COMMA:
        return True
    if label == "cc":
        return any(tree.has(conjunct, *SUBJECTS) for conjunct in tree.dependants(head, "conj"))
    is_of_verb = tree.keys[phrase] == "of" and tree.is_verb(head)
    is_time = tree.is_in(phrase, "days") or tree.is_in(phrase, "periods")
    is_participle = label == "advcl" and tree.first(phrase) == phrase
    return (
        is_participle
        or (tree.keys[phrase] in _ASIDE_OPENERS and not is_of_verb)
        or (tree.is_noun(phrase) and not is_time)
    )
