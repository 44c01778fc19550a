"""Replies that quote an article or the dictionary, with what the next turn needs to go on."""

from collections.abc import Iterator

from core import hearth

from . import dictionary
from .archive import Archive
from .article import Article
from .prose import for_the_ear
from .words import say

ARTICLE, WORD, WHICH = "encyclopedia:article", "encyclopedia:word", "encyclopedia:which"

Place = tuple[int, int]
"""The numbers of a paragraph, and of a sentence in it."""

_ENOUGH, _TOO_MUCH = 120, 320  # characters: some 8 and 22 seconds
_MOST_OFFERED, _MOST_CARRIED = 3, 30


def quoted(
    archive: Archive, article: Article, text: str, then: Place, who: str = ""
) -> hearth.Reply:
    """`who` is somebody whom it has named, and whom "she" may mean next."""
    carry = _carry(archive, article) | {"path": article.path, "then": list(then), "who": who}
    return hearth.Reply(say("says", source=archive.name, text=text), ARTICLE, carry)


def read_from(archive: Archive, article: Article, start: Place = (0, 0)) -> hearth.Reply | None:
    """A sentence, or a few short ones. None at the article's end."""
    text, then = "", start
    for (paragraph, number), sentence in _sentences(article, start):
        if len(text) >= _ENOUGH or (text and len(text + sentence) > _TOO_MUCH):
            break
        text, then = f"{text} {sentence}".strip(), (paragraph, number + 1)
    return quoted(archive, article, text, then) if text else None


def which(archive: Archive, article: Article) -> hearth.Reply | None:
    """Asks which is meant, of the articles that share a name."""
    choices = {
        " ".join(title.replace("(", "").replace(")", "").split()): path
        for title, path in list(article.meanings.items())[:_MOST_CARRIED]
        if archive.has(path)
    }
    if not choices:
        return None
    offered = hearth.listed(list(choices)[:_MOST_OFFERED], say("or"))
    question = say("which", source=archive.name, title=article.name, choices=offered)
    return hearth.Reply(question, WHICH, {"choices": choices}, asks=True)


def defined(word: str, number: int = 0) -> hearth.Reply | None:
    for sense in dictionary.senses(word)[number : number + 1]:
        blanks = {
            "word": sense.word.capitalize(),
            "part": say(sense.part),
            "meaning": sense.meaning,
        }
        source = say("source", title=sense.word, source=say("dictionary"))
        carry = {hearth.SOURCE: source, hearth.SUBJECT: word, "word": word, "number": number + 1}
        return hearth.Reply(say("also_defined" if number else "defined", **blanks), WORD, carry)
    return None


def _carry(archive: Archive, article: Article) -> dict[str, object]:
    return {hearth.SOURCE: say("source", title=article.title, source=archive.name)}


def _sentences(article: Article, start: Place) -> Iterator[tuple[Place, str]]:
    for paragraph in range(start[0], len(article.paragraphs)):
        for number, sentence in enumerate(article.sentences(paragraph)):
            # One that ends in a colon leads into a list or a quotation, which is not read.
            if (paragraph, number) >= start and not sentence.endswith(":"):
                yield (paragraph, number), for_the_ear(sentence)
