"""Turn the tokens that a version keeps into finished text."""

from dataclasses import dataclass
from functools import cached_property

from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.surface import Surface
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS, Tree
from nutgraf.syntax.parser import FINITE

_CLOSING_MARKS = {'"': '"', "“": "”", "'": "'", "‘": "’", "«": "»", "„": "“"}
_OPENING_MARKS = {"”": "“", "»": "«"}
_MISMATCHED = ('“"', '"”', "””", "““")
_TAKE_A_COMMA = ("appos", "relcl", "acl", "parataxis", "conj", "dep", "amod")
_ASIDE_OPENERS = ("including", "according", "such", "of", "with", "like")


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Another form for one token, used in the versions that have none of the `obstacles`."""

    index: int
    form: str
    obstacles: int


class Wording:
    """Renders versions of one sentence."""

    def __init__(self, surface: Surface, rewrite: Rewrite | None = None) -> None:
        self._surface = surface
        self._rewrite = rewrite

    def punctuate(self, kept: int) -> tuple[int, ...]:
        """The tokens to print: those kept, less the final stop and separators left with no job."""
        surface = self._surface
        words = kept & surface.words
        if not words:
            return ()
        printed = kept & ~surface.separators
        end = last_of(words)
        last_gap = 0
        for index, owners in self._owners.items():
            gap = words & run(0, index)
            if gap != last_gap and index < end and kept >> index & 1 and owners & kept:
                printed |= 1 << index
                last_gap = gap
        stop = last_of(surface.words) + 1
        for index in range(stop, surface.size):
            if surface.keys[index] == ".":
                printed &= ~(1 << index)
        return tuple(indices_of(printed))

    def text(self, kept: tuple[int, ...], mask: int) -> str:
        surface, rewrite = self._surface, self._rewrite
        parts: list[str] = []
        capitalised = False
        previous = -1
        for index in kept:
            token = self._matching_marks.get(index) or surface.tokens[index]
            if rewrite and rewrite.index == index and not rewrite.obstacles & mask:
                token = rewrite.form
            if not capitalised and surface.words >> index & 1:
                capitalised = True
                if token.partition("-")[0].islower():  # not eBay
                    token = token[0].upper() + token[1:]
            if parts and self._is_spaced(previous, index):
                parts.append(" ")
            parts.append(token)
            previous = index
        return self._balanced("".join(parts), mask)

    def _is_spaced(self, left: int, right: int) -> bool:
        surface = self._surface
        if right == left + 1:
            return surface.spaced[right]
        leans_left = not surface.spaced[right] and not surface.counted >> right & 1
        opens = any(pair.opening == left for pair in (*surface.quotations, *surface.brackets))
        follows_dash = surface.keys[left] == "--" and not surface.spaced[left + 1]
        return not (leans_left or opens or follows_dash)

    def _balanced(self, text: str, mask: int) -> str:
        """Supply the mark that a quotation has in another sentence."""
        tokens = self._surface.tokens
        for pair in reversed(self._surface.quotations):
            if pair.closing is None and pair.opening is not None and mask >> pair.opening & 1:
                text += _CLOSING_MARKS.get(tokens[pair.opening], "")
            elif pair.opening is None and pair.closing is not None and mask >> pair.closing & 1:
                text = _OPENING_MARKS.get(tokens[pair.closing], '"') + text
        return text

    @cached_property
    def _matching_marks(self) -> dict[int, str]:
        """Mend a quotation that opens with one style of double mark and closes with another."""
        tokens = self._surface.tokens
        mended: dict[int, str] = {}
        for pair in self._surface.quotations:
            if pair.opening is not None and pair.closing is not None:
                marks = tokens[pair.opening] + tokens[pair.closing]
                if marks in _MISMATCHED:
                    mended |= {pair.opening: "“", pair.closing: "”"}
        return mended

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
