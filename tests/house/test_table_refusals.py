"""Whoever changes the table by a command has seen no file, so a refusal names none."""

import pytest

from memhouse import InvalidInput


@pytest.mark.parametrize(
    ("command", "says"),
    [
        (lambda concepts: concepts.add_alias("DOB", "city"), "'DOB' is already a name for 'birthday'."),
        (lambda concepts: concepts.add_alias("sail", "kite_width"), "There is no concept 'kite_width'."),
        (lambda concepts: concepts.add("city", rule="coexist"), "There is a concept 'city' already."),
        (lambda concepts: concepts.add("kite", examples=["a box kite"]), "'kite': examples must be a list"),
        (lambda concepts: concepts.add("kite", value_type="colour"), "'kite': unknown type 'colour'"),
    ],
)
def test_a_refused_command_is_answered_in_plain_words(house, command, says):
    with pytest.raises(InvalidInput) as raised:
        command(house.concepts)
    assert str(raised.value).startswith(says)
    assert not any(mark in str(raised.value) for mark in ("`", "yaml", "line "))
