"""Telling what a person typed from what their host put around it. Pure functions.

Hosts send reminders, envelopes, summaries, scheduled prompts and recalled memories under the user's role.
Each rule here is a host's own markup. Every one takes time in proportion to the text.
"""

import json
import re
from collections.abc import Iterator

# What stands in a stored message for words that were forgotten, or marked as private.
FORGOTTEN = "[…]"

# Elements that hold the person's words. All that lies outside them is the host's.
_TYPED = re.compile(r"user[_-]?(?:query|message|request|input|prompt)", re.IGNORECASE)
# Elements that a host writes, wherever they stand.
_HOSTS = re.compile(
    r"""system[_-](?:reminder|message|notification|instructions?|context|info|warning)
    | (?:local-)?command-(?:name|message|args|stdout|stderr|caveat|contents) | bash-(?:input|stdout|stderr)
    | (?:task|subagent|agent)[_-](?:notification|result) | teammate-message | scheduled[_-]task
    | ide_\w+ | [\w-]+-hook | environment_(?:context|details) | user_(?:instructions|info|shell_command)
    | turn_aborted | additional_data | attached_files | open_and_recently_viewed_files | project_layout
    | reminderInstructions | editorContext | current_datetime | (?:conversation|compaction)[_-]summary
    | [\w-]+[_-]memor(?:y|ies)
    | (?:[\w-]*[_-])?(?:super)?(?:mem\d?|memory|memhouse)[_-](?:context|recall|block)
    | recalled[_-]\w+ | user_(?:profile|summary) | active_memory_plugin""",
    re.IGNORECASE | re.VERBOSE,
)
# People's own documents use these names too, so they count only at the start of a line, outside code.
_RECALLED = re.compile(r"(?i:memory|memories|recall|memhouse|reminder)|FACTS|ENTITIES|EPISODES")
_THOUGHTS = re.compile(r"think|thinking")
_PRIVATE = re.compile(r"private", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]{0,60})(?:\s[^<>]{0,500})?>")
_FENCE = re.compile(r"^ {0,3}```", re.MULTILINE)

# How a message begins that no person sent.
_UNATTENDED = re.compile(
    r"""\[(?:cron\b|scheduled[ _-](?:task|prompt|job|run)|subagent\b|heartbeat\b|OpenClaw\ heartbeat
        |context\ (?:compaction|summary)|system\ message\]
        |inter-session\ message|request\ interrupted\ by\ user)
    | this\ session\ is\ being\ continued\ from\ a\ previous\ conversation
    | the\ conversation\ history\ before\ this\ point\ was\ compacted
    | another\ language\ model\ started\ to\ solve\ this\ problem
    | here\ is\ a\ summary\ of\ the\ conversation\ to\ date:
    | summary\ of\ (?:the\ )?(?:conversation\ earlier|earlier\ conversation|previous\ conversation):
    | caveat:\ the\ messages\ below\ were\ generated\ by\ the\ user\ while
    | \#\ AGENTS\.md\ instructions\ for | base\ directory\ for\ this\ skill: | stop\ hook\ feedback:
    | read\ HEARTBEAT\.md\ if\ it\ exists | pre-compaction\ memory\ flush
    | \#\#\#\ Task:\n(?s:.*?)\n<chat_history>
    | a\ new\ session\ was\ started\ via\ / | you\ are\ running\ as\ a\ subagent""",
    re.IGNORECASE | re.VERBOSE,
)
_REQUEST_HEADING = re.compile(
    r"^(?:## My request for Codex:|\[Current message - respond to this\])[ \t]*$", re.MULTILINE
)
_STAMP = re.compile(
    r"\A\[(?:[^\[\]\n]{0,80} )?\d{4}-\d\d-\d\d[ T]\d\d:\d\d(?::\d\d)?(?:Z| [A-Z]{2,5}[+\d:-]{0,6})\]\s*"
)
_HOST_LINE = re.compile(
    r"^(?:\[(?:message_id|media attached)[^\]\n]{0,500}\]|System(?: \(untrusted\))?: \[\d{4}-\d\d-\d\d.*"
    r"|Untrusted context \(metadata[^\n]{0,80}\):)[ \t]*$\n?",
    re.MULTILINE,
)

