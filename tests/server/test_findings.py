from lsprotocol import types

from .harness import MARK, in_every_client
from .stories import BODY, BRIDGE, SENTENCES, TOLL, bullets_in, with_block

CHANGED = "changed-figure"
STALE = with_block(TOLL, BRIDGE, body=BODY.replace("killed 12", "killed 15"))


def codes(diagnostics):
    return [each.code for each in diagnostics]


@in_every_client
async def test_a_changed_toll_is_found_and_its_quick_fix_mends_it(draft):
    bullet = TOLL.replace("Flood", "Flood 🌊")
    buffer = draft(with_block(bullet, BRIDGE).replace("\n", "\r\n"))
    buffer.revise("killed 12", "killed 15")
    finding = await buffer.finding(CHANGED)
    assert buffer.within(finding.range) == "12"
    assert (finding.source, finding.severity) == ("nutgraf", types.DiagnosticSeverity.Warning)
    source = finding.related_information[0].location
    assert source.uri == buffer.uri
    assert "15" in buffer.within(source.range)

    before = buffer.text
    await buffer.choose((await buffer.actions("12 people"))["Change to “15”"])
    assert buffer.text == before.replace("killed 12", "killed 15")
    assert CHANGED not in codes(await buffer.published())


async def test_marks_do_not_wait_for_findings(draft):
    buffer = draft(STALE)
    await buffer.finding(CHANGED)
    assert set(codes(buffer.publications[0].diagnostics)) == {MARK}
    assert (await buffer.status(lambda status: status.findings)).hasBlock


async def test_a_finding_does_not_blink_while_the_writer_types_elsewhere(draft):
    buffer = draft(STALE)
    await buffer.finding(CHANGED)
    buffer.revise("# Flood", "\n# Deadly flood")
    (kept,) = [each for each in await buffer.published() if each.code == CHANGED]
    assert buffer.within(kept.range) == "12"


async def test_the_quick_fix_is_preferred_versioned_and_lights_the_bulb(editor, draft):
    buffer = draft(STALE)
    automatic = types.CodeActionTriggerKind.Automatic
    fix = (await buffer.actions("12 people", trigger_kind=automatic))["Change to “15”"]
    assert (fix.kind, fix.is_preferred, codes(fix.diagnostics)) == ("quickfix", True, [CHANGED])
    buffer.change(f"\n{STALE}")
    assert not editor.apply(fix.edit)


async def test_a_waiver_holds_until_the_source_changes(draft):
    buffer = draft(STALE)
    await buffer.choose((await buffer.actions(TOLL))["I checked this highlight"])
    assert bullets_in(buffer.text) == [TOLL, BRIDGE]
    assert await buffer.actions(TOLL, only=["quickfix"]) == {}
    buffer.revise("killed 15", "killed 17")
    assert "17" in (await buffer.finding(CHANGED)).message


async def test_a_code_can_be_switched_off_live(editor, draft):
    buffer = draft(STALE)
    await buffer.finding(CHANGED)
    editor.configure(ignore=[CHANGED])
    assert await buffer.actions(TOLL, only=["quickfix"]) == {}
    assert CHANGED not in codes(buffer.publications[-1].diagnostics)


async def test_findings_stay_when_the_marks_diagnostics_are_off(editor, draft):
    editor.configure(diagnostics=False)
    assert MARK not in codes(await draft(STALE).published(lambda each: CHANGED in codes(each)))


async def test_advice_is_no_warning(draft):
    finding = await draft(with_block(BRIDGE, SENTENCES[2])).finding("repeated")
    assert finding.severity == types.DiagnosticSeverity.Information


async def test_a_source_that_no_bullet_covers_gets_a_short_underline_and_a_quick_fix(draft):
    buffer = draft(with_block(BRIDGE))
    assert buffer.within((await buffer.finding("uncovered")).range) == "A flood killed"
    automatic = types.CodeActionTriggerKind.Automatic
    (add,) = (await buffer.actions("A flood killed", trigger_kind=automatic)).values()
    assert (add.kind, codes(add.diagnostics)) == ("quickfix", ["uncovered"])
    await buffer.choose(add)
    assert "12 people" in bullets_in(buffer.text)[1]
