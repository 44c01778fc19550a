"""Questions about a recipe, and about what the book has."""

import re

from .. import answers, book
from ..choosing import is_called, is_such
from ..ingredients import holding
from ..words import terms
from .said import Named, Reading, Said, cue
from .steps import COUNTS, SIZE_CUES

_LONGEST_NAME = 5  # telling words
_ENDS_ON_A_STATE = re.compile(rf"{cue('being').pattern}\W*$")


def ingredients(said: Said) -> Reading | None:
    named, wanted = said.dish_among("needing", "making", *SIZE_CUES), said.wanted()
    if said.has("shopping", "not_food", "other_needs") or not _is_ours(said, named):
        return None
    arguments = {"dish": named.name, **wanted}
    uses = (*(COUNTS if wanted else ()), *(("day", "part") if named.name else ()))
    return Reading("list_recipe_ingredients", arguments, not named.left, named.is_known, uses)


def amount(said: Said) -> Reading | None:
    """ "How much flour", or "how much flour goes in the pancakes"."""
    lists, wanted = ("how_much", "using", "measures", "making", *SIZE_CUES), said.wanted()
    uses = COUNTS if wanted else ()
    for link in [*cue("before_a_dish").finditer(said.text)][::-1]:
        food = said.words(*lists, text=said.text[: link.start()])
        named = said.dish(*lists, text=said.text[link.end() :])
        if food and named.name and (named.is_known or not _listed(said, food)):
            arguments = {"food": food, "dish": named.name, **wanted}
            is_plain = named.is_known and not said.has("nutrition")
            found = Reading("tell_recipe_amount", arguments, is_plain, named.is_known, uses)
            return None if said.has("nutrition") or len(named.left) > _LONGEST_NAME else found
        if food and named.name and any(answers.mentioning(it, named.name) for it in said.at_hand):
            return Reading("tell_recipe_amount", {"food": food, **wanted}, uses=uses)  # "the sauce"
    food = said.words(*lists)
    if not (food and said.at_hand) or said.has("nutrition", "shopping", "judging"):
        return None
    if _asks_of_another_act(said, lists):
        return None
    food = said.words(*lists, "handling") or food
    is_listed = all(_listed(said, it) for it in re.split(r" and |, ", food) if terms(it))
    is_a_food = is_listed or bool(book.having(terms(food), "foods"))
    is_plain = is_a_food and (is_listed or not said.has("measures"))
    return Reading("tell_recipe_amount", {"food": food, **wanted}, is_plain, uses=uses)


def _asks_of_another_act(said: Said, lists: tuple[str, ...]) -> bool:
    """Whether something is done with the food that no cook does: "... should I drink"."""
    asked = cue("how_much").search(said.text)
    verb = cue("auxiliaries").search(said.text, asked.end() if asked else 0)
    rest = said.rest(*lists, "handling", text=said.text[verb.end() :]) if verb else []
    return any(not _listed(said, word[0]) for word in rest)


def another_amount(said: Said) -> Reading | None:
    """ "And the butter?"."""
    food = said.words() if said.last.carry.get("amounts") else ""
    is_meant = food and _listed(said, food)
    return Reading("tell_recipe_amount", {"food": food}) if is_meant else None


def oven(said: Said) -> Reading | None:
    named = said.dish_among("heat", "heating", "making")
    if said.has("inside") or not _is_ours(said, named) or said.first("number"):
        return None
    if said.has("joints") and _ENDS_ON_A_STATE.search(said.text) and not said.has("the_oven"):
        return None  # "what temperature should the chicken be" is for a thermometer
    if not said.has("asking", "degrees"):  # "preheat the oven" is an order
        return None
    if said.has("when") and not named.left:  # "when does it go in the oven"
        return Reading("tell_recipe_time", {"dish": named.name, "words": "oven"})
    if not (named.name or said.has("of_an_oven")):
        return None
    is_baked = bool(named.name) and said.has("in_the_oven")
    is_plain = not named.left and (is_baked or _is_the_recipes(said, named))
    return Reading("tell_recipe_oven", {"dish": named.name}, is_plain, named.is_known)


