"""Text in one form, however the file was saved."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

# Not str.splitlines, which also splits at U+2028 and form feeds. Old iPhones end lines with CR CR LF.
LINE_END = r"\r\r\n|\r\n|\r|\n"
_HTML_BREAK = re.compile(r"(?i)<(?:br|/p|/div|/tr|/li|/h\d)\b[^<>]*>")
_HTML_TAG = re.compile(r"(?i)</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>")


def unfenced(text: str) -> str:
    """Drop the Markdown fence around a file that was copied from a chat. Lines keep their numbers."""
    fenced = re.fullmatch(r"(?sa)(\s*)```\w*(\s.*[\r\n])```\s*", text)
    return fenced[1] + fenced[2] if fenced else text


def lines_of(text: str) -> list[str]:
    return re.split(LINE_END, text)


def tidy(text: str) -> str:
    """One kind of line end, one Unicode form and no space at the edges, so that a re-saved file is equal."""
    if text.isascii() and text.isprintable():
        return text.strip()
    return unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in lines_of(text))).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def without_tags(markup: str) -> str:
    return _HTML_TAG.sub("", markup)


def without_html(markup: str) -> str:
    """A line for each paragraph, item or row. Text with no tag stays as it is."""
    if not _HTML_TAG.search(markup):
        return markup
    markup = re.sub(r"(?is)<(script|style)\b.*?(</\1>|\Z)", "", markup)
    plain = html.unescape(without_tags(_HTML_BREAK.sub("\n", markup.replace("</td>", " "))))
    return "\n".join(filter(None, map(one_line, lines_of(plain))))


def distinct(texts: Iterable[str]) -> list[str]:
    """The texts that are not blank, each once, in order."""
    return list(dict.fromkeys(filter(None, map(tidy, texts))))


@lru_cache(maxsize=4096)
def label(heading: str) -> str:
    """A column's or property's name without case, accents or punctuation: `E-mail 1` is `email1`."""
    return re.sub(r"[^a-z0-9]", "", anyascii(heading).lower())
