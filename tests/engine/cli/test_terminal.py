from nutgraf.cli.terminal import say, warn


def test_text_cannot_command_the_terminal(capsys):
    say("café \x1b[2J\x9b\u202e\nnext")
    warn("\x1b]0;title\x07")
    out, err = capsys.readouterr()
    assert out == "café \\x1b[2J\\x9b\\u202e\\nnext\n"
    assert err == "nutgraf: \\x1b]0;title\\x07\n"


def test_no_command_prints_a_drafts_control_characters(nutgraf, with_block):
    story = with_block("Repairs will cost $31 million, \x1b[31m city engineers say")
    story.write_bytes(story.read_bytes().replace(b"Repairs will", b"Repairs \x1b[2J will"))
    for command in ("suggest", "check", "topics"):
        _, out, err = nutgraf(command, story)
        assert out
        assert "\x1b" not in out + err
