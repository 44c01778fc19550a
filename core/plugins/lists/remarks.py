"""What is said of the shopping with no order given: "we need jam", "I got the eggs"."""

from core import hearth

from . import store
from .finding import list_with, listed_as, saying_more
from .items import items_in
from .names import SHOPPING, TO_DO, holds_tasks
from .wishes import LIKELY, Commands, Wish, are_groceries, is_plain
from .words import Phrases, phrases, words_in

_WORTH_AN_OFFER = 0.4  # of the odds; an offer is a question already


def all_but(wish: Wish) -> Commands | None:
    """ "We got everything except the leeks" leaves only the leeks."""
    said = wish.said
    cuts = (at for at in range(1, len(said.words)) if phrases("everything").ending(said.words[:at]))
    words = said.words[next(cuts, len(said.words)) :]
    start = said.lists[0].end - (len(said.words) - len(words)) if said.lists else 0
    words = words[max(start, 0) :] if not phrases("excepting").at(words) else words
    if not (link := phrases("excepting").at(words)) or not said.has("got", "remove", "clear"):
        return None
    if said.clauses[0].asks or said.has("hearth:forbidding"):
        return None
    if phrases("hearth:negations").within(said.words[: -len(words)]):
        return None
    items = wish.text(words[link + phrases("definite").at(words, link) :])
    name = wish.list_with(items)
    found = listed_as(items, name)
    kept = [[listed] if listed else saying_more(item, name) for item, listed in found.items()]
    if not kept or not all(kept):
        is_ours = said.lists or are_groceries(items)
        return wish.command("check", items=items, list=name) if is_ours else []
    gone = [item for item in store.lists()[name] if not any(item in some for some in kept)]
    if not gone:
        return wish.command("read", list=name)
    return wish.command("remove_from", items="\n".join(gone), list=name)


def _on_there(wish: Wish, asks: bool) -> Commands:
    """ "Is jam on there" and "did I put jam on", of a list that was spoken of a while ago."""
    said = wish.said
    items = wish.text(said.contents[0]) if len(said.contents) == 1 else ""
    if not asks or not phrases("there", "ending_on").ending(said.words):
        return []
    if not items:
        is_bare = said.has("which", "what_is") and said.has("there") and not said.contents
        return wish.command("read") if is_bare and wish.open_list else []
    # "Did I put the rice on" may be about the hob.
    is_of_a_list = said.has("there") or (
        said.cues & {"reported", "got"} and not said.has("definite")
    )
    if is_of_a_list and (are_groceries(items) or all(wish.is_listed(items))):
        return wish.command("check", items=items, list=list_with(items, wish.open_list))
    return []


def _needed_for(wish: Wish, asks: bool) -> Commands:
    """ "What do we need for camping" reads the camping list."""
    said = wish.said
    if not (asks and said.has("which") and "need" in said.cues):
        return []
    names = (name for name, items in store.lists().items() if items and name != SHOPPING)
    name = next((name for name in names if Phrases([name]).ending(said.words)), "")
    return wish.command("read", list=name) if name else []


def _tasks_left(wish: Wish, asks: bool) -> Commands:
    """ "What chores are left" reads the list of tasks that it names, or else one in use."""
    said = wish.said
    if not (asks and said.has("tasks") and said.has("undone") and wish.odds >= LIKELY):
        return []
    return wish.command("read", list=_task_list(wish), count="counting" in said.cues)


def _task_list(wish: Wish) -> str:
    names = [name for name, items in store.lists().items() if items and holds_tasks(name)]
    heard = hearth.stems(wish.request.text)
    named = (name for name in names if hearth.stems(name) & heard)
    return next(named, TO_DO if TO_DO in names or not names else names[0])


def with_no_list(wish: Wish) -> Commands:
    """A remark or a question about the shopping, if its things bear that out."""
    said, tool = wish.said, wish.request.tool
    asks = any(c.asks for c in said.clauses) or wish.request.text.rstrip().endswith("?")
    if asks and (said.has("not_with_lists") or "swap" in said.cues):
        return []  # "what did I spend at the shop"
    if commands := _on_there(wish, asks) or _needed_for(wish, asks) or _tasks_left(wish, asks):
        return commands
    if said.has("all_lists") and tool == "name_household_lists":
        return [hearth.Command(tool)]
    if tool == "read_household_list" and (asks or "checking" in said.cues or said.has("which")):
        is_about_buying = said.cues & {"need", "lacking"} or said.has("shops")
        if is_about_buying and not any(are_groceries(wish.text(c)) for c in said.contents):
            if any(not phrases("shops").within(content) for content in said.contents):
                return wish.command("read", False, list=SHOPPING) if said.has("shops") else []
            return wish.command("read", wish.odds >= LIKELY or None, list=SHOPPING)
    items = _items(wish)
    if not asks and (done := _done(wish)):
        return done
    if not is_plain(items) or wish.request.unused("time", "duration", "repeat", "vague"):
        return []
    sure = are_groceries(items) or None
    if asks:
        is_a_check = said.cues & {"need", "lacking", "reported"} and not said.has("advice")
        is_ours = sure and not said.has("hearth:question_words")
        return wish.command("check", items=items, list=SHOPPING) if is_a_check and is_ours else []
    return _remark(wish, items, sure)


