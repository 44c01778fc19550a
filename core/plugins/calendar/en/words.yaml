calendars: calendar, calendars, calender, calander, diary, schedule, planner, agenda
whose: my, our, the, family, family's, shared, house, work, home
entries: event, entry, something, item
for_others: remember that, forget, remind, reminder, reminders, reminded, alarm, alarms, timer, timers, list to, my list, shopping list, to do list, notification, alert
several: list, meetings, appointments, events
coming_days: next 7 days
asking_when: how long until, how long till, when, when's, what time, what day, what date, which day, where, where's
asking_whether: is there, is it, is, are there, do we have, do i have, have we got, have i got
calling_off: cancel, move, reschedule, postpone, rename, call off, push back, bring forward
ours: my, our, the, next

# What comes before a request's verb, and the verbs.
wanting: >-
  i, we, i'd, we'd, i'm, want, wanna, need, would, like, have to, going to, to, you, can, could, will, please,
  just, go ahead and, make sure, remember, help me, let's, also, and, then, hey, ok, okay
asking: >-
  what, what's, when, when's, where, where's, which, who, who's, how, is, are, am, do, does, did, have i, have we, have you,
  any, anything, tell, show, read, check, list, give, know, let me, look, see, search, find
changing: >-
  cancel, delete, remove, erase, wipe, clear, scratch, drop, get rid, move, reschedule, change, postpone,
  push, shift, rename, edit, invite, take
beyond: invited, who, who's
rooms: meeting room, meeting rooms, conference room, conference rooms
how_to: how do i, how can i, how to, how do you, how should i
surely_adding: add, put, create, pencil, insert, enter, stick, pop, schedule a, schedule an, schedule my
adding: >-
  add, put, create, make, schedule, book, set, setup, pencil, mark, note, write, jot, enter, insert, save, stick,
  pop, block, arrange, plan, log, new, record, include, slot, have, got, get

# What stands around a title.
particles: in, up, down, out, me, us
articles: this, that, a, an, the, my, our, new, another
naming: called, named, titled, for, that, that says, saying, about, as, i have, we have, i've got, we've got, there's, there is
added: added, put, entered, scheduled, marked, noted
onto: to, on, in, into, onto, for
links: >-
  on, at, for, from, to, until, till, between, and, the, in, this, of, starting, lasting, through, around,
  is, that is, scheduled, date
endings: put that in, put it in, put it, put that, add it, add that, so, is, in, down, please, for me, for us, scheduled, set up, added, as well, too
all_day: all day, all-day, the whole day
ranges: to, until, till, through, thru
delays: in, after
before_a_part: in, at, for
evening_things: dinner, supper, drinks, party, night, evening, concert, cinema, movie, film, theatre, theater, pub, quiz, gig
refusing: no
correcting: no, actually, sorry, make it, make that, i meant, i said, it's, instead, it is, say
