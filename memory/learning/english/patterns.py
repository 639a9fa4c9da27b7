"""The pattern language of data/rules/, described in docs/extractor.md. It matches whole words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from memory.learning.english.lexicon import says, words_of
from memory.learning.english.phrases import READERS, continues_list, noun_phrase_of
from memory.learning.english.sentence import Sentence

_SYMBOL = re.compile(r"""\{[^:{}]+:|\}\+?|<[^>]+>|[()\[\]|!]|\\.|[^\s()\[\]{}|]+""")
_CAPTURE = re.compile(r"""\{(-?)([^":]+?)(?: "(.*)")?:""")
_LONGEST_GAP = 7
_LONGEST_LIST = 12


@dataclass(frozen=True)
class Capture:
    """Words that are a value of `key`, or that end one. In `template`, a star stands for the words."""

    key: str
    ends: bool
    template: str
    start: int
    end: int


Match = tuple[int, tuple[Capture, ...]]
# Yields each way to match at a place, the preferred one first.
Pattern = Callable[[Sentence, int], Iterator[Match]]


def compile_pattern(source: str) -> Pattern:
    symbols = _SYMBOL.findall(source)[::-1]
    pattern = _alternatives(symbols)
    if symbols:
        raise ValueError(f"unbalanced {symbols[-1]!r} in the pattern {source!r}")
    return pattern


def _alternatives(symbols: list[str]) -> Pattern:
    options = [_sequence(symbols)]
    while symbols and symbols[-1] == "|":
        symbols.pop()
        options.append(_sequence(symbols))
    if len(options) == 1:
        return options[0]
    return lambda sentence, at: (match for option in options for match in option(sentence, at))


def _sequence(symbols: list[str]) -> Pattern:
    if not symbols or symbols[-1] in ("|", ")", "]", "}", "}+"):
        return _nothing
    first, rest = _element(symbols), _sequence(symbols)

    def match(sentence: Sentence, at: int) -> Iterator[Match]:
        for middle, earlier in first(sentence, at):
            for end, later in rest(sentence, middle):
                yield end, earlier + later

    return first if rest is _nothing else match


def _nothing(sentence: Sentence, at: int) -> Iterator[Match]:
    yield at, ()


def _element(symbols: list[str]) -> Pattern:
    symbol = symbols.pop()
    if symbol == "!":
        barred = _element(symbols)
        return _where(lambda sentence, at: next(barred(sentence, at), None) is None)
    if symbol[0] not in "([{":
        return _atom(symbol)
    # A value that starts with <verb> takes in the rule's own verb: "collects stamps".
    with_verb = symbols[-1] == "<verb>"
    inner, closer = _alternatives(symbols), symbols.pop()
    if symbol == "(":
        return inner
    if symbol == "[":
        return lambda sentence, at: (match for option in (inner, _nothing) for match in option(sentence, at))
    captured = _captured(symbol, inner, with_verb)
    return _listed(captured) if closer == "}+" else captured


def _atom(symbol: str) -> Pattern:
    if symbol == "^":
        return _where(Sentence.opens_clause)
    if symbol == "$":
        return _where(Sentence.closes_clause)
    if symbol == "<verb>":
        return _nothing
    if symbol == "..":
        return _reading(_gap)
    if symbol[0] == "@":
        word_class = words_of(symbol[1:])
        return _reading(lambda sentence, at: word_class.ends(sentence.words, at))
    if symbol.startswith("<after:"):
        return _where(lambda sentence, at: says(symbol[7:-1], sentence.before(at)))
    if symbol.startswith("<before:"):
        return _where(lambda sentence, at: says(symbol[8:-1], sentence.after(at)))
    if symbol[0] == "<":
        reader, _, word_class_name = symbol[1:-1].partition(":")
        return _reading(noun_phrase_of(reader, word_class_name) if word_class_name else READERS[reader])
    words = {symbol[1:]} if symbol[0] == "\\" else set(symbol.replace("-", " ").split("/"))
    return lambda sentence, at: iter([(at + 1, ())] if sentence.word(at) in words else [])


def _where(holds: Callable[[Sentence, int], bool]) -> Pattern:
    return lambda sentence, at: iter([(at, ())] if holds(sentence, at) else [])


def _reading(read: Callable[[Sentence, int], Iterator[int]]) -> Pattern:
    return lambda sentence, at: ((end, ()) for end in read(sentence, at))


def _gap(sentence: Sentence, at: int) -> Iterator[int]:
    for end in range(at, at + _LONGEST_GAP + 1):
        yield end
        if sentence.closes_clause(end) or sentence.phrase_end("unsure", end):
            return


def _captured(symbol: str, inner: Pattern, with_verb: bool) -> Pattern:
    parts = _CAPTURE.fullmatch(symbol)
    if parts is None:
        raise ValueError(f"{symbol!r} does not open a capture")
    key, ends, template = parts[2].replace("_", " "), bool(parts[1]), parts[3] or "*"

    def match(sentence: Sentence, at: int) -> Iterator[Match]:
        for end, captures in inner(sentence, at):
            yield end, (Capture(key, ends, template, at - with_verb, end), *captures)

    return match


def _listed(item: Pattern) -> Pattern:
    def match(sentence: Sentence, at: int) -> Iterator[Match]:
        for first in item(sentence, at):
            lists = [first]
            while len(lists) < _LONGEST_LIST:
                end, captures = lists[-1]
                start = end + (sentence.word(end) == ",")
                start += sentence.word(start) in ("and", "or", "&", "plus", "nor", "especially")
                more = next(item(sentence, start), None) if start > end else None
                if more is None or not continues_list(sentence, start, more[0]):
                    break
                lists.append((more[0], captures + more[1]))
            yield from reversed(lists)

    return match
