from dataclasses import dataclass

import pytest

from nutgraf.analysis import Analysis
from nutgraf.draft.model import Format
from nutgraf.settings import Settings
from nutgraf.spans import Edit, apply_edits


@dataclass
class Checked:
    analysis: Analysis

    @property
    def failures(self):
        """Each failing finding's code, the words it points at, and its quick fix."""
        failing = (finding for finding in self.analysis.findings if finding.fails)
        return [(each.code, self.words(each.span), each.replacement) for each in failing]

    @property
    def codes(self):
        return [code for code, _, _ in self.failures]

    def advice(self, code):
        return [each for each in self.analysis.findings if each.code == code and not each.fails]

    def words(self, span):
        return self.analysis.draft.text[span.start : span.end]

    def fixed(self):
        """The first bullet, after every quick fix."""
        fixable = (finding for finding in self.analysis.findings if finding.replacement)
        edits = [Edit(each.span.start, each.span.end, each.replacement) for each in fixable]
        text = apply_edits(self.analysis.draft.text, edits)
        return Analysis(text, format=Format.MARKDOWN).draft.block.bullets[0].text


@pytest.fixture
def check():
    """Check one bullet, or a list of them, against a Markdown body."""

    def run(bullets, body, *, top="", **settings):
        items = "".join(f"- {b}\n" for b in ([bullets] if isinstance(bullets, str) else bullets))
        block = f"<!-- highlights -->\n{items}<!-- /highlights -->\n\n" if items else ""
        settings = Settings(model="lead", **settings)
        return Checked(Analysis(f"{top}{block}{body}\n", format=Format.MARKDOWN, settings=settings))

    return run
