from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol.types import Position

from nutgraf_ls.positions import LineIndex

from .harness import Buffer

ENCODINGS = ("utf-8", "utf-16", "utf-32")
PIECES = ["a", " ", "é", "“", "😀", "\n", "\r\n", "\r", "\u2028", "\x85", "\x0c"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_every_offset_goes_there_and_back(encoding, text):
    lines, naive = LineIndex(text, encoding), Buffer(SimpleNamespace(encoding=encoding), "", text)
    for offset in range(len(text) + 1):
        if text[offset - 1 : offset + 1] != "\r\n":
            assert lines.position(offset) == naive.position(offset)
            assert lines.offset(lines.position(offset)) == offset


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 7), ("utf-16", 3), ("utf-32", 2)])
def test_columns_count_code_units(encoding, column):
    assert LineIndex("😀\u2028x", encoding).position(2) == Position(0, column)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_positions_past_an_end_stand_for_that_end(encoding):
    lines = LineIndex("a😀\r\nb", encoding)
    assert lines.offset(Position(0, 99)) == 2
    assert lines.offset(Position(1, 99)) == lines.offset(Position(7, 0)) == 5


def test_a_column_inside_a_character_stands_for_its_start():
    assert LineIndex("a😀b", "utf-16").offset(Position(0, 2)) == 1


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_half_a_surrogate_pair_is_survived(encoding):
    lines = LineIndex("\ud83dx", encoding)
    assert lines.offset(lines.position(1)) == 1
