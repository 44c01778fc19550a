# For learning a wake phrase. Each list is one text, parted by commas.

# espeak's voices, each as often as it is to be used. The first tells how long a phrase is.
accents: en-us, en, en-us, en, en-us, en-gb-x-rp, en-us-nyc, en-gb-x-gbclan

# They add nothing to tell a phrase from talk.
calls: hey, hi, hello, ok, okay, oi, yo, oh, dear, please

# A phrase of nothing but these, or their plurals, is said too often by chance.
common: >-
  a, about, actually, after, afternoon, again, all, almost, alone, already, alright, also, always,
  am, amazing, an, and, another, any, anybody, anyone, anything, anyway, anywhere, are, aren't,
  around, as, ask, at, attention, away, awesome, baby, back, bad, basically, be, beautiful, because,
  been, before, being, believe, best, better, between, big, boy, brilliant, brother, but, by, bye,
  call, came, can, can't, careful, certainly, child, children, cold, come, coming, cool, could,
  course, dad, daddy, darling, day, definitely, delicious, did, didn't, different, do, does,
  doesn't, doing, don't, done, down, drink, early, eat, else, enough, even, evening, ever, every,
  everybody, everyone, everything, exactly, excellent, excuse, family, fantastic, father, feel,
  finally, find, fine, finished, first, for, friend, from, funny, get, girl, give, go, god, going,
  gone, good, goodbye, goodnight, got, grandma, grandpa, great, guy, had, happen, happened, happy,
  has, have, he, hear, help, her, here, him, his, honestly, honey, hot, hour, how, however, hundred,
  hungry, hurry, i, i'll, i'm, i've, idea, if, important, in, interesting, into, is, isn't, it,
  it's, just, keep, kid, kind, know, last, late, later, leave, let, let's, like, listen, little,
  long, look, lot, love, lovely, make, man, many, matter, may, maybe, me, mean, mind, minute, mom,
  moment, mommy, more, morning, most, mother, much, mum, mummy, must, my, need, never, new, next,
  nice, night, no, nobody, not, nothing, now, number, obviously, of, off, old, on, once, one, only,
  open, or, other, our, out, outside, over, people, perfect, perhaps, pretty, probably, problem,
  put, question, quick, quite, ready, really, remember, right, said, same, say, second, see,
  seriously, she, should, sister, so, some, somebody, someone, something, sometimes, somewhere,
  soon, sorry, still, sure, sweetheart, take, talk, tell, than, thank, that, that's, the, their,
  them, then, there, there's, these, they, thing, think, this, those, three, time, to, today,
  together, tomorrow, tonight, too, try, two, understand, until, up, upstairs, us, use, very, wait,
  wake, want, was, watch, way, we, we're, week, weekend, welcome, well, went, were, what, what's,
  whatever, when, where, which, who, why, will, with, without, wonderful, won't, work, would, wow,
  wrong, yeah, year, yes, yesterday, you, you're, your, yourself

# These are common too, but nobody calls to them: "Hey Kitchen" will do.
things: >-
  bathroom, bed, bedroom, birthday, breakfast, chicken, coffee, dinner, door, food, home, house,
  kitchen, lunch, money, room, school, table, tea, water, banana, chocolate, potato, tomato,
  telephone, television, window, garden, onion, sugar, butter, oven, kettle, dishwasher, microwave

# A phrase that begins with one of the first, or ends with one of the second, is too like a command,
# whichever plugins are on. Common words after it make no difference.
command_openers: >-
  set, start, stop, cancel, pause, resume, play, skip, turn, switch, add, remove, delete, remind,
  snooze, undo, repeat, mute, convert, next, previous, tell, show
command_words: >-
  timer, alarm, reminder, music, radio, news, weather, volume, louder, quieter, light, list,
  shopping, recipe, calendar, email, emergency, ambulance, fire, stop, cancel

# With the rest, what a phrase is told apart from. Chosen for the variety of their sounds.
others: >-
  abandon, accident, address, adventure, alarm, alphabet, ambulance, animal, apartment, apricot,
  argument, aubergine, avenue, balcony, banana, basket, battery, bicycle, biscuit, blanket, borrow,
  broccoli, bubble, butterfly, cabbage, calendar, camera, captain, caramel, cathedral, celebrate,
  champion, chapter, chocolate, cinnamon, circle, collect, comfortable, committee, community,
  company, complete, confusion, consider, continue, cucumber, cupboard, curious, customer, damage,
  December, decision, delivery, diamond, dictionary, director, discover, dishwasher, dragon,
  education, electric, elephant, eleven, emergency, employer, engine, envelope, example, experience,
  factory, February, festival, flavour, flower, forest, forgotten, freezer, furniture, future,
  garage, garlic, general, giant, ginger, glasses, government, guitar, hamburger, harbour, heavy,
  history, holiday, horizon, hospital, husband, imagine, instrument, island, jacket, January,
  journey, judge, kangaroo, kettle, language, laughter, lemonade, library, liquid, machine, magazine,
  market, marmalade, measure, medicine, memory, message, microwave, million, mountain, museum,
  mushroom, music, narrow, natural, neighbour, newspaper, noisy, November, object, ocean, October,
  office, onion, opinion, orange, oven, oyster, paragraph, parsley, particular, pepper, photograph,
  piano, picture, pineapple, plastic, pleasure, police, popular, potato, power, president, princess,
  purple, quarter, radio, railway, recipe, refrigerator, relax, restaurant, river, rubbish, salad,
  sandwich, Saturday, sausage, scissors, seventeen, shadow, shopping, shoulder, silver, smaller,
  smoke, snack, soldier, spaghetti, special, spider, square, station, strawberry, street, sugar,
  supermarket, surprise, teacher, telephone, television, temperature, terrible, theatre, thirty,
  thousand, Thursday, timer, tomato, towel, traffic, trousers, Tuesday, umbrella, uncle, university,
  usual, vanilla, vegetable, village, vinegar, voice, volume, weather, Wednesday, whisper, window,
  winter, woman, yellow, yoghurt, zebra, zero
