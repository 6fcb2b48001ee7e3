import subprocess
import sys

import nutgraf


def test_every_public_name_resolves():
    assert [getattr(nutgraf, name).__name__ for name in nutgraf.__all__] == nutgraf.__all__


def test_a_block_can_be_inserted_and_checked(sample):
    analysis = nutgraf.Analysis(sample, format=nutgraf.Format.MARKDOWN)
    text = nutgraf.apply_edits(sample, nutgraf.insert(analysis))
    after = nutgraf.Analysis(text, format=nutgraf.Format.MARKDOWN)
    assert [b.text for b in after.draft.block.bullets] == [
        b.text for b in analysis.suggestion.bullets
    ]
    assert not [finding for finding in after.findings if finding.fails]


def test_the_package_and_its_settings_load_no_heavy_library():
    code = (
        "import sys, nutgraf, nutgraf.cli; nutgraf.Settings();"
        "print({'numpy', 'nltk'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
