# The words of requests. A reading is plain if its lists, the dish and `small` leave no word over.

small: >-
  now, right, alright, well, actually, again, really, exactly, quick, quickly, sorry, hang on, hold on, wait,
  let's, lets, let, want, wanna, need, needs, like, love, going to, gonna, meant, supposed, must, ought,
  remind, give, read, show, out, up, back, forgot, forgotten, remember, i've, we've, i'm, we're, it's, that's,
  what's, there's, i'd, we'd, i'll, we'll, one, ones, thing, think, reckon, maybe, says, according, once more,
  for dinner, for tea, for lunch, for supper, for pudding, for breakfast, book, cookbook, help, mate, good,
  one more time, simple, easy, basic, nice, meal, great, lovely, cool, yeah, yep, oops, still, even, bit, check, see, sure, having
of_recipes: recipe, recipes, cookbook, batch
a_recipe_for: >-
  recipe for, recipe to, recipes for, find, get, give, pull up, bring up, look up, read, need, want, open,
  show, have, got, let's, start
of_the_book: >-
  recipes, cookbook, recipe book, the book, recipe, what dishes, which dishes, any dishes, dishes with,
  dishes that
who: who
# Between two words, these show that they are not of one name.
parting: i, we, you, want, wants, fancy, fancies, would like, so
pointers: it, this, that, these, those, them, here, recipe
ours: the, this, that, my, our, your, these, those, recipe, tonight's
asking: >-
  what, what's, whats, which, when, where, why, who, how, is it, is the, is that, are the, are they, did,
  does, do i, do we, should, can i, can we, have i, have we, am i, was
not_food: >-
  list, note, timer, alarm, reminder, call, appointment, reservation, playlist, money, friends, bed, plan,
  louder, quieter, brighter, warmer, volume, calories, substitute, instead, freeze, reheat, ahead, vegan version
of_hearth: are you, you help, you from, you doing
other_needs: to do, know about, to know
repeating: again, repeat, once more
of_an_oven: oven, preheat, gas mark, bake, baking, cook, how hot, what temperature, what temp, degrees, fan, recipe
a_dish_by_name: recipe for, recipe to
at_table: dish, making, cooking, dinner, lunch, tea, meal
kitchen_work: go in, goes in, going in, oven, start, cook, cooking, bake, go on
choosing: one, make, cook, do, go with, go for, i mean, i meant, pick
ordinals: >-
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth
last: last, latter, final
longer: longer, longest
shorter: shorter, shortest

starting: >-
  make, making, cook, cooking, bake, baking, prepare, start, begin, open, pull up, bring up, look up, look for, load,
  find, fetch, walk me through, talk me through, take me through, guide me through, run me through, teach,
  walk us through, talk us through, take us through, guide us through,
  go with, have a go at, how to, whip up, rustle up, knock up, fancy, try, get started, crack on, recipe, instructions, method,
  whole recipe, full recipe, let's do, we're doing, i'm doing, time to, homemade, go through, way, made, step by step, feel, ready
guiding: >-
  walk me through, talk me through, take me through, guide me through, walk us through,
  talk us through, take us through, guide us through
how_to: how do, how to, how would, how can, how should, how is, how are, how does one
inviting: can we, can i, should we, how about, what about
making: make, making, cook, cooking, bake, baking, prepare, made

resizing: >-
  for, double, doubled, doubling, twice, triple, treble, halve, halved, half, scale, scaled, feed, feeds,
  feeding, serve, serves, serving, servings, people, of us, portions, make, times, batch, original, as written,
  adjust, change, increase, reduce, cut, down, only, enough, quantity, quantities, amounts, amount, size,
  everything, there's, there are, we are, we're, normal, quarter, third, bump, stretch
