"""Keys that are questions or clauses: `what color is my car` is `car color`.

A clause that fits no pattern gets a standard form, such as `where i live`, for the table's aliases to claim.
"""

from collections.abc import Sequence

from concepts.english import english
from concepts.phrases import PERIODS, PREPOSITIONS, attach, standard_order

# The aspect that each question word asks for.
_ASKS_FOR = {
    "what": "",
    "who": "",
    "how": "",
    "why": "",
    "whether": "",
    "when": "date",
    "where": "location",
    "what_time": "time",
    "how_many": "count",
    "how_much": "cost",
    "how_often": "frequency",
    "how_long": "duration",
    "how_far": "distance",
    "how_old": "age",
    "how_tall": "height",
}
QUESTION_WORDS = frozenset(_ASKS_FOR)
_AUXILIARIES = frozenset({"is", "are", "am", "do", "does"})
_PLAIN_VERBS = {"does": "do", "has": "have", "doing": "do"}
_STANDS_FOR = {"time": "what_time", "location": "where", "person": "who", "way": "how"}
_EMPTY = frozenset({"is", "are", "am", "be", "that", "a", "an", "located"})
_LOOSE_ENDS = frozenset({"in", "at", "on", "to"})
_DATES = frozenset(
    {"birthday", "anniversary", "date", "day", "time", "bedtime", "expiry", "renewal", "payday"}
)
_ATTITUDES = {
    "favorite": "like best|like most|love most|love best|enjoy most|prefer|prefer most|prefer to use",
    "liked": "like|love|enjoy|into",
    "disliked": "dislike|hate|not like|not enjoy|can not stand|detest",
    "least_favorite": "like least|hate most|dislike most",
}
_ATTITUDE_OF = {tuple(verb.split()): term for term, verbs in _ATTITUDES.items() for verb in verbs.split("|")}
# The phone I have is no phone number.
_HAD_AS = {"phone": ["phone", "model"], "mobile": ["phone", "model"]}


def read_clause(terms: Sequence[str]) -> list[str] | None:
    """The clause as a noun phrase or in standard form, or None if the key is no clause."""
    terms = [part for term in terms for part in (("go", "to") if term == "go_to" else (term,))]
    if len(terms) > 2 and terms[0] in _LOOSE_ENDS and terms[1] in QUESTION_WORDS:
        terms = terms[1:]
    if terms[0] in QUESTION_WORDS or "i" in terms or "user" in terms[1:]:
        terms = [_PLAIN_VERBS.get(term, term) for term in terms]
    asks = terms[0] if terms[0] in QUESTION_WORDS else ""
    rest = terms[1:] if asks else terms
    at = _subject(rest, asked=bool(asks))
    if at is None:
        return _about_thing(asks, [], _content(rest)) if asks and rest and rest[0] in _AUXILIARIES else None
    topic = [term for term in _content(rest[:at]) if term not in ("do", "does", "thing", "stuff")]
    if not asks and not topic and {"thing", "stuff"} & set(rest[:at]):
        asks = "what"
    if len(topic) > 1 and topic[-1] in ("where", "when", "what", "who"):  # "the town where I grew up"
        topic.pop()
    if not asks and len(topic) == 1 and topic[0] in _STANDS_FOR:
        asks, topic = _STANDS_FOR[topic[0]], []
    # Inverted words go back behind the subject: "what can not I eat" is "what I can not eat".
    moved = [term for term in topic if term in ("can", "not", "did", "will", "should", "was", "were", "have")]
    topic = standard_order([term for term in topic if term not in moved]) if len(topic) > len(moved) else []
    after = _content(rest[at + 1 :])
    if rest[at] in ("i", "user"):
        return _about_person(asks, topic, "i", moved + after)
    after = after if rest[at] == "my" else [rest[at], *after]
    if _acts(after):
        return _about_person(asks, topic, after[0], moved + after[1:])
    if asks == "who" and "do" in rest[:at]:  # "who does my taxes"
        topic = ["do", *topic]
    return _about_thing(asks, topic, moved + after)


def _subject(terms: Sequence[str], *, asked: bool) -> int | None:
    lexicon = english()
    for at, term in enumerate(terms):
        before, after = terms[at - 1] if at else "", terms[at + 1 :]
        if before in PREPOSITIONS and not asked:
            continue
        is_numeral = before in ("type", "war", "part", "level") and not asked and not _is_verb(after)
        if term == "i" and (after or before in _AUXILIARIES) and not is_numeral:
            return at
        if term == "user" and (asked or at > 0) and after and ("do" in terms[:at] or _is_verb(after)):
            return at
        if "i" in after[:-1]:  # In "how many children do I have", the children do nothing.
            continue
        follows_aspect = at == 1 and before in lexicon.aspects  # "date my passport expires"
        if term == "my" and (asked or follows_aspect or (at > 0 and _acts(_content(after)))):
            return at
        if asked and term in lexicon.owners and _acts(_content(terms[at:])):
            return at
    return None


