add_to_household_list:
  unread: I haven't added anything. Try it like "add milk to the shopping list".
  ask: Shall I add something to a list?
  examples: |
    bung some crumpets on the shopping list
    chuck a bag of spinach on the list would you
    whack tinfoil on the list
    shove marmite on there too
    can we get ketchup on the shopping list
    pop down cat litter for the big shop
    jot down capers for when I go shopping
    make a note to buy light bulbs
    write down celery and stock cubes
    put me down for two avocados on the grocery list
    shopping list, add gravy granules
    grocery list needs maple syrup
    I'd love it if you added tortillas to our groceries
    add dental floss to the groceries
    put pickles with the rest of the shopping
    add radishes to this week's shop
    before I forget, clingfilm has to go on the list
    while I think of it stick bleach on the shopping
    one more for the list, paprika
    another thing for the shopping list is couscous
    don't forget to put mustard on the list
    don't let me forget the limes when I do the shopping
    get shampoo onto that list
    tack granola onto the end of my grocery list
    we've finished the honey so put it on the list
    the olive oil's nearly gone, add it to the shopping
    there's no foil left, can you list it
    I used the last diaper, better add them to the list
    add a dozen bagels
    add some frozen peas as well
    stick down sausages
    put down basil, feta and olives
    add four tins of chickpeas
    add kitchen roll and sponges
    add cheddar
    I want raisins included in my shopping list
    my grocery list is missing cilantro, fix that
    update the shopping list so it has pears
    could vegemite be added to the Woolies list
    put sunscreen on the packing list
    add tent pegs to the camping list
    stick wood glue on the hardware list
    a scarf for gran on the Christmas list please
    put lasagne on the meal plan for Thursday
    add tacos to the meal plan
    on the menu for Saturday put risotto
    put curry down on the meal planner for Monday night
    add descale the kettle to my to do list
    put renew the passport on my to dos
    I have to clean the gutters, add that to my tasks
    stick mow the lawn on the jobs list
    new task, ring the plumber
    to do list, return the library books
    add hoovering to the chores
    note on my to do list that the car needs washing
    my list of things to do should have ironing on it
    please enter oat milk on the list of things to buy
    include batteries with the things we have to buy
    save walnuts to my shopping list
    append rye bread to the list
    can you add a few things to the list
    I've got something for the shopping list
    I have some more groceries to put down
    let's do the shopping list
    I need to put an item on a list
    add what I need for a lasagne to the list
    add everything for fajitas to my groceries
    add leeks and a jar of pesto
    add a tin of sweetcorn and three peppers
    add two pounds of ground beef
    add a big bag of frozen chips
    add salmon, dill and new potatoes
    add 500 grams of mince
    add ginger
    add a bottle of white wine
    add sliced ham and some grated cheese
    add salt
    add the mushrooms as well
    add four cans of diced tomatoes and a loaf
    add unsalted butter
    add water
    add a pack of AA batteries
    add sugar and cream
    add tahini
    add gnocchi and pesto
    add Ribena
    add two cartons of passata
    add a birthday card
    add dishwasher salt please
    add Tabasco too
    add 6 plums
    if cumin isn't on the list yet then put it on
    check for soy sauce on the list and add it if it's missing
    put the leeks back on the list
    start a list for the barbecue
    make me a fresh list
    we need bread ham and tomatoes
    we'll need more foil
    we could do with some onions as well
    some leeks too and a bag of spinach
    a joint of beef for Sunday as well
    pop oat milk on there
    stick crisps on there too
    start a camping list with pegs and a mallet
    make me a pharmacy list with cough drops on it
    hang on put the limes back on
    put down rice and a tin of peaches
    and some triple A batteries
    and twelve volt bulbs
    put carrots on
    stick crisps on
    I'd like a list for the barbecue
    I want a list for the school fair
    we need rice too and some of those little tomatoes
