"""Stored facts are filed again only when `FILING_VERSION` is raised, so no change may go without it."""

import hashlib
from pathlib import Path

import numpy as np

from benchmarks.keys import read_pairs
from concepts import matcher as matching
from concepts import shipped
from concepts.table import load_table

PAIRS = Path(__file__).parents[2] / "benchmarks" / "data" / "keys"
WORD_FILES = ("classes", "lists", "names", "synonyms", "times", "translations")
KEYS = ["Max's weight", "Nick's name", "Ingrid dislikes", "books read", "side effects", "wife's old address"]

# Add a line for each new version. Never change a line that has been released.
DIGESTS = {2: "c1daf01220a1bff7", 3: "c1daf01220a1bff7", 4: "ac66c7ece225e400"}


def filing_digest():
    """Covers what the data says, and what the code makes of a few thousand keys. No comment counts."""
    table = load_table()
    # Equal vectors, since the model's last digits differ between processors. Its name stands in for it.
    matcher = matching.Matcher(table, lambda texts: np.ones((len(texts), 1), dtype=np.float32))
    pairs = [pair for number in range(1, 8) for pair in read_pairs(PAIRS / f"round{number}.jsonl")]
    filed = [
        (key, m.key, str(m.rule), str(m.value_type), m.fades, m.past, m.listed, m.owner)
        for key in sorted({*KEYS, *(key for pair in pairs for key in (pair.a, pair.b))})
        for m in [matcher.resolve(key)]
    ]
    evidence = matcher._loaded()[1]
    borne_out = [
        evidence.supports(terms, matcher.resolve(pair.a).key)
        for pair in pairs
        if (terms := matching.file_key(table, pair.b).terms)
    ]
    concepts = sorted(
        (
            entry.key,
            {name: value for name, value in entry.settings.items() if name != "profile"},
            entry.aliases,
        )
        for entry in shipped.entries()
    )
    words = [shipped.word_file(name) for name in WORD_FILES]
    words.append({name: part for name, part in shipped.role_file().items() if name != "prose"})
    return hashlib.sha256(repr([matching.KEY_MODEL, concepts, words, filed, borne_out]).encode()).hexdigest()[
        :16
    ]


def test_filing_does_not_change_without_a_new_version():
    digest = filing_digest()
    assert DIGESTS.get(shipped.FILING_VERSION) == digest, (
        f"Filing has changed. Raise FILING_VERSION in concepts/shipped.py, and add {digest!r} to DIGESTS."
    )


def test_a_comment_in_an_operators_file_changes_no_fingerprint():
    text = "kite_size: {rule: supersede}"
    assert load_table({"a": text}).fingerprint == load_table({"a": f"# Mine\n{text}"}).fingerprint
