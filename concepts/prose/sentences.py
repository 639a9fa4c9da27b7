"""What an English sentence does: ask, order, state a preference, or tell of the past."""

import re

import regex

from concepts.dictionary import is_word
from concepts.prose.words import word_set, words_of

# No sentence ends at "Dr." or inside "3.5". A question may also begin after a comma or a dash.
_END = regex.compile(
    r"(?<!\b(?i:dr|mr|mrs|ms|st|prof|vs|e\.g|i\.e|a\.m|p\.m))(?<=[.!?…؟])[\"'”’)]*\s+|(?<=[。！？])|\s*\n\s*|"
    r"(?:[,;:]|\s[-–—])\s+(?=(?i:(?:(?:so|but|and|anyway) )?(?:what'?s?|where'?s?|who'?s|when(?:'s| is| do|"
    r" did| was)|how|(?:can|could) (?:you|u)|please|do (?:i|you))\b))"
)
_OPENING = re.compile(
    r"(?:(?:hey|hi|hello|ok|okay|so|and|but|also|anyway|anyways|oh|ugh|um|well|now|right|just|then|btw|wait|"
    r"hmm|actually|quick question|quick one|quickly|please|pls|sorry|again|honestly|lol|yo|morning|alright|"
    r"kindly) )*"
)
_ASKS = re.compile(
    r"(?:(?:at|in|on|for|to|with) )?(?:whats?|whens?|wheres?|whos?|whose|whom|which|why|hows?)\b"
    r"(?<!^when(?= (?:i|im|we|you) ))|"
    r"(?:is|are|was|were|am|do|does|did|didnt|dont|doesnt|isnt|has|can|could|should|would|will|shall) "
    r"(?:i|you|u|we|he|she|it|they|my|our|the|there|that|this|anyone|anything)\b|"
    r"(?:have|had) (?:i|you|we) |(?:does|is|did|has|any|anything) "
)
_ORDERING_VERBS = word_set("""
    add arrange ask book brainstorm build buy calculate call cancel change check choose come compare compile
    compose convert cook create describe design do draft draw email estimate explain figure fill find fix
    generate get give grab help invite let lets list look make map message name navigate order ping organise
    organize outline pack pay phone pick plan play prep prepare print put queue quiz rebook recap recommend
    refill remind renew reorder reply request reschedule research reserve respond rewrite ring route rsvp
    schedule search send set share ship shop show sign sort start stick suggest summarise summarize take talk
    teach telephone tell text throw translate update walk whip work write
""")
_ERRAND_VERBS = word_set("""
    arrange book buy call cancel cook email get grab invite message navigate order pack pay phone pick ping
    plan play put queue rebook recommend refill remind renew reorder reschedule reserve ring rsvp schedule
    choose send set shop sort stick suggest telephone text
""")
_DESK_VERBS = word_set("calculate compare convert describe explain summarise summarize translate")
_SMALL_TALK = word_set("""
    hi hello hey hiya yo good morning afternoon evening night there again thanks thank you so much cheers ok
    okay cool nice great perfect thats that was is lol haha ha fair enough bye see later how are
""")
_WANTS = re.compile(
    r"\b(?:(?:can|could|would|will) (?:you|u)|help me|(?:i|we)d (?:like|love)|(?:i|we) would (?:like|love)|"
    r"please|pls|(?:i|we) (?:really )?(?:need|want|wanna)|(?:im|am|were|are) (?:looking|planning|thinking|"
    r"trying|considering)|looking for|ideas?|suggestions?|recommendations?|remind me|should (?:i|we))\b|"
    r"^(?:need|want|thinking) "
)
_ADVICE = re.compile(
    r"\b(?:should|shall|ought|recommend\w*|suggest\w*|advi[cs]e|ideas?|tips|options|(?:can|could|may|"
    r"might) (?:i|we)|(?:i|we) (?:can|could)|how (?:do|can|would|had) (?:i|we) (?!like|take|spell|know|"
    r"usually|normally|prefer|feel)\w+|how to|best way|is it (?:ok|okay|safe|fine|alright|bad|worth)|(?:ok|"
    r"okay|safe|fine|alright|good) (?:to|for)|what (?:are|would be) some|whats? (?:is |would be )?a good|"
    r"what to|help me|would (?:suit|be good)|do you think)\b"
)
_RECALLS = re.compile(
    r"^(?:(?:can|could|would) (?:you|u) (?:please )?)?(?:(?:remind|tell) me (?:again )?(?=what|when|where|"
    r"who|which|how|if|whether|about|of|my|our|the)|(?:list|show|give|read|"
    r"get)(?: me)?(?: all)?(?: of)? (?=my |our |the (?:name|number))|do (?:you|u) (?:remember|know|recall|"
    r"have) |i (?:forget|forgot|cant remember) |recap |look up (?=my ))(?:of )?"
)
_OPEN_QUESTION = re.compile(
    r"\b(?:do|shall) (?:i|we) (?:do|put|wear|get|make|cook|ring|call|tell|say|bring|pack|buy|order|watch|"
    r"give|book|pick|fix|ask|contact|need)\b|^(?:is|are) there (?:a|an|any)\b|^(?:is|would|will) (?:it|this|"
    r"that) "
)
_ASKS_FOR_A_KIND = re.compile(r"what size |wh(?:at|ich) \w+ do (?:i|we) wear$")
_OF_MINE = re.compile(
    r"\b(?:my|our|mine|im|ive|weve|remind me|(?:need|have|got) to|must|i (?:am|have|was|got|had|live|work|"
    r"take)|we (?:are|have))\b"
)
_PARTICULAR = re.compile(r"\d|day\b|tomorrow|tonight")
_FIRST_PERSON = word_set("i im ive id ill me my mine myself we us our ours weve")
_STANDS = re.compile(
    r"\b(?:prefer\w*|dislik\w+|hat(?:e|es)|loath\w+|detest\w*|despis\w+|avers\w+|avoid\w*|refus\w+|"
    r"allerg\w+|intoleran\w+|favou?rite|lov(?:e|es)|ador(?:e|es)|enjoys?|likes|obsessed|passion\w*|fan of|"
    r"enthusiast|advocate|\w*phobi\w+|afraid|terrified|scared|fear|sensitiv\w+|strict\w*|exclusively|never|"
    r"always|insists?|steers? clear|stays? away|stick to|would rather|id rather|(?:cant|cannot|can not|"
    r"unable to) (?!wait|find|remember|believe|decide|figure|seem|get)|(?:do not|dont|does not|doesnt|wont|"
    r"will not) (?:\w+ly |ever )?(?:like|eat|drink|wear|use|want|do|drive|own|buy|watch|read|listen|play|"
    r"fly|care|consider|trust|support|enjoy|travel|cook|stay|work|take|consume|believe|participate|engage)|"
    r"(?:i|we) (?:really |only |much |also )?(?:like|value|prioriti[sz]e|follow|require|struggle|suffer|"
    r"learn best|thrive)|(?:i|we|im|am|is) (?:\w+ )?only|only (?:ever )?(?:book|eat|drink|buy|wear|use|fly)|"
    r"(?:not|no) interest\w*|interested in|i find|i get \w*sick|makes? (?:me|her|him)|gives? (?:me|her|"
    r"him) (?:a )?(?:hives|rash|migraines?|headaches?)|priority|objection|ethical\w*|important to me|(?:my|"
    r"our) thing|sets? off|triggers?|committed to|opposed to|diagnosed|vegan|vegetarian|pescatarian|celiac|"
    r"coeliac|diabet\w+|asthma\w*|pregnant|sober|wheelchair|chronic|due to|from now on|from here on|"
    r"^when (?:i|we|you)|whenever|tight budget|limited budget|uncomfortable|a no from)\b"
)
_PAST = re.compile(
    r"\b(?:did|didnt|was|were|had|went|got|took|made|came|saw|ate|gave|met|won|ran|sang|bought|lost|left|"
    r"said|told|broke|found|paid|spent|flew|drove|fell|ago|yesterday|last|been|(?!need|feed|speed|red|bed|"
    r"tired|scheduled|booked|planned|supposed|invited|expected|moved to)[a-z]{2,}ed)\b"
)
_COMING = re.compile(
    r"\b(?:will|going to|gonna|due|next|tomorrow|upcoming|coming|scheduled|booked|starts|expires|renews|"
    r"until|till|til|deadline|appointment)\b"
)
_ENGLISH = word_set("the and is my you of to what for with that have this are how not it")
_SAMPLE = 12
_LONG_REQUEST = 10