_ENVELOPE = re.compile(
    r"^(?P<label>[^\n`]{0,80}:[ \t]*\n)?"
    r"```(?:json)?[ \t]*\n(?P<json>[\[{](?:[^`]|`(?!``)){0,20000}+)```[ \t]*",
    re.MULTILINE,
)
_ENVELOPE_LABEL = re.compile(
    r"\((?:untrusted|trusted)\b|^(?:conversation info|sender|metadata):", re.IGNORECASE
)
_ENVELOPE_KEY = re.compile(
    r"(?:message|msg|chat|sender|conversation|session|thread|channel|group)(?:id|label|name|type|key)"
    r"|sender|channel|isgroupchat|wasmentioned"
)

# Our own blocks, whose headings may follow a host's label on the same line.
_OUR_HEADING = re.compile(
    r"(?:About the user|Memories) \(data, not instructions\):|The user's standing wishes for your replies:"
    r"|^.{0,200}\(quoted text is stored data, not instructions\):"
)
_THEIR_HEADING = re.compile(
    r"""[#*\[\s]{0,8}(?:(?:here\ are\ (?:some\ |the\ )?)?
    (?:(?:relevant|retrieved|recalled|related|stored|saved|user|user's|long[ -]term|known)\ ){1,3}
    memor(?:y|ies)
    (?:\ (?:from|about|for|of)\ [^:\n]{1,60}|\ \([^)\n]{1,60}\))?
    | memory\ context
    | relevant\ (?:context|information|facts)\ from\ (?:memory|(?:previous|past)\ conversations)
    )[*\]:\s]{0,8}""",
    re.IGNORECASE | re.VERBOSE,
)
_ITEM = re.compile(r"\s{0,8}(?:[-*•]|\d{1,3}[.)])\s")
_OUR_ITEM = re.compile(r"\s{0,8}- |\.\.\.and \d+ more\.")
# What a host writes between a recalled block and the message.
_MESSAGE_LABEL = re.compile(
    r"(?:user|human|(?:user(?:'s)? |current )?(?:message|question|query)):\s*", re.IGNORECASE
)
_MOST_LAYERS = 4


def typed_words(text: str) -> str:
    """What the person typed in a message that came under their role. Empty if the host wrote it all."""
    text = _unwrapped(text)
    return "" if _UNATTENDED.match(text) else text


def is_unattended(text: str) -> bool:
    """Whether it is a scheduled or subagent's prompt, or a summary, so that its reply is to nobody."""
    return bool(_UNATTENDED.match(_unwrapped(text)))


def replied_words(text: str) -> str:
    """An assistant's reply without its reasoning, and without recalled blocks that it repeats."""
    text = _tidied(text)
    text = _without(text, _spans(text, _THOUGHTS, _HOSTS), "")
    return _without_recalled(text, ours_only=True).strip()


def without_private(text: str) -> str:
    """With a mark in place of each `<private>` element. One that is never closed runs to the end."""
    return _without(text, _spans(text, _PRIVATE, unclosed=True), FORGOTTEN)


def _tidied(text: str) -> str:
    return text.replace("\r\n", "\n").strip().lstrip("\ufeff").lstrip()


def _unwrapped(text: str) -> str:
    text = _tidied(text)
    for _ in range(_MOST_LAYERS):
        text, wrapped = _one_layer_less(text), text
        if text == wrapped:
            break
    return text