def _items(wish: Wish) -> str:
    """Those of one clause, or of several that say the same: "we need jam too, and some tea"."""
    texts = list(map(wish.text, wish.said.contents))
    is_one_need = wish.said.cues <= {"need", "lacking"} and all(map(are_groceries, texts))
    return ", ".join(texts) if len(texts) == 1 or is_one_need else ""


def ticked_off(wish: Wish) -> Commands | None:
    """ "I've mown the lawn, tick that off": the one task whose words were said."""
    said, heard = wish.said, hearth.stems(wish.request.text)
    is_pointed_at = said.has("ticks") and said.has("pronouns")
    is_told = phrases("subjects").at(said.words) or is_pointed_at
    is_told = is_told and not any(c.asks for c in said.clauses)
    if not (is_told and said.has("ticks", "have_done")) or said.has("hearth:negations"):
        return None
    tasks = [
        (name, it) for name, items in store.lists().items() if holds_tasks(name) for it in items
    ]
    done = [(name, it) for name, it in tasks if set() < hearth.stems(it) <= heard]
    if is_pointed_at and not done:  # "Sam did the lawn, tick that off": all but its verb
        done = [(name, it) for name, it in tasks if set() < _object_of(it) <= heard]
    if len(done) != 1 or (said.cues & {"need", "add"}):
        return None
    return wish.command("remove_from", said.has("ticks"), items=done[0][1], list=done[0][0])


def _object_of(task: str) -> set[str]:
    return set(hearth.stems(task.partition(" ")[2]))


def marked(wish: Wish) -> Commands | None:
    """ "Mark the ironing as done", with no list named."""
    words = wish.said.words
    words = words[phrases("hearth:openers", "hearth:wishes", "please").past(words) :]
    words = words[: len(words) - phrases("hearth:closers").ending(words)]
    verb, state = phrases("hearth:marking").at(words), phrases("hearth:marked").ending(words)
    task = words[verb : len(words) - state]
    task = task[: len(task) - phrases("marked_as").ending(task)]
    if not (verb and state and task) or wish.said.lists:
        return None
    if phrases("hearth:asking_verbs", "hearth:negations", "pronouns").within(task):
        return None
    items = wish.text(task)
    if wish.said.has("foreign") and not all(wish.is_listed(items)):
        return None
    name = list_with(items, SHOPPING if are_groceries(items) else _task_list(wish))
    return wish.command("remove_from", items=items, list=name)


def _done(wish: Wish) -> Commands:
    """ "Sam's done the lawn" ticks off "mow the lawn"."""
    words = wish.said.words
    cuts = [at for at in range(len(words)) if phrases("doing").ending(words[:at])]
    task = wish.text(words[cuts[0] :]) if cuts else ""
    name = list_with(task)
    is_done = holds_tasks(name) and "hearth:negations" not in wish.said.cues
    like = saying_more(task, name) if task and is_done else []
    return wish.command("remove_from", False, items=like[0], list=name) if len(like) == 1 else []


def _remark(wish: Wish, items: str, sure: bool | None) -> Commands:
    """What has been bought comes off its list. What has run out is offered for one."""
    said = wish.said
    if "hearth:negations" in said.cues and not said.has("leftovers"):
        return []
    if not said.cues and sure and said.has("too"):  # "some parsnips as well"
        return wish.command("offer_for", items=items, list=SHOPPING)
    if said.cues & {"got", "unneeded"} and not said.cues & {"lacking", "need"}:
        listed = wish.is_listed(items)
        if all(listed) or (sure and (any(listed) or "unneeded" in said.cues)):
            return wish.command("remove_from", items=items, list=wish.list_with(items))
        if not (sure and said.has("finishing")):
            return []
    elif not said.cues & {"lacking", "need"} and not said.has("leftovers"):
        return []
    is_among_groceries = any(are_groceries(item) for item in items_in(items, SHOPPING))
    if not (sure or "lacking" in said.cues or said.has("buying") or is_among_groceries):
        return []
    is_wanted = said.has("wanting") and not said.has("conditions", "doubts")
    if sure and is_wanted:
        return wish.command("add_to", items=items, list=SHOPPING)
    is_stocked = bool(phrases("supplies").ending(words_in(items)))
    is_likely = "lacking" in said.cues and (is_stocked or wish.odds >= _WORTH_AN_OFFER)
    is_likely |= is_wanted and is_among_groceries
    return wish.command("offer_for", sure or is_likely or None, items=items, list=SHOPPING)
