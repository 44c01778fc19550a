import re

from tests.running import REPOSITORY


def test_the_example_plugin_answers(owner):
    page = (REPOSITORY / "docs/plugins.md").read_text()
    for path, content in re.findall(
        r"`(user/plugins/coin/\S+)`\n\n```\w+\n(.*?)```", page, re.DOTALL
    ):
        (owner.home / path).parent.mkdir(parents=True, exist_ok=True)
        (owner.home / path).write_text(content)

    owner.output("config", "set", "ALLOW_UNSIGNED_PLUGINS", "true")

    assert owner.output("ask", "flip a coin") in ("Heads.", "Tails.")


def test_all_that_the_readme_says_to_say_is_understood(mind):
    rows = [
        line
        for line in (REPOSITORY / "README.md").read_text().splitlines()
        if line.startswith('| "')
    ]
    sentences = re.findall(r'"([^"]+)"', "".join(rows))

    assert len(sentences) > 5
    assert [text for text in sentences if not mind.abilities.matcher.match(text)] == []
