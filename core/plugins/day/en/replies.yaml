greeting: "{greeting} It's {time}."
good_morning: Good morning.
good_afternoon: Good afternoon.
good_evening: Good evening.
ask: Shall I tell you what's on {when}?

on_day: "{day}: {what}"
when_what: "{when}, {what}"
reminder: "a reminder: {title}"
alarm: "an alarm: {title}"
plain_alarm: an alarm
untitled: something with no title
no_place: with no place given
and_more: And {count} more. Say "what else" to hear them.

nothing: I have nothing down {when}.
nothing_more: I have nothing more {when}.
no_events: The calendar has nothing {when}.
not_found: I found nothing about {about} {when}.
failed: I couldn't check the {plugin} plugin.
unknown_day: I couldn't tell which day you meant.
unknown_time: I couldn't tell which time you meant.
disagrees: That date is {day}. Ask me again with the day or the date.

free: "{day}, you're free {when}"
free_days: "These days are free{part}: {days}."
all_day_too: That day also has {titles}.
not_free: I found no such free time {when}.
now: now
from: from {start}

all_day: all day
at: at {time}
day_at: "{day} at {time}"
for_day: for {day}
from_to: from {start} to {end}
until: until {end}
after: after {start}
before: before {end}
coming_up: coming up
morning: in the morning
afternoon: in the afternoon
evening: in the evening
night: in the evening
