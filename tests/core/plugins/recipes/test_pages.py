"""Pages in the styles of sites that have no scraper of their own."""

import json

INGREDIENTS = ["200 g flour", "2 eggs", "½ tsp salt"]
STEPS = ["Mix it all.", "Rest for 10 minutes.", "Fry until golden."]
HOW_TO = [{"@type": "HowToStep", "text": step} for step in STEPS]
RECIPE = {
    "@context": "https://schema.org",
    "@type": "Recipe",
    "name": "Crêpes",
    "recipeIngredient": INGREDIENTS,
    "recipeInstructions": HOW_TO,
}


def each(tag, lines, more=""):
    return "".join(f"<{tag} {more}>{line}</{tag}>" for line in lines)


def with_data(data, body="", around="{}"):
    script = around.format(json.dumps(data))
    return f'<html><script type="application/ld+json">{script}</script><body>{body}</body></html>'


def varied(**fields):
    return with_data(RECIPE | fields)


LISTS = f"<h2>Ingredients</h2><ul>{each('li', INGREDIENTS)}</ul><h2>Method</h2>{each('p', STEPS)}"
PAGES = {
    "a graph": with_data({"@context": "https://schema.org", "@graph": [{}, RECIPE]}),
    "data in CDATA": with_data(RECIPE, around="//<![CDATA[\n{}\n//]]>"),
    "steps as HTML": varied(recipeInstructions=f"<ol>{each('li', STEPS)}</ol>"),
    "numbered text": varied(recipeInstructions="1. {}\n2. {}\n3. {}".format(*STEPS)),
    "numbered names": varied(recipeInstructions=[it | {"name": "Step 1"} for it in HOW_TO]),
    "directions": varied(recipeInstructions=[{"itemListElement": [it]} for it in HOW_TO]),
    "one text of ingredients": varied(recipeIngredient="\n".join(INGREDIENTS)),
    "ingredients with breaks": varied(recipeIngredient=["<br>".join(INGREDIENTS)]),
    "steps only on the page": with_data(RECIPE | {"recipeInstructions": []}, f"<h1>C</h1>{LISTS}"),
    "microdata": (
        '<div itemscope itemtype="http://schema.org/Recipe"><h1 itemprop="name">Crêpes</h1>'
        f"{each('li', INGREDIENTS, 'itemprop=recipeIngredient')}"
        f"<ol itemprop=recipeInstructions>{each('li', STEPS)}</ol></div>"
    ),
    "headings": (
        f"<nav>Ingredients</nav><h1>Crêpes</h1><p>Gran made these in 1960.</p>{LISTS}"
        "<h2>You may also like</h2><p>Waffles</p>"
    ),
    "an old blog": (
        f"<h1>Gran's blog</h1><h3>Crêpes</h3><b>Ingredients:</b><br>{'<br>'.join(INGREDIENTS)}"
        f"<br><b>Directions:</b><br>{'<br>'.join(STEPS)}<h4>3 comments</h4><p>Yum</p>"
    ),
    "a table": (
        "<h1>Crêpes</h1><h2>You will need</h2><table>"
        + "".join(f"<tr>{each('td', line.rsplit(' ', 1))}</tr>" for line in INGREDIENTS)
        + f"</table><h2>Instructions</h2>{each('p', STEPS)}"
    ),
}


def test_a_recipe_arrives_whole_however_its_page_is_marked(add):
    for style, html in PAGES.items():
        got = add(url="https://cook.example/crepes", html=html).json()
        read = [got.get(part) for part in ("title", "ingredients", "steps")]
        assert read == ["Crêpes", INGREDIENTS, STEPS], style


def test_a_sections_name_is_said_with_its_first_step(add, say):
    section = {"@type": "HowToSection", "name": "The batter", "itemListElement": HOW_TO}
    add(url="https://cook.example/crepes", html=varied(recipeInstructions=[section]))
    say("let's make the crêpes")

    assert say("next") == "Step 1. The batter. Mix it all."


def test_a_page_with_ingredients_and_no_amounts_is_no_recipe(add):
    html = "<h1>Shampoo</h1><h2>Ingredients</h2><p>Aqua</p><h2>Directions</h2><p>Rinse well.</p>"

    assert add(url="https://shop.example/shampoo", html=html).status_code == 400
