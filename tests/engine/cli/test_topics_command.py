import json

import yaml


def test_text_and_json_agree(nutgraf, story):
    record = json.loads(nutgraf("topics", "--json", story).out)
    out = nutgraf("topics", story).out
    assert out.startswith(f"Desk         {record['desk']['name']}")
    assert f"Description  {record['description']}\n" in out


def test_write_fills_in_only_what_is_missing(nutgraf, story, sample):
    story.write_bytes(f"---\nsection: harbor\n---\n{sample}".encode())
    description = json.loads(nutgraf("topics", "--json", story).out)["description"]
    assert nutgraf("topics", "--write", story).status == 0
    _, matter, body = story.read_text("utf-8").split("---\n", 2)
    fields = yaml.safe_load(matter)
    assert (fields["section"], fields["description"], body) == ("harbor", description, sample)
