"""Which parts of a message are the user's own words: not code, a quotation, pasted text or make-believe."""

import re
from collections.abc import Iterator

from memory.learning.english.lexicon import says
from memory.learning.english.sentence import Sentence, split_words

# Stands for each character that is not the user's own, so that offsets stay as they are.
BLANK = "\N{OBJECT REPLACEMENT CHARACTER}"
_LONGEST_SENTENCE = 600
_PLAIN_QUOTES = str.maketrans("‘’ʼ´“”„«»", '\'\'\'\'"""""')

_FENCED = re.compile(r'(```|"""|~~~).*?(?:\1|\Z)|<(\w{1,20})>.{0,5000}?</\2>', re.DOTALL)
_QUOTED = re.compile(
    r"""(?<!\d)"[^"]*(?:"|\Z) | `[^`\n]*` | (?<![\w'])'(?=\w)(?:[^'\n]|(?<=\w)'(?=\w)){1,600}'(?!\w)""",
    re.VERBOSE,
)
_NAME_IN_QUOTES = re.compile(r"""["'][\w-]+(?: [\w-]+){0,4}[.,]?["']""")
_NAMING = re.compile(r"\b(?:call(?:s|ed)?(?: \w+)?|named|go(?:es)? by|is|reading|watching|love) $", re.I)
_FOREIGN_LINE = re.compile(
    r"^(?:[ \t]*(?:>|#|//|\||\$ )|\t| {4}).*|^.*(?:[{};][ \t]*$|\w\(\)| = |=>).*", re.M
)
_LETTER = re.compile(
    r"^(?:(?:from|subject|to|sent|user|human|assistant|customer|agent|speaker \w+|[aq]):"
    r"|dear \w|to whom it|-{3,}|_{3,}|on .{5,80} wrote:|begin forwarded|\[?\d\d?:\d\d\]? \w+:)",
    re.I | re.M,
)
_SPEAKER = re.compile(r"^([A-Z][\w.]{1,20}(?: [A-Z]\w{0,20})?): \S", re.M)
_SENTENCE_END = re.compile(
    r"(?<!\b[dm]r)(?<!\bmrs)(?<!\b[sm]t)(?<!\bms)(?<!\bprof)(?<!\b[a-z]\.[a-z])"
    r"(?<![.!?])[.!?]++(?: [.!?])*+(?=\s|\Z)|\n",
    re.I,
)
_HANDOVER = re.compile(r":(?=\s|[A-Za-z]{1,20} )|\n|[.?](?=\s)| [-–—] ")


def own_sentences(message: str) -> list[Sentence]:
    visible = message.translate(_PLAIN_QUOTES)
    visible = _FENCED.sub(_blank, visible)
    visible = _QUOTED.sub(_blank_quotation, visible)
    visible = visible[: _paste_start(visible)]
    visible = _FOREIGN_LINE.sub(_blank, visible)
    visible = re.sub(f"{BLANK}+", lambda run: BLANK.ljust(len(run[0])), visible)
    sentences = (split_words(message, visible, *span) for span in _sentence_spans(visible))
    return [sentence for sentence in sentences if any(word[0].isalnum() for word in sentence.words)]


def _blank(found: re.Match[str]) -> str:
    return BLANK * len(found[0])


def _blank_quotation(found: re.Match[str]) -> str:
    before = found.string[max(0, found.start() - 20) : found.start()]
    if _NAME_IN_QUOTES.fullmatch(found[0]) and _NAMING.search(before) and not says("speaker", found[0]):
        return f" {found[0][1:-1]} "
    return _blank(found)


def _paste_start(text: str) -> int:
    """Where the user stops speaking and hands over somebody's text. Nothing says where such text ends."""
    starts = [len(text)]
    if letter := _LETTER.search(text):
        starts.append(letter.start())
    speakers = list(_SPEAKER.finditer(text))
    if len({line[1] for line in speakers}) < len(speakers) or any(line[1] == "Me" for line in speakers):
        starts.append(speakers[0].start())
    lead_start = 0
    for mark in _HANDOVER.finditer(text):
        lead = text[max(lead_start, mark.start() - 200) : mark.start()]
        if _hands_over(lead, mark[0], text[mark.end() : mark.end() + 3]):
            starts.append(mark.end())
            break
        lead_start = mark.end()
    # A text may also come first, with the request after it.
    if says("about_text_above", text[-200:]):
        return 0
    return min(starts)


def _hands_over(lead: str, mark: str, following: str) -> bool:
    if BLANK in lead or BLANK in following:
        return False
    if mark == ":":
        return (says("text_task", lead) or says("text_kind", lead)) and not says("about_me", lead)
    if says("presenting", lead) and says("text_kind", lead):
        return True
    if says("text_pointer", lead):
        return says("text_task", lead) or (says("text_kind", lead) and (mark == "\n" or "\n" in following))
    return "\n" in mark + following and says("text_task", lead)


def _sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in [*(mark.end() for mark in _SENTENCE_END.finditer(text)), len(text)]:
        # Rules look along a whole sentence, so a bound on its length keeps the time linear.
        while end - start > _LONGEST_SENTENCE:
            limit = start + _LONGEST_SENTENCE
            cut = max(text.rfind(", ", start, limit), start) + 1
            cut = (
                cut if cut > start + _LONGEST_SENTENCE // 2 else max(text.rfind(" ", cut, limit), limit - 40)
            )
            yield start, cut
            start = cut
        yield start, end
        start = end
