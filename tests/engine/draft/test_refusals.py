"""Drafts, and parts of drafts, that nutgraf leaves alone."""

import pytest

from nutgraf.draft.model import Format
from nutgraf.draft.reader import SIZE_LIMIT, read_draft
from nutgraf.errors import DraftError

SPANISH = (
    "El puente del puerto cerró el lunes después de que los inspectores encontraran una grieta "
    "en una de las vigas, según dijo la alcaldesa."
)


@pytest.mark.parametrize(
    "text",
    [
        SPANISH,
        "La policía detuvo a dos hombres.",
        "Le pont a été fermé lundi.",
        "Мост закрыли в понедельник.",
        "Silta suljettiin maanantaina halkeaman löytymisen jälkeen.",
        "Le pont du port a été fermé lundi après que les inspecteurs ont trouvé une fissure dans "
        "une poutre, a déclaré la maire.",
        "Die Brücke wurde am Montag gesperrt, nachdem Prüfer einen Riss in einem der Träger "
        "gefunden hatten. Sie ist nicht sicher und wird für ein Jahr nicht geöffnet.",
        "De brug is maandag gesloten nadat er een scheur in een van de balken was gevonden. Het "
        "is niet bekend hoe lang dat gaat duren.",
        "Мост закрыли в понедельник, после того как инспекторы нашли трещину в балке.",
        "检查人员在大梁上发现裂缝后，港口大桥于周一关闭。市长说，工人将连夜施工，目前还不知道何时重新开放。",
    ],
)
def test_another_language_is_refused(text):
    with pytest.raises(DraftError, match="not in English"):
        read_draft(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Bridge clo",
        "Hola, amigos.",
        "Café owner hired his fiancée, a naïve émigré",
        "Tardigrades outlive axolotls, zebrafish",
        "Winners: Ana de la Soto, Jan van der Berg, Luis de los Ríos, Eva von der Heide, Rui da "
        "Costa, José del Río, Omar al Said, Anne de la Tour, Piet van de Ven, Émile du Pont.",
        f"“{SPANISH}” That was what she told drivers, and they were not pleased about it. Most "
        "of them have been waiting since dawn, while others gave up.",
        "Ivan Orlov (Иван Орлов) and Li Wei (李伟) won.",
        "word " * 500,
    ],
)
def test_short_half_written_or_name_heavy_english_is_read(text):
    assert bool(read_draft(text).paragraphs) == bool(text)


def test_the_size_limit():
    assert read_draft("a" * SIZE_LIMIT).sentences
    with pytest.raises(DraftError, match="too long: 1,000,001 characters"):
        read_draft("a" * (SIZE_LIMIT + 1))


def test_a_page_may_pass_the_limit_in_scripts_but_not_in_words():
    filler = "a" * SIZE_LIMIT
    assert read_draft(f"<script>{filler}</script><p>It is shut.", format=Format.HTML).sentences
    with pytest.raises(DraftError, match="too long"):
        read_draft(f"<p>{filler}a", format=Format.HTML)


@pytest.mark.parametrize(
    ("top", "format", "opted_out"),
    [
        ("---\nnutgraf: false\n---", Format.MARKDOWN, True),
        ("+++\nnutgraf = false\n+++", Format.MARKDOWN, True),
        ("<!-- nutgraf: ignore -->", Format.HTML, True),
        ("{/* nutgraf: ignore */}", Format.MDX, True),
        ("[nutgraf: ignore]", Format.PLAIN, True),
        ("---\nnutgraf: true\n---", Format.MARKDOWN, False),
        ("`<!-- nutgraf: ignore -->`", Format.MARKDOWN, False),
        ("```\n{/* nutgraf: ignore */}\n```", Format.MDX, False),
    ],
)
def test_opting_out(top, format, opted_out):
    assert read_draft(f"{top}\n\nIt is shut.", format=format).opted_out is opted_out


def test_opting_out_silences_the_language_refusal():
    assert read_draft(f"[nutgraf: ignore]\n\n{SPANISH}").opted_out


@pytest.mark.parametrize(
    ("format", "comment"),
    [
        (Format.MARKDOWN, "<!-- {} -->"),
        (Format.HTML, "<!--{}-->"),
        (Format.MDX, "{{/* {} */}}"),
        (Format.PLAIN, "[{}]"),
    ],
)
def test_off_and_on_comments(format, comment):
    off, on = comment.format("nutgraf: off"), comment.format("nutgraf: on")
    text = f"It is one. {off} It is two. {on} It is three.\n\n{off}\nIt is four.\n\nIt is five."
    held = [each.withheld for each in read_draft(text, format=format).sentences]
    assert held == [False, True, False, True, True]
