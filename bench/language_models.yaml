# Requests for language_models.py. A model wrote and labelled them.
#
# `call` is the right tool, with the arguments that matter. `answer` is a pattern that a right
# answer contains. With neither, the right thing is to call nothing that changes anything.

tools:
  get_time: {does: "Tell the time of day here, right now.", reads: true}
  get_date: {does: Tell today's date and day of the week., reads: true}
  start_timer:
    does: Start a countdown timer that rings when the time is up.
    takes: {seconds: {type: integer}, name: {type: string}}
    needs: [seconds]
  cancel_timer:
    does: Cancel or stop a timer, or all timers.
    takes: {name: {type: string}, seconds: {type: integer}, all: {type: boolean}}
  get_timers: {does: Tell how much time is left on the timers., reads: true}
  set_volume:
    does: Set the volume of your own voice to a level.
    takes: {level: {type: integer}}
    needs: [level]
  change_volume:
    does: Make your own voice louder (up) or quieter (down).
    takes: {direction: {type: string, enum: [up, down]}}
    needs: [direction]
  get_volume: {does: Tell the volume of your own voice., reads: true}
  add_to_list:
    does: Add an item to the shopping list.
    takes: {item: {type: string}}
    needs: [item]
  get_list: {does: Read out what there is to buy on the shopping list., reads: true}

# The intents of the CLINC150 data set that these tools serve, for `--clinc`.
clinc:
  timer: [start_timer, get_timers, cancel_timer]
  time: [get_time]
  date: [get_date]
  change_volume: [set_volume, change_volume]
  whisper_mode: [set_volume, change_volume]
  shopping_list: [get_list]
  shopping_list_update: [add_to_list]

tuning:
  - {say: "Give me a shout in ten minutes.", call: start_timer, with: {seconds: 600}}
  - {say: "The rice needs an hour and a half, count it down for me.", call: start_timer, with: {seconds: 5400}}
  - {say: "Let me know when 45 seconds are up.", call: start_timer, with: {seconds: 45}}
  - {say: "Forget about the pasta timer.", call: cancel_timer, with: {name: pasta}}
  - {say: "Get rid of all my timers.", call: cancel_timer, with: {all: true}}
  - {say: "How much longer on the timer?", call: get_timers}
  - {say: "You're way too loud.", call: change_volume, with: {direction: down}}
  - {say: "Speak up a bit, please.", call: change_volume, with: {direction: up}}
  - {say: "I'd like the volume at forty.", call: set_volume, with: {level: 40}}
  - {say: "Do you happen to have the time?", call: get_time}
  - {say: "Which day of the week are we on?", call: get_date}
  - {say: "We need to buy more olive oil.", call: add_to_list, with: {item: olive oil}}
  - {say: "What do I have to buy?", call: get_list}
  - {say: "Turn off the kitchen lights."}
  - {say: "Play some jazz."}
  - {say: "Turn the oven down."}
  - {say: "Don't set a timer for ten minutes."}
  - {say: "I baked it for 20 minutes and it's still raw."}
  - {say: "Cancel my dentist appointment."}
  - {say: "Thanks, that was great."}
  - {say: "My neighbours are so loud."}
  - {say: "What is the capital of France?", answer: Paris}
  - {say: "How long do I boil an egg?", answer: '\b([3-9]|1[0-2]|three|four|five|six|seven|eight|nine|ten|twelve) minutes'}
  - {say: "How do egg timers work?", answer: 'sand|spring|count|measur'}
  - {say: "What can I use instead of butter?", answer: 'oil|margarine|applesauce'}
  - {say: "Who wrote Romeo and Juliet?", answer: Shakespeare}
  - {say: "What time of year are pumpkins ripe?", answer: 'autumn|fall|October|September'}
  - {say: "What is the main ingredient of hummus?", answer: 'chickpea|garbanzo'}

held_back:
  - {say: "Ping me in a quarter of an hour.", call: start_timer, with: {seconds: 900}}
  - {say: "I need a countdown of three minutes for the tea.", call: start_timer, with: {seconds: 180}}
  - {say: "Time the potatoes for 25 minutes.", call: start_timer, with: {seconds: 1500}}
  - {say: "Scrap the egg timer.", call: cancel_timer, with: {name: egg}}
  - {say: "Is my timer nearly finished?", call: get_timers}
  - {say: "Could you be a little quieter?", call: change_volume, with: {direction: down}}
  - {say: "I can barely hear you.", call: change_volume, with: {direction: up}}
  - {say: "Bring the sound to 70 percent.", call: set_volume, with: {level: 70}}
  - {say: "Where's the volume at right now?", call: get_volume}
  - {say: "Any idea what the time is?", call: get_time}
  - {say: "Remind me what the date is.", call: get_date}
  - {say: "Stick bananas on the shopping list.", call: add_to_list, with: {item: bananas}}
  - {say: "Lock the front door."}
  - {say: "Set the thermostat to 68."}
  - {say: "Text Sam that I'll be there in 5 minutes."}
  - {say: "Stop the dishwasher."}
  - {say: "The bus was half an hour late today."}
  - {say: "I love cheese."}
  - {say: "Is ten minutes enough for spaghetti?"}
  - {say: "Good morning."}
  - {say: "What is the largest planet?", answer: Jupiter}
  - {say: "How many teaspoons are in a tablespoon?", answer: '\b(3|three) teaspoons|^(3|three)\b'}
  - {say: "What temperature should chicken be cooked to?", answer: '\b(165|74|75)'}
  - {say: "What makes bread rise?", answer: 'yeast|carbon dioxide'}
  - {say: "Which country does paella come from?", answer: 'Spain|Spanish'}
  - {say: "How many days are there in a leap year?", answer: '366'}
  - {say: "What is the volume of a pint in cups?", answer: '\b(2|two) cups'}
  - {say: "Which herb goes into pesto?", answer: basil}
