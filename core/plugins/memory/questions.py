"""What a question asks for, and whether a stored sentence answers that very question."""

import re
from dataclasses import dataclass

from .words import BE, KIN, PLACES, phrases, term, terms, tokens

_OPENING = re.compile(
    r"^(?:(?:hey|hi|ok|okay|so|oh|um|uh|and|please|sorry|hearth|jarvis|(?:can|could|would) you"
    r"|do you (?:happen to )?(?:know|remember|recall)(?! about)|any idea|i (?:forgot|forget|wonder)"
    r"|i(?: want|'d like| need) to know|(?:tell|remind) me(?! about| to)|remember)[,.]? )+",
    re.IGNORECASE,
)
_KINDS = {
    "about": r"(?:tell me|what (?:else )?(?:do you|did i|have i) (?:\w+ ){1,2}?)\s?about\b",
    "where": r"where|i (?:can't|cannot) find|have you seen|i'm looking for",
    "when": r"when|(?:what|which) (?:day|date|time|month|night|year)\b",
    "amount": r"how (?:much|many|long|often)\b",
    "who": r"who|(?:does|is) (?:anyone|anybody)\b",
    "what": r"what|which|how\b|give me|read me|i need (?!to)|do (?:you|i|we) have|look up"
    r"|(?:the|my|our) |(?:\w+ )?\w+'s (?:\w+ )?(?:number|address|birthday|allergies)\b",
    "whether": r"(?:is|are|was|does|do|did|has|can|if|whether)\b",
}
_KIND = re.compile(
    "|".join(f"(?P<{kind}>{start})" for kind, start in _KINDS.items()), re.IGNORECASE
)
_NUMBER = (
    r"\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty|half|once|twice)\b"
)
_MUST_HOLD = {
    "where": rf"\b(?:{'|'.join(PLACES)}|from|to)\b(?! (?:the )?(?:\d+(?:st|nd|rd|th)|@WHEN))",
    "when": r"@WHEN|\d(?:st|nd|rd|th)\b|\b(?:at|in|from|until) \d|\d[/:.-]\d",
    "amount": rf"(?!\d+(?:st|nd|rd|th)\b)(?<!\d)(?:{_NUMBER})|\b(?:every|an? (?:cup|hour|tin|can))",
}
_WHEN = (
    r"(?:\d+ (?:of )?)?\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to|week)days?|jan(?:uary)?"
    r"|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|(?:nov|dec)(?:ember)?|tomorrow|tonight|noon|midnight|(?:morning|evening|night"
    r"|week|weekend|month|year)s?|spring|summer|autumn|winter|(?:19|20)\d\d|\d+ ?[ap]\.?m)\b"
)
_HOLDS = {
    kind: re.compile(it.replace("@WHEN", _WHEN), re.IGNORECASE) for kind, it in _MUST_HOLD.items()
}
_COLORS = terms("red orange yellow green blue purple pink brown black white grey gray cream teal")
# A fact with one of these words is also about the term, though it does not say so.
_IMPLIED = {
    "color": _COLORS,
    "married": terms("wife husband"),
    "language": terms("speaks"),
    "team": terms("supports"),
    "pay": terms("due"),
    "cost": terms("charges"),
    "pet": terms("dog cat rabbit hamster"),
    "long": terms("minutes hours weeks"),
    "age": terms("old"),
    "old": terms("age"),
    "drink": terms("tea coffee wine beer"),
    "car": terms("drives parked"),
    "instrument": terms("piano guitar violin cello flute drums trumpet"),
}
_TASTES = terms("like hate")
_LONGEST = 200


@dataclass(frozen=True)
class Question:
    text: str
    kind: str

    @staticmethod
    def read(heard: str) -> "Question | None":
        if len(heard) > _LONGEST:
            return None
        said = " ".join(heard.replace("’", "'").split())
        text = _OPENING.sub("", said).rstrip("?.! ")
        if kind := _KIND.match(text):
            return Question(text, str(kind.lastgroup))
        return Question(text, "what") if re.match(r"(?i).*\b(?:tell me|know)\b", said) else None

    def without(self, words: str) -> "Question":
        rest = re.sub(rf"(?<!\w){re.escape(words)}(?:'s?)?(?!\w)", ",", self.text, count=1)
        return Question(rest, self.kind)

    @property
    def terms(self) -> frozenset[str]:
        return terms(self.text)

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.IGNORECASE))

    def fits(self, fact: str) -> bool:
        """The fact has every term asked about, the kind of thing asked for, and no other owner."""
        held, wanted = terms(fact), self.terms
        if self.kind == "whether":  # "hates olives" answers "does he like olives"
            wanted = wanted - _TASTES or wanted
        implied = (terms(word) for word, signs in _IMPLIED.items() if signs & held)
        if not wanted or not wanted - held <= frozenset().union(*implied):
            return False
        if self.kind in _HOLDS and not _HOLDS[self.kind].search(fact):
            return False
        words = _sides(fact)[0]
        owners = {term(word) for word in words if word.endswith("'s")} | (KIN & {term(words[0])})
        return self.kind == "about" or not wanted & held or owners - {""} <= wanted

    def distance(self, fact: str) -> int | None:
        """How many words of the fact's subject were not asked for. None if it is not the subject.

        "The spare key is in the car" has both words of "where is the car key", and is no answer.
        """
        if not self.fits(fact):
            return None
        before, after = _sides(fact)
        subject, wanted = phrases(before), self.terms
        named = {word for phrase in subject for word in phrase}
        if self.kind == "about" or self._asks_what_is_at(after):
            return 0
        if not subject or not wanted & set(subject[0][-1:] if after else subject[0]):
            return None
        if after and self.kind == "where" and not wanted & terms(fact) <= named:
            return None
        for phrase in phrases(tokens(self.text)):
            if after and phrase[-1] in named and not set(phrase) & terms(fact) <= named:
                return None
        if self.says(r"^(?:what|who)(?:'s| is| are| was) (?!the|my|our)") and wanted <= named:
            return None if after[:1] and after[0] in PLACES else 0  # "what is rice?"
        return len(named - wanted)

    def _asks_what_is_at(self, predicate: list[str]) -> bool:
        asked = self.says(rf"^what(?:'s| is| are| do (?:i|we) keep) (?:{'|'.join(PLACES)})\b")
        return asked and self.terms <= terms(" ".join(predicate))


def _sides(fact: str) -> tuple[list[str], list[str]]:
    """The words before its "is", and those after."""
    words = tokens(fact) or [""]
    at = next((n for n, word in enumerate(words) if n and word in BE), len(words))
    return words[:at], words[at + 1 :]
