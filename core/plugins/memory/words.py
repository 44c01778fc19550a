"""A sentence as the terms by which questions and stored facts are compared."""

import re
from functools import lru_cache

from core import hearth


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SAME = {
    "wifi": "wi.?fi|wireless",
    "birthday": "date of birth|birth ?date|b.?day|born",
    "hate": "(?:does not|doesn't|do not|don't|not) (?:like|enjoy)|dislikes?|can't stand",
    "like": "loves?|enjoys?|favou?rites?|prefers?|adores?|fond|fan",
    "allergy": "allerg(?:ic|ies|ens?)|intoleran(?:t|ces?)|anaphyla\\w+|co?eliac",
    "number": "(?:tele|cell |mobile )?phone number|(?:mobile|cell|contact) number",
    "code": "pass ?(?:word|code)s?|pin(?: number| code)?|combination|combo",
    "work": "jobs?|for a living|occupation|profession|employe[dr]",
    "due": "renew(?:s|ed|al)?|expir(?:es?|y|ation)|runs? out",
    "bin": "trash|garbage|rubbish",
    "spare": "extra|backup",
    "mother": "mum|mom|mummy|mommy|mam|mama",
    "father": "dad|daddy|papa",
    "grandmother": "grandma|granny|gran|nana",
    "grandfather": "grandpa|grandd?ad",
    "child": "children|kids?",
    "doctor": "gp|physician",
    "vet": "veterinarian",
    "neighbor": "neighbours?",
    "color": "colours?",
    "fridge": "refrigerator",
    "flashlight": "torch",
    "attic": "loft",
    "email": "e.?mail(?: address)?",
}
_SAME_PATTERN = re.compile("|".join(rf"\b(?P<{to}>{said})\b" for to, said in _SAME.items()))
_ENDING = re.compile(r"(?<=...)(?:ing|ies|ied|ed|es|e|(?<![aeiou])y|(?<!s)s)$")
_DOUBLED = re.compile(r"(.)\1$")
_TOKEN = re.compile(r"\w+(?:'\w+)*|[,;:]")

BE = _set("is are was were am")
PLACES = _set(
    "in on at under behind beside inside near next above below underneath beneath by between "
    "upstairs downstairs outside with opposite over"
)
# They say how a thing is asked, and not which thing.
_LIGHT = PLACES | _set(
    "keep keeps kept put puts leave left find found located location stored store hidden hide "
    "remember remind recall told again usually normally exactly currently now name named called "
    "day date time month kind type sort go goes going gets give need want use used uses idea last "
    "out up per each every wear wears take takes thing things stuff ever still really there's dr "
    "one look looking seen see read"
)


@lru_cache(maxsize=8192)
def term(word: str) -> str:
    """Its stem, or nothing for a word that tells no two facts apart."""
    kept = [] if word in _LIGHT else hearth.keywords(word)
    return _DOUBLED.sub(r"\1", _ENDING.sub("", kept[0])) if kept else ""


def tokens(text: str) -> list[str]:
    """In lower case, with one word for each set of synonyms."""
    text = _SAME_PATTERN.sub(lambda same: str(same.lastgroup), text.lower().replace("’", "'"))
    return _TOKEN.findall(text)


@lru_cache(maxsize=32768)
def terms(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(term, tokens(text))))


def phrases(words: list[str]) -> list[list[str]]:
    """The runs of terms: "the spare key is under the blue pot" has two."""
    runs = " ".join(term(word) or "|" for word in words).split("|")
    return [run.split() for run in runs if run.strip()]


VITAL = terms("allergy vegetarian vegan gluten diabetic")
KIN = terms(
    "mother father brother sister son daughter child wife husband partner aunt uncle cousin niece "
    "nephew grandmother grandfather grandson granddaughter boyfriend girlfriend friend dog cat baby"
)
ROLES = (KIN - terms("dog cat baby")) | terms(
    "dentist doctor vet plumber electrician mechanic lawyer solicitor accountant landlord landlady "
    "boss manager neighbor teacher tutor coach babysitter nanny cleaner gardener hairdresser "
    "barber builder optician pharmacist therapist pediatrician physio midwife nurse roommate "
    "flatmate colleague handyman carer childminder trainer"
)
BELONGINGS = terms(
    "key passport glasses wallet purse remote charger ladder scissors umbrella certificate fuse "
    "stopcock batteries flashlight decorations toolbox screwdriver hammer drill tape spare "
    "insurance warranty receipt manual medicine pills suitcase bin boiler wifi thermometer "
    "candles blanket towels headphones vacuum"
)