doubling: double, doubled, doubling, twice
trebling: triple, treble, tripled
halving: halve, halved, half, halving
as_written: original, as written, normal size, normal amounts
multiples: times, batches, lots, batch, x
people: people, persons, person, of us, portions, servings, guests, adults, mouths, coming, eating, helpings
before_people: for, feed, feeds, feeding, serve, serves, serving, to, there's, we're, we are, it, that, be
before_items: make, making, want, need, bake, only
guests: coming, eating, over, round, turns out, end, after all
rather: from
instead_of: instead of, instead, not, rather than
its_own_figures: recipe serves, recipe makes, recipe is for, it serves, recipe feeds

stepping: >-
  step, steps, instruction, instructions, next, then, after, before, previous, back, done, finished, carry on,
  continue, move on, moving on, go on, keep going, where, first, start, begin, now what, what now, ready,
  onwards, onward, switch, return, lost, place, stage, part, bit, do now, proceed, sorted, top, beginning,
  go ahead, doing, missed, earlier, resume
which_of: which of, which one
step: step, steps, instruction, instructions, stage
place: where, lost, place, doing
next: next, after, following, then what, what then, and then
onward: >-
  done, finished, carry on, continue, move on, moving on, go on, keep going, now what, what now, do now, ready,
  onwards, onward, proceed, sorted, skip, go ahead, following, comes, happens, forward, move, completed, did,
  start, begin, started
backward: before, previous, go back, back a, back one, back up, step back, earlier, rewind, last step, prior
again: again, repeat, where, lost, current, this step, that step, once more, doing, got to, left off, were
missed: missed, didn't catch, didn't hear, didn't get
going: go to, go back to, skip to, jump to, move to, take me to, back to, on to, onto, start at, start from, go, take
restarting: >-
  start over, start again, from the top, from the beginning, from the start, to the beginning, to the start,
  do first, first thing, comes first, what's first, restart
final: final step, very last step, last step of, last step for, to the last step
switching: back to, switch, return, where, resume, go to, over to, carry on with, continue with
progress: >-
  how many steps, steps left, steps are left, steps to go, more steps, how far, nearly done, nearly finished,
  almost done, what am i making, what are we making, what am i cooking, what are we cooking, what's cooking,
  on the go, which recipe, what recipe, much more, left, to go, along, through, remaining, more, altogether
finishing: >-
  finished, finish, done, stop, close, quit, exit, cancel, abandon, forget, put away, away, put, end, give up,
  giving up, not making, any more, anymore, scrap, clear, enough, through with, that'll do, that will do,
  leave
ending: stop the, close the, quit the, exit the, end the, cancel the
cooking: cooking, baking, recipe, recipes
every: all, both, everything, cooking, baking, recipes

needing: >-
  need, ingredients, ingredient, goes in, go in, goes into, go into, what's in, what is in, list, get out,
  gather, required, require, takes, call for, calls for, run through, go through, go over, stuff, things,
  ingredients first, need first, cupboard, have ready, grab, else, use, needed
how_much: >-
  how much, how many, amount, quantity, what weight, measurement, was it, what size, how big, what kind of,
  what sort of, what type of
using: >-
  use, using, add, adding, put, putting, go, goes, take, takes, needed, call for, calls for, weigh, measure,
  pour, required, wants, going, ask for, total
measures: grams, cups, tablespoons, teaspoons, spoons, spoonfuls, ounces, ml, millilitres, milliliters, tins, cans
auxiliaries: do, does, did, should, shall, can, could, will, would, must, is, are, am, was, were
handling: >-
  chop, slice, dice, grate, crush, peel, melt, sift, sieve, sprinkle, scatter, spread, stir, mix, whisk,
  beat, fold, crack, tip, spoon, rub, fry, boil, heat, soak, squeeze, cut, save, reserve, keep back,
  on top, over, first, next, altogether, pan, bowl, dish, tin, step
