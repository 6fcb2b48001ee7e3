import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nutgraf.language.words import words_of
from nutgraf.syntax.network import Network
from nutgraf.syntax.parser import MAX_TOKENS, Parse, best_tree, parse

SENTENCE = "The mayor, Ana Ferreira, opened a new bridge on Monday."


def test_a_plain_sentence_is_parsed():
    (parsed,) = parse([SENTENCE])
    tokens = words_of(SENTENCE).tokens
    arcs = {
        (tokens[h], label, token)
        for token, h, label in zip(tokens, parsed.heads, parsed.labels, strict=True)
    }
    assert arcs >= {
        ("opened", "ROOT", "opened"),
        ("opened", "nsubj", "mayor"),
        ("mayor", "appos", "Ferreira"),
        ("opened", "dobj", "bridge"),
        ("on", "pobj", "Monday"),
    }
    assert parsed.tags[tokens.index("opened")] == "VBD"


def test_a_parse_does_not_depend_on_its_batch():
    others = [
        "Rain fell.",
        "Two boats that had left the harbor before dawn came back at noon, empty.",
    ]
    (alone,) = parse([" " + SENTENCE])
    _, together, _ = parse([others[0], "  " + SENTENCE, others[1]])
    assert alone == together
    assert np.allclose(alone.odds, together.odds, atol=1e-4)


def test_more_sentences_than_are_remembered_can_be_parsed_at_once():
    texts = [f"Gate {number} closed." for number in range(300)]
    assert [len(parsed.heads) for parsed in parse(texts + texts[:1])] == [4] * 301


@pytest.mark.parametrize("text", ["", "  ", "word " * (MAX_TOKENS + 1)])
def test_nothing_and_too_much_get_an_empty_parse(text):
    assert parse([text]) == [Parse()]


@given(st.integers(1, 12), st.integers(0, 1000))
def test_any_odds_give_one_tree(size, seed):
    heads = best_tree(np.random.default_rng(seed).random((size, size), dtype=np.float32))
    tops = np.arange(size)
    for _ in range(size):
        tops = heads[tops]
    assert len(set(tops)) == 1
    assert (heads == np.arange(size)).sum() == 1


def test_a_cycle_is_broken_at_its_weakest_arc():
    odds = np.array([[0.9, 0.05, 0.05], [0.4, 0, 0.6], [0.1, 0.9, 0]], dtype=np.float32)
    assert best_tree(odds).tolist() == [0, 0, 1]


def test_numpy_gives_what_torch_gives():
    torch = pytest.importorskip("torch")
    from nutgraf.training.exporting import export
    from nutgraf.training.syntax.model import Student

    torch.manual_seed(0)
    student = Student(words=50, tags=7, labels=9)
    student.words.weight.data *= 0.4
    features, heads = torch.randint(50, (2, 11, 3)), torch.randint(11, (2, 11))
    with torch.no_grad():
        wanted = student(features, heads)

    network = Network(export(student))
    padded = np.vstack((features[0], features[1], features[0, :4]))  # a shorter third must not leak
    states = network.encode(padded, [11, 11, 4])[11:22]
    roles = network.roles(states)
    found = (
        network.tag_scores(states),
        network.arc_scores(roles),
        network.label_scores(roles, heads[1].numpy()),
    )
    for ours, theirs in zip(found, wanted, strict=True):
        assert np.allclose(ours, theirs[1].numpy(), atol=2e-3)
