import pytest

from nutgraf.language.names import is_common, names_in


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Police questioned Mayor Ana Ferreira on Tuesday", ["Mayor Ana Ferreira"]),
        ("Okafor met Sen. Tom O'Dowd's aides in May", ["Okafor", "Sen. Tom O'Dowd"]),
        ("The U.S.-led talks with AT&T stalled", ["U.S.", "AT&T"]),
        ("She thanked Élodie Østby and Samir al-Wazzani", ["Élodie Østby", "Samir al-Wazzani"]),
        ('He said: "Nobody told Oriel May"', ["Oriel May"]),
        ("NEW: Thirteen hurt, I am told", []),
        ("WHO warns of an outbreak", ["WHO"]),
    ],
)
def test_names(text, names):
    assert [text[name.start : name.end] for name in names_in(text)] == names


def test_ordinary_words_are_common_whatever_their_case():
    assert is_common("Police")
    assert not is_common("Okafor")
    assert not is_common("WHO")
