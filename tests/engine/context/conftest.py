from pathlib import PurePath

import pytest

from nutgraf.context.reading import read_context
from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft
from nutgraf.settings import Settings


@pytest.fixture
def read():
    """The context of a Markdown draft made of the given paragraphs."""

    def read(*paragraphs, path=None, **settings):
        settings = Settings(**settings)
        draft = read_draft("\n\n".join(paragraphs), format=Format.MARKDOWN, settings=settings)
        return read_context(draft, settings, path and PurePath(path))

    return read


@pytest.fixture
def find():
    """The one sentence of a context's draft that has some words."""

    def find(context, words):
        [sentence] = [each for each in context.draft.sentences if words in each.text]
        return sentence

    return find