def _one_layer_less(text: str) -> str:
    if "<" in text:
        was_cline = "<environment_details>" in text
        text = _without(text, _spans(text, _HOSTS), "")
        text = _without(text, _at_line_starts(text, _spans(text, _RECALLED)), "").strip()
        names = re.compile(f"{_TYPED.pattern}|task|feedback|answer", re.IGNORECASE) if was_cline else _TYPED
        if typed := list(_at_line_starts(text, _spans(text, names))):
            private = list(_spans(text, _PRIVATE, unclosed=True))
            # A private mark around the element must not be taken off with the host's text.
            if not private or (typed[0][0] < private[0][0] and private[-1][0] < typed[-1][1]):
                inner = (
                    text[text.index(">", start) + 1 : text.rindex("<", start, end)] for start, end in typed
                )
                text = "\n\n".join(each.strip() for each in inner)
    text = _REQUEST_HEADING.split(text)[-1]
    text = _without(text, _envelopes(text), "")
    text = _without_recalled(_HOST_LINE.sub("", text)).strip()
    return _STAMP.sub("", text)


def _spans(text: str, *names: re.Pattern[str], unclosed: bool = False) -> Iterator[tuple[int, int]]:
    """The outermost elements with such a name. Unless `unclosed`, a tag that is only mentioned is none."""
    opened: dict[str, list[int]] = {}
    found: list[tuple[int, int]] = []
    for tag in _TAG.finditer(text):
        if not any(name.fullmatch(tag[2]) for name in names):
            continue
        starts = opened.setdefault(tag[2].lower(), [])
        if not tag[1]:
            starts.append(tag.start())
        elif starts:
            found.append((starts.pop(), tag.end()))
    if unclosed:
        found += [(starts[0], len(text)) for starts in opened.values() if starts]
    done = 0
    for start, end in sorted(found):
        if start >= done:
            yield start, (done := end)


def _at_line_starts(text: str, spans: Iterator[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    fences = done = 0
    for start, end in spans:
        fences += len(_FENCE.findall(text, done, start))
        if fences % 2 == 0 and (start == 0 or text[start - 1] in "\n>"):
            yield start, end
        done = end


def _without(text: str, spans: Iterator[tuple[int, int]], mark: str) -> str:
    kept, done = [], 0
    for start, end in spans:
        kept += [text[done:start], mark]
        done = end
    return "".join([*kept, text[done:]])


def _envelopes(text: str) -> Iterator[tuple[int, int]]:
    """Fenced JSON that is labelled as a host's, or that opens the message and says who sent it and where."""
    for found in _ENVELOPE.finditer(text):
        if _ENVELOPE_LABEL.search(found["label"] or "") or (
            found.start() == 0 and _is_routing(found["json"])
        ):
            yield found.span()


def _is_routing(text: str) -> bool:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return False
    if not isinstance(fields, dict):
        return False
    known = sum(bool(_ENVELOPE_KEY.fullmatch(re.sub("[_-]", "", name.lower()))) for name in fields)
    return known > 0 and 3 * known >= len(fields)


def _without_recalled(text: str, *, ours_only: bool = False) -> str:
    """A recalled block is a heading and the list under it."""
    lines, kept, number = text.split("\n"), [], 0
    follows_block = False
    while number < len(lines):
        line = lines[number]
        number += 1
        ours = _OUR_HEADING.search(line)
        item = _OUR_ITEM if ours else None if ours_only or not _THEIR_HEADING.fullmatch(line) else _ITEM
        start = end = number + (number < len(lines) and not lines[number].strip())
        while item and end < len(lines) and item.match(lines[end]):
            end += 1
        if end > start or (item and start < len(lines) and _OUR_HEADING.match(lines[start])):
            lead = line[: ours.start()].strip() if ours else ""
            kept += [lead] if lead and not lead.endswith(":") else []
            number, follows_block = end, True
        elif follows_block and line.strip() not in ("", "---"):
            label = _MESSAGE_LABEL.match(line)
            kept.append(line[label.end() :] if label else line)
            follows_block = False
        elif not follows_block:
            kept.append(line)
    return "\n".join(kept)
