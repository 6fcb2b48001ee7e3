import pytest

from nutgraf.context.introductions import introduction_of


@pytest.mark.parametrize(
    ("before", "sentence", "name"),
    [
        ("Mayor Ana Reyes closed the pool.", "She will reopen it in May.", "Ana Reyes"),
        ("Ana Reyes met Tom Vail on Monday.", "He refused to sign.", "Tom Vail"),
        ("Tom Vail closed the pool. He blamed the roof.", "His deputy agreed.", "Tom Vail"),
        ('"It leaks," Tom Vail said.', "He said the roof was old.", "Tom Vail"),
        ("Tom Vail met Paul Dray on Monday.", "He refused to sign.", None),
        ("Tom Vail chased the driver.", "He was later arrested.", None),
        ("Ana Reyes closed the pool.", "He refused to sign.", None),
        ('"We know little about him," said Tom Vail.', "He is rarely seen.", None),
        ("The van was found on Monday, Tom Vail said.", "He was arrested nearby.", None),
        ("Tom Vail closed the pool. The roof leaks.", "He refused to sign.", None),
    ],
)
def test_a_pronoun_gets_a_name_only_when_it_is_certain(read, before, sentence, name):
    context = read(before, sentence)
    person = context.referents.meant_by(context.draft.sentences[-1], 0)
    assert (person and person.name) == name


@pytest.mark.parametrize(
    ("paragraphs", "name"),
    [
        (['"We tried. The pool is finished. It is sad," Ana Reyes said.'], "Ana Reyes"),
        (['"We tried," said Mayor Ana Reyes. "The pool is finished."'], "Ana Reyes"),
        (["Ana Reyes said: “We tried.", "“The pool is finished.", "“It is sad.”"], "Ana Reyes"),
        (["Ana Reyes said: 'We tried. The pool is finished. It is sad.'"], "Ana Reyes"),
        (["Ana Reyes wrote in a letter:", "> The pool is finished."], "Ana Reyes"),
        (["Ana Reyes came.", '"We tried," she said. "The pool is finished."'], "Ana Reyes"),
        (['"No," Tom Vail said. "The pool is finished. Go," Ana Reyes replied.'], "Ana Reyes"),
        (['"We tried," a lawyer for Ana Reyes said. "The pool is finished."'], None),
        (['"We tried," Ana Reyes said.', '"The pool is finished."'], None),
    ],
)
def test_a_quoted_sentence_finds_its_speaker(read, find, paragraphs, name):
    context = read(*paragraphs)
    sentence = find(context, "The pool is finished")
    assert context.quotings[sentence.index].whole
    person = context.referents.speaker_of(sentence)
    assert (person and person.name) == name


def test_a_closing_mark_with_no_opening_one_is_stray(read):
    assert read("The council‘s decision is simply wrong,’ she said.").quotings[0].stray


def test_apostrophes_and_inches_open_no_quotation(read):
    context = read("The miners' union grew in the '90s. It laid a 12\" pipe. The pit then shut.")
    assert not any(quoting.quoted or quoting.stray for quoting in context.quotings)