offer_for_household_list:
  unread: I haven't added anything. Try it like "add milk to the shopping list".
  ask: Shall I add something to the shopping list?
  examples: |
    we're clean out of teabags
    there's no butter left
    we've got no onions
    the coffee's all gone
    that was the last of the rice
    I've just used the last egg
    we're getting low on dog food
    running short of flour
    we're down to our last toilet roll
    looks like we need more cereal
    we could do with some more jam
    someone's finished the orange juice
    no more ketchup
    the washing powder has run out
    we're nearly out of nappies
    we're out of budgie seed
    we're out of rabbit pellets
    we're out of tortoise food
    I must get some stamps
    we ought to buy garlic
    need to pick up some yoghurt
    out of sugar again
    we haven't got any pasta left
    there isn't any bread
    the kids have eaten all the bananas
    hardly any mayo left
    we'll need carrots
    I have to buy toothpaste
    gotta grab some trash bags
    we need cheese and crackers
    the salt is running low
    the cat food is almost gone
    the dog biscuits are all gone
    we don't have any more paper towels
    we've used up the vinegar
    I think we're out of cinnamon
    oh no we've run out of coffee filters
    time to buy more soap
    the turmeric is over
    sugar is nearly finished
    that was the last of the stock cubes
    there's not a scrap of cheese in the house
    we're down to the last few nappies
    we'll be needing eggs and sugar
    I'll be wanting more flour
remove_from_household_list:
  unread: I haven't taken anything off. Try it like "take milk off the shopping list".
  ask: Shall I take something off a list?
  examples: |
    knock the biscuits off the list
    scrub the anchovies from the shopping list
    lose the kale from the list
    ditch the crisps off the shopping
    get the ham off my grocery list
    tick off the carrots
    cross out lentils
    check off paper plates
    strike the wine
    you can take the peaches off
    scratch the sour cream
    take off the tuna and the sweetcorn
    I've got the bacon
    got the apples already
    we bought the nappies this morning
    I picked up the coffee on the way home
    just been and got the stamps
    Dad already bought the charcoal
    we don't need rice after all
    no need for the cream any more
    forget the parsley
    turns out we have plenty of flour so take it off
    found some cumin, it can come off the list
    the mushrooms can go from the list
    beans shouldn't be on the shopping list
    I don't want soda on my list any more
    my grocery list doesn't need pretzels now
    leave the custard off the list
    mark the dry cleaning as done
    mark clean the kitchen done
    mark sweep the hall as finished
    I've done the ironing, cross it off
    the gutters are done, take that off my to do list
    remove call the vet from my tasks
    I finished the tax return so tick it off
    delete the torch from the camping list
    take the stew off the meal plan
    drop bagels from the groceries
    exclude tofu from the shopping list
    cancel the melon on my shopping list
    I need to take something off the list
    delete an item from my list
    there's a thing on the list that should come off
    erase that entry from the shopping list
    take it off the list
    Pete's done the gutters
    Ana did the ironing
    we got it all apart from the celery
    I bought everything but the stamps
    the hoovering's done so tick it
    got the lot except for batteries
    she's finished the weeding, cross that off
    no wait I've already got cumin
    lose the aspirin, we've got plenty
    get rid of the ibuprofen
    take the painkillers off
    I've cleaned the windows, tick that off
    I fixed the gate so cross it off
update_household_list:
  ask: Shall I change something on a list?
  examples: |
    swap the rice for couscous
    switch the cheddar to gouda on the list
    replace the cola with lemonade
    change the white bread to wholemeal
    get limes instead of lemons
    put turkey on the list instead of ham
    instead of butter put margarine on the shopping list
    make the milk semi skimmed on the list
    make it six apples rather than four
    swap out the cod for haddock
    trade the muffins for bagels on my grocery list
    on the list change peas to beans
    take off the pears and put plums
    exchange the red wine for white
    substitute tofu for the chicken on the shopping list
    cross off tea and add coffee
    change the eggs to a dozen eggs
    the list says basil but it should be mint
    swap Friday's pizza for a stir fry on the meal plan
read_household_list:
  ask: Shall I read the list?
  examples: |
    run through the shopping list for me
    what have we got on the list so far
    give us the shopping list
    let's hear the grocery list
    rattle off the list
    go over what I need to buy
    what am I getting at the supermarket
    I'm at the shops, what do we need
    I'm off to Tesco, what should I get
    heading to the store, anything we need
    what's left to buy
    what else is there to get
    what did we put down for the big shop
    remind me what's on the grocery list
    which groceries are we after
    what are we short of
    what have we run out of
    tell me everything I'm meant to pick up
    how many things are on the list
    how long is the shopping list now
    count the items on my grocery list
    is the shopping list empty
    have we got much on the list
    number of things on my to do list
    what jobs have I got on my to do list
    read out my tasks
    what chores are left
    anything on the to do list
    what's still to be done on my list
    go through my to dos
    what's outstanding on the jobs list
    what's on the meal plan
    what have we planned on the meal plan this week
    what does the meal plan say for Wednesday
    read me the packing list
    what did I put on the Christmas list
    what's in the hardware list
    recap the camping list
    I'd like to know what my shopping list says
    I forget what I wrote on the list
    can I hear what's on there for the groceries
    bring up my list
    display the shopping list
    what's the first thing on my list
    what's still on there
    read me what's left to get
    what were we getting from the hardware store
    what was I meant to pick up at the chemist
    what did Ollie have on his Christmas list
    what has she got on her wish list
    what's on the packing list so far
    what have we still got to get from Ikea
    which jobs are still to be done
    what's left to buy
    what chores have we still got
    which jobs are outstanding
    what's on the hardware one
    what chores are left
    which jobs have we still got
    what haven't I done yet
    what have we still not done
    which jobs had I set myself
    what jobs are on my to-do
    what have I got down for the camping trip
