"""Which words the user states as true, as against supposing, wishing, reporting, joking or playing a part."""

from memory.learning.english.sentence import Sentence

_AFTERTHOUGHT_WORDS = 7
_CLAUSE_MARKS = frozenset({",", ";", "but", "so", "because", "since", "(", ")"})
_TURNS = frozenset({";", "but", "because", "anyway"})


def mark_assertions(sentences: list[Sentence]) -> None:
    pretending = any(sentence.has("puzzle") for sentence in sentences)
    for number, sentence in enumerate(sentences):
        pretending = _mark(sentence, pretending)
        if not sentence.has("retraction"):
            continue
        _withdraw(sentence)
        if number and (len(sentence) <= _AFTERTHOUGHT_WORDS or sentence.phrase_end("retraction", 0)):
            _withdraw(sentences[number - 1])


def _withdraw(sentence: Sentence) -> None:
    sentence.asserted = [False] * len(sentence)
    sentence.pretended = True


def _mark(sentence: Sentence, pretending: bool) -> bool:
    """Make-believe lasts until the user steps out of it. The other frames end with their clause."""
    closers: frozenset[str] | None = None
    sentence.asserted = []
    for at, word in enumerate(sentence.words):
        if closers is not None and word in closers:
            closers = None
        if sentence.phrase_end("in_earnest", at):
            pretending, closers = False, None
        elif _starts_pretence(sentence, at):
            pretending = True
        elif sentence.phrase_end("sarcasm", at) and sentence.opens_clause(at):
            closers = frozenset()
        elif sentence.phrase_end("wish_or_doubt", at) or _reports(sentence, at):
            closers = _TURNS
        elif closers is None and sentence.phrase_end("condition_word", at):
            closers = None if sentence.phrase_end("polite_condition", at) else _CLAUSE_MARKS
        sentence.asserted.append(not pretending and closers is None)
    sentence.pretended = pretending and not any(sentence.asserted)
    return pretending


def _starts_pretence(sentence: Sentence, at: int) -> bool:
    if sentence.phrase_end("pretence", at):
        return True
    # "Suppose I am 45" is an order, and "I suppose I am" is not.
    ordered = sentence.opens_clause(at) or sentence.word(at - 1) in ("us", "you", "to")
    return ordered and sentence.phrase_end("pretence_order", at) is not None


def _reports(sentence: Sentence, at: int) -> bool:
    if not sentence.phrase_end("report", at):
        return False
    if sentence.word(at - 1) == "i" or sentence.words[max(0, at - 2) : at] == ["i", "should"]:
        return sentence.word(at) in ("thought", "dreamt", "dreamed", "claimed", "told", "wrote")
    return not sentence.has("clinician", at - 4, at) and not sentence.follows("own_report", at)


def is_asked(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the clause is a question, by its word order or because it runs into the question mark."""
    if sentence.follows("inverter", start) and not sentence.has("speaker", start - 2, start - 1):
        return True
    if sentence.follows("premise", start):
        return False
    end = sentence.clause_end(end)
    return sentence.word(end) == "?" and not sentence.has("question_word", start + 2, end)