@pytest.mark.parametrize(
    ("sentence", "title", "description"),
    [
        ("Former Mayor Ana Reyes spoke on Monday.", "former Mayor", ""),
        ("The crowd booed Secretary of State Ana Reyes.", "Secretary of State", ""),
        ("The plan is dead, campaign manager Ana Reyes said.", "campaign manager", ""),
        ("Ana Reyes, 54, an engineer at the port, found it.", "", "an engineer at the port"),
        ("The port's chief engineer, Ana Reyes, found it.", "", "the port's chief engineer"),
        ("Ana Reyes is a former judge who lives in Tresk.", "", "a former judge"),
        ("Ana Reyes, R-Vt., voted against the bill.", "", "R-Vt."),
        ("Ana Reyes, who runs the port, found the leak.", "", "who runs the port"),
        (
            "Ana Reyes, the new chief of the Harbor Board that oversees the port, quit.",
            "",
            "the new chief of the Harbor Board",
        ),
        ("Ana Reyes, the chief of the board that oversees the port, quit.", "", ""),
        (
            "Ana Reyes, Tresk's energy and mining minister, quit.",
            "",
            "Tresk's energy and mining minister",
        ),
        ("They chose tireless investigator Rep. Ana Reyes.", "Rep.", ""),
        ("Ana Reyes isn't a judge.", "", ""),
        ("Republican Sens. Ana Reyes and Tom Vail voted no.", "", ""),
        ("He thanked his lawyer Ana Reyes on Monday.", "", ""),
        ("They were hired to guard Ana Reyes.", "", ""),
        ("They met Ana Reyes, coach Tom Vail and the team.", "", ""),
    ],
)
def test_introductions_are_the_drafts_own(read, sentence, title, description):
    context = read(sentence)
    [mention] = context.cast.mentions("Reyes spoke")
    introduction = introduction_of(mention.person)
    assert (introduction.title, introduction.description) == (title, description)


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Ana López Reyes", "López Reyes"),
        ("Ana von der Tann", "von der Tann"),
        ("Xu Lanting", "Xu"),
    ],
)
def test_the_short_name_is_the_one_that_the_draft_uses(read, name, short):
    context = read(f"Mayor {name} closed the pool.", f"On Monday {short} said no more.")
    assert context.cast.mentions(f"Mayor {name} spoke")[0].person.surname == short


def test_places_and_institutions_are_not_people(read):
    context = read("The Ana Reyes Foundation moved to New Mexico.", "Tom Houston paid for it.")
    assert not context.cast.mentions("Reyes flew from Mexico to a hotel in Houston")


def test_a_shared_surname_names_nobody_for_certain(read):
    context = read("Ana Reyes and Tom Reyes own the pool.")
    assert context.cast.mentions("Reyes spoke")[0].person is None
    assert context.cast.mentions("Mr. Reyes spoke")[0].person.name == "Tom Reyes"


@pytest.mark.parametrize(
    "story",
    [
        "Mayor Reyes closed the pool. Her son, Tom Reyes, objected.",
        "Reyes closed the pool. Tom Reyes objected.",
        "Tom Reyes Jr. closed the pool. Tom Reyes objected.",
    ],
)
def test_a_relative_does_not_lend_a_surname_a_first_name(read, story):
    assert read(story).cast.mentions("Reyes spoke")[0].person is None


def test_a_pronoun_is_not_given_to_someone_who_acted_on_its_owner(read):
    context = read(
        "Nora Quill pleaded not guilty. Judge Ana Reyes ordered her held without bail.",
        "Her car was found on Friday.",
    )
    assert context.referents.meant_by(context.draft.sentences[-1], 0) is None


@pytest.mark.parametrize(
    ("story", "titled"),
    [
        ("Ana Reyes voted no. Later Sen. Reyes left.", "Sen. Ana Reyes"),
        ("Mayor Reyes voted no. Later Mayor Ana Reyes left.", "Mayor Ana Reyes"),
        ("It leaks, said Ana Reyes of the Harbor Institute.", "Ana Reyes of the Harbor Institute"),
        ("Ana Reyes voted no. In 2009, Sen. Ana Reyes voted yes.", "Ana Reyes"),
    ],
)
def test_a_role_may_come_later_or_be_an_affiliation(read, story, titled):
    [mention] = read(story).cast.mentions("Reyes spoke")
    assert introduction_of(mention.person).titled == titled


def test_a_pronoun_tells_namesakes_apart(read):
    context = read("Ana Reyes and Tom Reyes own the pool.")
    assert context.cast.mentions("Reyes says she will sell")[0].person.name == "Ana Reyes"


def test_a_party_or_a_state_that_speaks_is_no_person(read):
    context = read("Democrats said no.", "Ana Reyes of Vermont said yes. Tresk said no in Tresk.")
    assert not context.cast.mentions("Democrats lost Vermont and Tresk")
