"""The sentence that answers a question, if the reader is sure of one."""

import math
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate

from core import hearth

from . import passages, searching
from .archive import Archive
from .article import Article
from .passages import FACT, Passage
from .words import Terms

# Tuned on the tuning halves of XQuAD and WebQuestions.
_LEAST_SHARE = 0.2
_ROOM = 900  # characters, for each reading
_BESIDE = {-1: 0.15, 1: 0.25}  # how far behind the best sentence its neighbours rank, at most
_SENTENCE_BEHIND, _ARTICLE_BEHIND = 0.35, 0.2  # one that ranks further behind is not read
_MOST_ARTICLES = 2
# The rest are in the reader's log odds.
_FOR_RANK, _FOR_CHANCE = 20, -0.45
# An article may have put an everyday word in another way, but not a name.
_FOR_MISSING_WORD, _FOR_MISSING_NAME = -60, -120
_ENOUGH, _CERTAIN = 4, 22
# The reader must be sure by itself, but less so for each word that bears the sentence out.
_UNAIDED, _FOR_BEARING, _LEAST_LEAD = 7, -6, -18
# A few words meet in a sentence by chance. Many do not.
_BY_CHANCE, _FOR_MORE_BEARING = 2, -6


@dataclass(frozen=True)
class Answer:
    passage: Passage
    words: str
    """Those of the sentence that are the answer itself."""
    sureness: float


def candidates(
    archive: Archive, question: str, within: Article | None = None, *, anywhere: bool = True
) -> list[Passage]:
    """From the article `within`; or else from those that it names, and any other if `anywhere`."""
    terms = Terms(question)
    if not terms.words:
        return []
    weight = searching.weights(archive, terms)
    if within:
        return passages.ranked(question, terms, weight, [within], [within.path])
    named = searching.named(archive, question, weight)
    others = searching.matching(archive, terms, weight) if anywhere else []
    articles = filter(None, map(archive.article, dict.fromkeys(named + others)))
    return passages.ranked(question, terms, weight, list(articles), named)


def best(
    reader: hearth.TextReader, question: str, ranked: list[Passage], archive_size: int
) -> Answer | None:
    answers, least = [], ranked[0].rank - _ARTICLE_BEHIND if ranked else 0
    for _ in range(_MOST_ARTICLES):
        if not ranked or (first := ranked[0]).share < _LEAST_SHARE or first.rank < least:
            break
        own = [it for it in ranked if it.article is first.article]
        ranked = [it for it in ranked if it.article is not first.article]
        if answer := _in_one_article(reader, question, own, archive_size):
            answers.append(answer)
            if answer.sureness >= _CERTAIN:
                break
    return max(answers, key=lambda answer: answer.sureness, default=None)


def _in_one_article(
    reader: hearth.TextReader, question: str, ranked: list[Passage], archive_size: int
) -> Answer | None:
    first = ranked[0]
    # Among many articles, some have the words by chance. One that is not named must do better.
    chance = 0 if first.is_named else _FOR_CHANCE * math.log1p(archive_size)
    # One word that is missing says more of a short question than of a long one.
    missing = sum(
        share * (_FOR_MISSING_WORD if reader.is_common(word) else _FOR_MISSING_NAME)
        for word, share in first.missing.items()
    )
    prior = _FOR_RANK * first.rank + missing / max(len(Terms(question).words), 2) + chance
    excerpt = _excerpt(ranked)
    # Sentences from all over an article can confuse the reader, so the best gets a second chance.
    near = (first.paragraph, first.number - 1), (first.paragraph, first.number)
    alone = [it for it in excerpt if (it.paragraph, it.number) in near]
    for some in filter(None, (excerpt, alone) if alone != excerpt else [excerpt]):
        passage, words, lead = _read(reader, question, some)
        needed = _UNAIDED + _FOR_BEARING * passage.bearing - chance
        # Read alone, any sentence looks like the answer, so some word must bear it out.
        is_weighed = some is excerpt or passage.bearing
        enough = _ENOUGH + _FOR_MORE_BEARING * max(passage.bearing - _BY_CHANCE, 0)
        if is_weighed and lead >= max(enough - prior, needed, _LEAST_LEAD):
            return Answer(passage, words, lead + prior)
    return None


def _excerpt(ranked: list[Passage]) -> list[Passage]:
    """The best sentences, and the very best one's neighbours, in the article's order."""
    first = ranked[0]

    def worth(passage: Passage) -> float:
        distance = (
            passage.number - first.number if passage.paragraph == first.paragraph != FACT else 0
        )
        return max(passage.rank, first.rank - _BESIDE.get(distance, 1))

    chosen, room = [], _ROOM
    for passage in sorted(ranked, key=worth, reverse=True):
        if worth(passage) >= first.rank - _SENTENCE_BEHIND and len(passage.sentence) <= room:
            chosen.append(passage)
            room -= len(passage.sentence)
    return sorted(chosen, key=lambda it: (it.paragraph, it.number))


def _read(
    reader: hearth.TextReader, question: str, some: list[Passage]
) -> tuple[Passage, str, float]:
    """Read together, sentences compete for the answer, and "he" has somebody to refer to."""
    heading = f"{some[0].article.name}. "
    text = heading + " ".join(it.sentence for it in some)
    found = reader.find(f"{question[0].upper()}{question[1:]}?", text, len(heading))
    ends = list(accumulate((len(it.sentence) + 1 for it in some), initial=len(heading)))
    return some[bisect(ends, found.start) - 1], text[found.start : found.end], found.lead