judging: too much, too many, enough for a day, a day, per day, daily, bad for, good for, healthy
before_a_dish: for, in, into, does, do
nutrition: calories, protein, carbs, fat, fibre, fiber, caffeine, cost, costs, price, time, left, steps, longer
yielding: how many, servings, portions, yield, enough
heat: oven, temperature, temp, how hot, preheat, gas mark, degrees, what heat, fan
degrees: temperature, temp, gas mark, degrees
heating: set, setting, put, turn, heat, go, goes, high, warm, pre, roast, dial, number
inside: inside, internal, safe, outside, weather, room, fridge, freezer, thermometer, probe, cooked to, house
being: >-
  be, be at, reach, hit, get to, get up to, read, done, done at, cooked, ready, ready at, to, when done,
  when it's done, in the middle
the_oven: oven, preheat, gas mark, fan
how_long: how long, total time, how many minutes, how much time, cooking time, baking time, what's the time for
taking: take, takes, need, needs, want, recipe, altogether, total, leave, give, go, stay
in_all: altogether, total, total time, in all, overall, whole thing, start to finish, all told
in_the_oven: in the oven, oven, bake, baking, roast, roasting, go in, goes in, stay in
doing: >-
  simmer, boil, fry, rest, chill, knead, prove, rise, marinate, whisk, beat, soak, cool, stand, grill, steam,
  brown, soften, stir, mix, toast
counting_down: now, left, remaining, longer, to go, until, till, keep, keeps, last, lasts, cancel, stop, pause, been
joints: chicken, beef, lamb, pork, turkey, duck, ham, gammon, egg, eggs, rice, pasta
finding: >-
  with, use up, using up, using, uses, use, recipes, what can, what could, ideas, idea, anything, something,
  suggest, find, search, out of, dishes, cookbook, recipe book, the book, list, contain, containing, involving
having: >-
  leftover, left over, spare, lots, loads, load, lot, few, fridge, cupboard, house, bag, couple, saved, stored,
  kinds, kind, sort, glut, bunch, only, too many
using_up: use up, using up, do with, uses

when: when, what time, which step, what step, what point, work out, work back, plan, timings, schedule, timing
adding: add, added, go in, goes in, put in, put, use, do with, stir in, mix in, come in, go, goes
adding_to: add, added
beginning: >-
  go in, goes in, going in, put, start, starting, begin, oven, cook, cooking, make, making, bake, go on, get,
  timings, plan, work back, backwards, schedule, get going
meals: >-
  eat, eating, dinner, dinner's, lunch, lunch's, tea, tea's, supper, breakfast, brunch, serve, serving, ready,
  table, done, sit down, sitting down, meal, guests, arrive, arriving, coming, aiming, about, around, o'clock, ish,
  time, joint, weighs
breakfast: breakfast, brunch
timing: timer, time, countdown, count down, clock
setting: set, start, put, run, going, however long, long, needed, takes, use, stick, pop, part, go
asking_of_timers: what time, the time is, time is, how long, how much
shopping: shopping, list, groceries, grocery, buy, shop
listing: add, put, stick, pop, chuck, write, throw, send, copy, buy, shop, onto, down, get, make, go, whack
adding_verbs: add, put, stick, pop, chuck, write, throw, send, copy
unlisting: take off, off, remove, delete, except, to do, to-do, apart from
all_of_it: >-
  ingredients, what i need, what we need, what i'll need, what we'll need, what's needed, everything, stuff,
  things, bits, whatever, the lot, all that, all of that, all of it, it all, list for, shop for, shopping for, makings
ingredients_for: ingredients for, ingredients to, need for, need to make
eating: >-
  eat, eating, have, try, give, serve, feed, ok, okay, safe, fine, alright, all right, suitable, good, allowed,
  allergic, allergy, allergies, allergens, free, vegetarian, vegan, veggie, halal, kosher, pescatarian, contain,
  got, in, about, and, use, check
not_a_diet: >-
  baby, toddler, dog, dogs, cat, cats, puppy, pregnant, month, months, freezing, freezer, reheating, tomorrow,
  later, days, week, tonight, dinner, lunch, a party, oven, microwave, left, calories, time, steps, been,
  enough, off, gone, you
