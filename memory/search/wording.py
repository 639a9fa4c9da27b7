"""The words that a memory is indexed by, where its own text says too little. Pure."""

import regex

# Raise this when a memory would be worded otherwise, so that existing stores are indexed again.
VERSION = 1

_LONGEST_ANSWER, _LONGEST_QUESTION = 160, 160
# A reply's beginning and the request say what it is about. The rest is found by its words.
_REQUEST, _OPENING = 200, 240
_QUESTION = regex.compile(r"[^.!?？\n]*[^.!?？\s][?？]")


def fact(text: str) -> str:
    """A bare "employer: Larkspur" lies far from the questions that it answers."""
    key, colon, value = text.partition(": ")
    return f"What is my {key}? {value}" if colon else text


def question_before(answer: str, before: str) -> str:
    """The question that a short message answers, or nothing."""
    if len(answer) > _LONGEST_ANSWER:
        return ""
    questions = _QUESTION.findall(before)
    return str(questions[-1].strip()[-_LONGEST_QUESTION:]) if questions else ""


def answer(text: str, before: str) -> str:
    return f"{question_before(text, before)} {text}".lstrip()


def reply(text: str, request: str) -> str:
    return f"{request[-_REQUEST:]} Assistant: {text[:_OPENING]}".lstrip()
