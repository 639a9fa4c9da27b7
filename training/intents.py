"""Fits the word model that tells sorts of request and of message apart."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from concepts.language.sentences import sentences
from memory.search.intents import BIAS, WEIGHTS, Intents, grams
from training import dialogues
from training.dialogues import DATA, Brief
from training.encoder import is_for_the_scorer

# A text, and what is known of it. A head that is not named does not learn from it.
Example = tuple[str, Mapping[str, bool]]

_NEITHER = {"past": False, "said": False, "overview": False}
_KINDS = {
    "present": _NEITHER | {"personal": True, "asks": True},
    "past": _NEITHER | {"personal": True, "asks": True, "past": True},
    "said": {"personal": True, "asks": True, "said": True, "overview": False},
    "overview": _NEITHER | {"personal": True, "asks": True, "overview": True},
    "task": _NEITHER | {"personal": True, "asks": False},
    "background": {"requests": False, "overview": False},
    "general": _NEITHER | {"personal": False},
}
_LOOSENESS = 20.0
_LEAST_WEIGHT = 0.3


def _listed() -> Iterator[Example]:
    for path in sorted(DATA.glob("intents/*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                known = _KINDS[line.strip("[]")]
            elif line and not line.startswith("#"):
                yield line, {"requests": True, **known} if known.get("personal") else known


def _from_dialogues(briefs: Sequence[Brief]) -> Iterator[Example]:
    for brief in briefs:
        is_life = brief.name.startswith("life")
        for turn in (turn for each in brief.conversations for turn in each.turns):
            for request in turn.needed_by:
                yield request.text, {"personal": True, "said": turn.speaker == "A", "overview": False}
                if len(sentences(request.text)) == 1:
                    yield request.text, {"requests": True}
            if turn.speaker != "A":
                values = [turn.text[mark.start : mark.end] for mark in turn.marks]
                for each in sentences(turn.text):
                    if "?" in each or (not is_life and any(value in each for value in values)):
                        yield each, {"requests": "?" in each}
                needed = {"needed": bool(turn.needed_by)} if is_life else {}
                yield turn.text, {"lasting": bool(turn.marks), "overview": False, **needed}
        # In a life these include questions about what its person never mentioned.
        yield from ((each, _KINDS["general"]) for each in brief.unrelated if not is_life)


def train() -> None:
    briefs = dialogues.briefs("**/life-*") + dialogues.briefs("**/needs-*")
    own = [each for each in briefs if not each.is_held_back and not is_for_the_scorer(each)]
    examples = [*_listed(), *_from_dialogues(own)]
    examples += [(each.text, {"lasting": bool(each.marks)}) for each in dialogues.starter_messages()]
    found = [grams(text) for text, _ in examples]
    counts = Counter(gram for each in found for gram in each)
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform([{g: len(each) ** -0.5 for g in each if counts[g] > 2} for each in found])
    heads = []
    for head in Intents._fields:
        taught = [number for number, (_, known) in enumerate(examples) if head in known]
        model = LogisticRegression(C=_LOOSENESS, class_weight="balanced", max_iter=1000)
        model.fit(rows[taught], [examples[number][1][head] for number in taught])
        heads.append([*model.intercept_, *model.coef_[0]])
    table = zip([BIAS, *vectorizer.feature_names_], np.array(heads).T.round(1), strict=True)
    kept = {gram: row.tolist() for gram, row in table if gram == BIAS or abs(row).max() > _LEAST_WEIGHT}
    WEIGHTS.parent.mkdir(exist_ok=True)
    WEIGHTS.write_text(json.dumps(kept, separators=(",", ":")), encoding="ascii")