def _is_verb(terms: Sequence[str]) -> bool:
    return bool(terms) and (terms[0] in english().verbs or terms[0] in _AUXILIARIES)


def _acts(terms: Sequence[str]) -> bool:
    """Whether an owner acts here, as in `wife works`, rather than owns, as in `wife work phone`."""
    lexicon = english()
    verbs = [term for term in terms[1:] if term not in ("was", "were")]
    if not verbs or terms[0] not in lexicon.owners or verbs[0] not in lexicon.verbs:
        return False
    return len(verbs) == 1 or verbs[-1] not in lexicon.aspects or verbs[0] in ("go", "call", "do")


def _content(terms: Sequence[str]) -> list[str]:
    fillers = english().fillers
    kept = [term for term in terms if term not in fillers and term not in _EMPTY]
    return [
        term for at, term in enumerate(kept) if term not in ("do", "does") or kept[at + 1 : at + 2] != ["not"]
    ]


def _about_thing(asks: str, topic: list[str], thing: list[str]) -> list[str] | None:
    if not thing or asks in ("how", "why", "whether"):
        return None
    if topic and asks == "who":  # The topic is a verb: "who cuts my hair".
        return [asks, *topic, *thing]
    if thing[0] in ("was", "were") and len(thing) > 1:
        thing = ["previous", *thing[1:]]
    if thing[-1] in ("called", "named"):
        return standard_order([*thing[:-1], "name"])
    if topic and asks == "how_many":
        return standard_order([*thing, *topic, "count"])
    if len(thing) > 1 and thing[-1] in ("cost", "take", "last", *_LOOSE_ENDS):
        thing = thing[:-1]
    thing = standard_order(thing)
    aspect = topic or _ASKS_FOR.get(asks, "").split()
    if aspect == thing[-1:] or (asks in ("when", "what_time") and thing[-1] in _DATES):
        return thing
    return standard_order(attach(aspect, thing))


def _about_person(asks: str, topic: list[str], subject: str, verb: list[str]) -> list[str]:
    if "born" in verb or "raised" in verb:
        verb = [term for term in verb if term not in ("was", "were")]
    while verb and verb[-1] in _LOOSE_ENDS:
        verb = verb[:-1]
    owner = [] if subject == "i" else [subject]
    if verb[:1] == ["used_to"] and len(verb) > 1:
        return [*owner, "previous", *_about_person(asks, topic, "i", verb[1:])]
    if len(verb) > 1 and verb[-1] in PERIODS and (phrase := _as_noun_phrase(asks, topic, verb[:-1])):
        return standard_order([*owner, verb[-1], *phrase])
    if phrase := _as_noun_phrase(asks, topic, verb):
        return standard_order([*owner, *phrase])
    return [*([] if topic and asks in ("what", "who") else asks.split()), *topic, subject, *verb]


def _as_noun_phrase(asks: str, topic: list[str], verb: list[str]) -> list[str] | None:
    lexicon = english()
    light = lexicon.light_verbs.issuperset(verb)
    if topic:
        if asks == "how_many":
            return [*topic, "count"] if light else None
        if asks == "how_much" and verb in (["pay"], ["have"]):
            return topic
        if asks not in ("", "what", "who"):
            return None
        if len(topic) == 2 and topic[0] in ("size", "color", "brand", "model", "type"):
            topic = topic[::-1]
        if verb[:1] == ["prefer"] and topic in (["name"], ["language"]):  # Neither is a favorite one.
            return [f"preferred_{topic[0]}"] if tuple(verb) in _ATTITUDE_OF else None
        if attitude := _ATTITUDE_OF.get(tuple(verb)):
            return [attitude, *topic]
        if light and not (verb and topic[-1] in lexicon.changed_by_verbs):
            return _HAD_AS.get(" ".join(topic), topic)
        return None
    if not verb:
        return [_ASKS_FOR[asks]] if asks in ("how_old", "how_tall") else None
    action, thing = verb[0], [term for term in verb[1:] if term not in _LOOSE_ENDS and term != "for"]
    if asks in ("what_time", "how_often"):
        empty_verb = thing and (action in lexicon.light_verbs or action in ("eat", "do", "get"))
        return [*(thing if empty_verb else verb), _ASKS_FOR[asks]]
    if not thing:
        return None
    if asks == "when" and action in ("eat", "have") and thing[-1] in ("breakfast", "lunch", "dinner"):
        return [*thing, "time"]
    if asks == "what" and action == "use" and verb[1] == "as":
        return verb[2:] or None
    if asks == "where" and action in ("keep", "store", "put", "hide"):
        return [*thing, "location"]
    if asks in ("how_much", "what") and action == "pay":
        return [*thing, "cost"]
    if asks == "how" and action in ("like", "take", "prefer") and verb[1] != "to":
        return ["favorite", *thing]
    if asks == "what" and action in ("call", "named"):
        return [*thing, "name"]
    return None