def sentences(text: str) -> list[str]:
    return [part for part in map(str.strip, _END.split(text)) if part]


class Sentence:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = words_of(text)
        self.spaced = " ".join(self.words)
        self._core = _OPENING.sub("", self.spaced, count=1)

    @property
    def is_question(self) -> bool:
        return self.text.rstrip("!)\"' ").endswith(("?", "？", "؟")) or bool(_ASKS.match(self._core))

    @property
    def is_order(self) -> bool:
        return self.verb in _ORDERING_VERBS and not re.match("do (?:i|you|we) ", self._core)

    @property
    def verb(self) -> str:
        """The word that it would order with."""
        return re.sub(r"^(?:can|could|would|will) (?:you|u) (?:please )?", "", self._core).partition(" ")[0]

    @property
    def asks(self) -> bool:
        return self.is_question or self.is_order or bool(_WANTS.search(self._core))

    @property
    def recalls(self) -> bool:
        """Whether it asks what is so, and not for advice or for work to be done."""
        if _ADVICE.search(self._core):
            return False
        if _RECALLS.match(self._core):
            return True
        return self.is_question and not self.is_order and not _WANTS.match(self._core)

    @property
    def only_recalls(self) -> bool:
        """ "What do I drive" does. "What do I wear" may want advice."""
        is_open = _OPEN_QUESTION.search(self._core) and not _ASKS_FOR_A_KIND.match(self._core)
        return self.recalls and not is_open

    @property
    def tells(self) -> bool:
        """Whether it says anything that is worth hearing again. Most questions and orders do not."""
        if self.is_small_talk:
            return False
        if not self.asks:
            return len(self.words) > 2 or any(map(str.isdigit, self.text))
        has_name = any(word.istitle() and not word.startswith("I") for word in self.text.split()[1:])
        is_mine = bool(_OF_MINE.search(self.spaced))
        is_particular = has_name or bool(_PARTICULAR.search(self.spaced))
        # People tuck what matters into a long request: "put on some soul, nothing else gets me going".
        if len(self.words) >= _LONG_REQUEST and (is_particular or (self.is_personal and "," in self.text)):
            return True
        return (
            is_mine
            or self.states_preference
            or (is_particular and (self.is_personal or not (self.is_question or self.verb in _DESK_VERBS)))
        )

    @property
    def is_small_talk(self) -> bool:
        return _SMALL_TALK.issuperset(self.words)

    @property
    def question(self) -> str:
        """Without "ok so" and "can you remind me"."""
        return _RECALLS.sub("", self._core, count=1)

    @property
    def is_personal(self) -> bool:
        """Whether the speaker comes into it, other than as the one who is told."""
        return not _FIRST_PERSON.isdisjoint(re.sub(r"\b(?:tell|explain to) me\b", "", self.spaced).split())

    @property
    def sends_on_an_errand(self) -> bool:
        """An order that is carried out in the speaker's own life, unlike "explain" or "translate"."""
        return self.is_order and self.verb in _ERRAND_VERBS

    @property
    def seeks_advice(self) -> bool:
        return bool(_ADVICE.search(self._core))

    @property
    def states_preference(self) -> bool:
        """A taste, a limit or a rule, which lasts and bears on later tasks."""
        return bool(_STANDS.search(self.spaced)) and not _ASKS.match(self._core)


def looks_back(text: str) -> bool:
    """Whether a bare "Tuesday" or "3 May" in this lower-case text is more likely past than to come."""
    return bool(_PAST.search(text)) and not _COMING.search(text)


def is_english(words: list[str]) -> bool:
    sample = [word for word in words if len(word) > 1 and word.isalpha()][:_SAMPLE]
    if len(_ENGLISH.intersection(words)) > 1:
        return True
    return sum(is_word(word, "en") for word in sample) >= 0.6 * len(sample)