check_household_list:
  ask: Shall I read the list?
  examples: |
    have we got garlic on the list
    did anyone put coffee on the shopping list
    did I remember the tinfoil on the list
    is ketchup down already
    has somebody added nappies
    did I add pears
    see if the grocery list has oatmeal
    look whether I wrote down mustard
    I can't remember if rice is on the list
    any cheese on the shopping list
    does the list mention batteries
    do we still need to get bread
    am I meant to be buying apples
    are bananas one of the things to buy
    was soap on there
    is yoghurt among my groceries
    did the candles make it onto the list
    tell me whether ham is listed
    how many lemons are on the list
    how much milk is on the shopping list
    what kind of flour is on the list
    I wonder if we listed the tuna
    double check that eggs are on the list
    is the dentist on my to do list
    have I got washing the car down as a task
    does my to do list say anything about the boiler
    are the passports on the packing list
    is chilli on the meal plan
    did I put marmalade on
    did we put rice on there
    have I got yoghurt on there
    is cling film on there already
    has anyone put nappies down
    did I remember the onions
    have we got mustard down
    did I add the bleach earlier
    have we got butter on
    have I got foil on
    did we get jam on
clear_household_list:
  ask: Shall I clear the list?
  examples: |
    wipe the whole shopping list
    start the grocery list from scratch
    bin the list
    scrap the shopping list
    take everything off the list
    I've bought everything on the list
    we got it all, empty the list
    the shopping's done, clear it
    get rid of all my to dos
    blank the to do list
    delete the camping list
    I don't need the packing list any more
    throw out the old list
    cross everything off
    tick off the lot
    make my to do list empty
    trash my grocery list
    clean out the meal plan
    nuke the list
    remove every item from my shopping list
    I've finished all my tasks, wipe them
    erase that whole list
name_household_lists:
  ask: Shall I name your lists?
  examples: |
    which lists are you keeping
    what lists have we got going
    tell me the names of my lists
    have I got any other lists
    how many different lists are there
    run through all the lists we have
    do I have any lists
    what are my lists called
    show every list I've made
    what other lists exist
    give me a list of my lists
    did I make a list for the party
    what lists are saved
hearth:world/lists:
  examples: |
    list the planets in order
    give me a list of Italian cheeses
    what's on the endangered species list
    who directed Schindler's List
    list five things to do with leftover rice
    who is top of the rich list
    when do I add the garlic
    should I add salt to pasta water
    do you add the milk first or the tea
    can I swap butter for oil in a cake
    what can I use instead of buttermilk
    can I replace sugar with honey
    how do I remove a wine stain
    how do you take the skin off tomatoes
    what do I need to make pancakes
    what should I buy my mum for her birthday
    where can I buy saffron
    how much does a pint of milk cost
    how do I get rid of fruit flies
    how do I clear a blocked sink
    what do I need for a passport
    what should I pack for a beach holiday
    I'm out of eggs, what can I use instead
hearth:talk/lists:
  examples: |
    I added too much pepper
    add the flour a spoonful at a time
    then you add the stock and stir
    I put the chicken in the oven
    I've got a headache
    we bought a new sofa
    I'm out of ideas
    we're running out of time
    I need a holiday
    I need a hug
    I got the job
    the shopping was so expensive
    I hate doing the grocery shopping
    I left my list in the car
    Paris is on my bucket list
    take the pan off the heat
    I'm out of breath
    fold in the sugar slowly
    we need to talk
    I went shopping yesterday
    she put too much milk in my tea
hearth:leave:
  examples: |
    don't add crisps to the list
    do not put wine on the shopping list
    don't take the bread off the list
    no need to add rice
    don't clear the list
    leave the list as it is
    keep the eggs on the list
    never put sprouts on my list