def time(said: Said) -> Reading | None:
    """Only what the recipe gives: the kitchen's tables have other foods, and timers count down."""
    if said.has("counting_down"):
        return None
    named = said.dish_among("how_long", "taking", "in_all", "making", "in_the_oven", "doing")
    doing = cue("in_the_oven", "doing").search(said.text)
    if not named.is_known or _is_an_ingredient(said, named.name):
        words = " ".join(named.left) or named.name
        for dish in said.at_hand:
            is_in_it = doing and answers.mentioning(dish, words)  # "simmer the sauce"
            for one in (words, doing[0]) if doing and is_in_it else (words,):
                if answers.timed(dish, one):
                    return Reading("tell_recipe_time", {"dish": dish.title, "words": one})
        return None
    if not _is_the_recipes(said, named) or (
        named.name and not (doing or said.has("taking", "making", "in_all"))
    ):
        return None
    if not (doing or named.left) and _is_of_the_whole(said, named):
        return Reading("tell_recipe_total_time", {"dish": named.name})
    words = " ".join(named.left) or (doing[0] if doing else "")
    is_plain = not named.left or any(answers.timed(dish, words) for dish in said.at_hand)
    return Reading("tell_recipe_time", {"dish": named.name, "words": words}, is_plain)


def _is_of_the_whole(said: Said, named: Named) -> bool:
    """Part way through a dish, a bare "how long does it take" is about the step."""
    if said.has("step"):
        return False
    return bool(named.name) or said.has("in_all") or not any(it.step for it in said.at_hand[:1])


def which_step(said: Said) -> Reading | None:
    """ "When do I add the garlic"."""
    food = said.words("when", "adding", "step")
    if not (food and said.has("adding") and _listed(said, food)):
        return None
    is_the_dish = any(is_called(dish, food) for dish in said.at_hand) and said.first("time")
    return None if is_the_dish else Reading("find_recipe_step", {"food": food})


def yields(said: Said) -> Reading | None:
    named = said.dish_among("yielding", "people", "before_people", "making")
    if not (
        named.is_known and _is_ours(said, named) and said.has("before_people", "people", "making")
    ):
        return None
    return Reading("tell_recipe_yield", {"dish": named.name}, not named.left)


def find(said: Said) -> Reading | None:
    foods = said.words("finding", "making", "having", "of_the_book")
    is_other = said.has("not_food", "shopping", "a_dish_by_name", "its_own_figures")
    if is_other or said.first("negation"):
        return None
    if said.has("finishing") and not said.has("asking", "using_up", "making"):
        return None  # "we're done with the recipe"
    if not foods:
        return (
            Reading("find_recipes", {}, uses=("day", "part")) if said.has("of_the_book") else None
        )
    known = said.rest("finding", "making", "having", "of_the_book")
    foods = cue("finding", "making", "having", "of_the_book", "small").sub(",", foods)
    foods = ", ".join(_bare(it) for it in re.split(r",| and | or ", foods) if terms(it))
    is_known = all(book.having(terms(word[0])) for word in known)
    is_plain = said.has("making", "of_the_book", "using_up") and (
        is_known or said.has("of_the_book")
    )
    is_plain &= is_known or ". " not in said.text  # the strange words may be a remark's
    uses = ("number", "day", "part")
    return Reading("find_recipes", {"foods": foods}, is_plain, is_known, uses)


def _bare(food: str) -> str:
    return " ".join(word for word in food.split() if terms(word))


def _listed(said: Said, food: str) -> bool:
    return any(holding(dish.lines, food) for dish in said.at_hand)


def _is_an_ingredient(said: Said, name: str) -> bool:
    """As the spaghetti is of spaghetti bolognese, though the chicken is the roast chicken."""
    return _listed(said, name) and not any(is_such(it.title, terms(name)) for it in said.at_hand)


def _is_ours(said: Said, named: Named) -> bool:
    return len(named.left) <= _LONGEST_NAME and bool(named.name or said.points_at_a_dish)


def _is_the_recipes(said: Said, named: Named) -> bool:
    """ "How long do I roast a chicken" is about any chicken, and for the kitchen's tables."""
    if not named.name:
        return said.points_at_a_dish
    is_at_hand = any(is_called(dish, named.name) for dish in said.at_hand)
    return is_at_hand or said.has("of_recipes") or not said.has("joints")
