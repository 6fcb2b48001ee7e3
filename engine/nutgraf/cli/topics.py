"""`nutgraf topics`: a draft's desk, tags, concepts and description."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from nutgraf import actions
from nutgraf.cli import options
from nutgraf.cli.drafts import OpenDraft, add_drafts, for_each_draft
from nutgraf.cli.terminal import Status, say, say_json
from nutgraf.topics.generation import describe, phrases
from nutgraf.topics.model import Topic


def configure(parser: ArgumentParser) -> None:
    add_drafts(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="one JSON line for each draft")
    output.add_argument(
        "--write",
        action="store_true",
        help="add section, tags and description to the front matter, where it lacks them",
    )
    options.add_model(parser)
    options.add_topic_model(parser)


def run(arguments: Namespace) -> Status:
    return for_each_draft(arguments, lambda draft: _topics(draft, arguments))


def _topics(draft: OpenDraft, arguments: Namespace) -> Status:
    analysis = draft.analysis
    if arguments.write:
        draft.save(actions.write_topics(analysis))
        return Status.CLEAN
    topics = analysis.topics
    about = phrases(analysis.draft, topics)
    description = describe(analysis.ranking, analysis.context, analysis.settings)
    if arguments.json:
        record = {
            "file": draft.name,
            "desk": asdict(topics.desk),
            "tags": list(map(asdict, topics.tags)),
            "concepts": list(map(asdict, topics.concepts)),
            "phrases": about,
            "description": description,
        }
        say_json(record)
        return Status.CLEAN
    draft.introduce()
    _show("Desk", [_with_words(topics.desk)])
    _show("Tags", list(map(_with_words, topics.tags)))
    _show("Concepts", list(map(_with_words, topics.concepts)))
    _show("Phrases", list(about))
    _show("Description", [description] if description else [])
    return Status.CLEAN


def _with_words(topic: Topic) -> str:
    return f"{topic.name} ({', '.join(topic.words)})" if topic.words else topic.name


def _show(label: str, lines: list[str]) -> None:
    for index, line in enumerate(lines):
        say(f"{'' if index else label:13}{line}")
