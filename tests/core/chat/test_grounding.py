from core import hearth
from core.chat.grounding import corrected, grounded

TEXT = {"type": "string"}
BOOK = hearth.tool("book_oven", "Book.", optional={"at": TEXT, "on": TEXT, "lasting": {}})
BOOK["slots"] = {"at": "time", "on": "day", "lasting": "duration"}


def test_a_small_models_time_is_replaced_by_the_one_that_was_said():
    request = "2 loaves at quarter past six on Friday"

    assert grounded(BOOK, {"at": "2:00 PM"}, request) == {"at": "6:15", "on": "friday"}
    assert grounded(BOOK, {"at": "2:00 PM"}, "2 loaves") == {}
    assert grounded(BOOK, {"at": "5:00 PM"}, "at 5 pm or at 6 pm") is None


def test_a_capable_model_is_corrected_only_where_code_is_sure():
    assert corrected(BOOK, {"lasting": 90}, "an hour and a half") == {"lasting": 5400}
    for request in ("as long as last time", "half of ten minutes", "5 minutes, then 10 minutes"):
        assert corrected(BOOK, {"lasting": 300}, request) == {"lasting": 300}
