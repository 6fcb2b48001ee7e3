"""`nutgraf suggest`: bullets and their scored sources, for a person."""

from argparse import ArgumentParser, Namespace

from nutgraf import actions
from nutgraf.cli import options
from nutgraf.cli.drafts import OpenDraft, add_drafts, for_each_draft
from nutgraf.cli.terminal import Status, say


def configure(parser: ArgumentParser) -> None:
    add_drafts(parser)
    parser.add_argument("--plain", action="store_true", help="only the bullets, one a line")
    parser.add_argument(
        "--write",
        action="store_true",
        help="put the block into the file, keeping any bullets that it has",
    )
    parser.add_argument(
        "--replace", action="store_true", help="as --write, but discard the bullets that it has"
    )
    options.add_count(parser)
    options.add_words(parser)
    options.add_model(parser)


def run(arguments: Namespace) -> Status:
    arguments.write |= arguments.replace
    return for_each_draft(arguments, lambda draft: _suggest(draft, arguments))


def _suggest(draft: OpenDraft, arguments: Namespace) -> Status:
    suggestion = draft.analysis.suggestion
    if suggestion.notice:
        draft.tell(suggestion.notice)
    if arguments.write:
        action = actions.replace if arguments.replace else actions.insert
        draft.save(action(draft.analysis))
    elif arguments.plain:
        for bullet in suggestion.bullets:
            say(bullet.text)
    else:
        _show(draft)
    return Status.CLEAN


def _show(draft: OpenDraft) -> None:
    analysis = draft.analysis
    draft.introduce()
    if analysis.suggestion.bullets:
        say(analysis.settings.heading or "Highlights")
        for bullet in analysis.suggestion.bullets:
            say(f"- {bullet.text}")
        say()
    if analysis.sources:
        say("Rank  Score  Line  Source")
        for source in analysis.sources:
            line, _ = draft.place(source.sentence.start)
            say(f"{source.rank:4}  {source.score:5.0%}  {line:4}  {source.sentence.text}")
