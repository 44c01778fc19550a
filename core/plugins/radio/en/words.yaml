# Asking
lead_ins: >-
  please, hey, hi, ok, okay, now, just, so, and, can you, could you, would you, will you, can we, could we, can i,
  could i, i want to, i'd like to, i would like to, i wish to, i want you to, i'd love to, i need to, let's, let me,
  how about, shall we, go ahead and, hearth, jarvis, i wanna
play: >-
  play, plays, playing, have, put, stick, pop, turn on, turn, switch on, switch, switch over, change, tune, tune in, listen,
  hear, start, open, launch, stream, find, search for, resume, continue, carry on, go back, fire up, i want, i'd like,
  i fancy, let's have, give me, get me, bring up, pull up, go to, set the radio, restart, replay
before_it: on, to, into, in to, with, me, us, up, over, it, back, the radio to, the station to, the channel to, and play
after_it: on, please, thanks, thank you, for me, for us, now, right now, back on, and play it, instead, would you, will you
controls: >-
  stop, pause, turn off, switch off, radio off, shut, mute, volume, louder, quieter, radio up, radio down, turn up,
  turn down, skip, rewind, fast forward, wake me, wake us, alarm, remind, reminder, timer, shopping list, next station,
  previous station, next podcast, too loud, too quiet, bit loud, bit quiet
elsewhere: >-
  spotify, pandora, audible, netflix, youtube, tv, telly, television, gas station, petrol station, train station,
  bus station, police station, fire station, charging station, service station, space station, weather station
listening: play, plays, listen, hear, tune, put on
only_heard: radio, fm, dab, wireless, podcast, podcasts, news, headlines
also_seen: channel, episode, episodes
another: change, another, different, other, next, previous, switch station, switch stations, switch channel
the_last: last, again, same, usual, another, different, other
before_a_time: for, at, in, until, till, from, after
lasting: for
one: one
remarking: radio's, is, was, are, were, isn't, wasn't, has, keeps, sounds, likes, loves, hates, hate
excluding: but not, station but, anything but, except, other than, apart from
articles: the, a, an, some, my, our, any, that, this

# Stations
radio: radio, radios, station, stations, channel, fm, am radio, dab, frequency, internet radio, online radio, wireless
wavebands: fm, dab
tune: tune, tune in
before_a_name: radio
on_the_radio: on the radio, on radio, from the radio, on my radio
named_after: station, channel, frequency
called: called, named, that plays, which plays, playing, with, for
before_a_place: from, in, based in
local: local, nearby, nearest
of_any_kind: music, songs, hits, good, nice, something, anything, bit of, live, you recommend, you like
favourite: favourite, favourites, favorite, favorites, preset, presets, saved
save: add, save, keep, make, mark, store, bookmark, remember, put, star, favourite, favorite, set
forget: remove, delete, take, drop, forget, unfavourite, unfavorite, unsave, get rid of, clear
before_favourites: to, from, as, off, in, on, out of, into, one of, a, among, for
this_one: this, it, that, this one, one, current, what's playing, that's on, that's playing, we're listening to, i'm listening to
not_stations: song, track, album, recipe, playlist, podcast, batteries
figures: one = 1, two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9, ten = 10

# What is said = the directory's tag
genres: >-
  alternative, ambient, blues, bluegrass, bollywood, chill = chillout, chill out = chillout, chillout, christian,
  christmas, classic rock, classical, comedy, country, dance, disco, drum and bass, easy listening, electronic, folk,
  funk, gospel, hard rock, heavy metal, hip hop = hiphop, house, indie, jazz, k pop = kpop, kids, childrens = kids,
  latin, lo fi = lofi, lofi, lounge, metal, news, oldies, opera, pop, punk, r&b = rnb, r and b = rnb, rnb, rap, reggae,
  relaxing = relax, rock, salsa, smooth jazz, soft rock, soul, sport = sports, sports, swing, talk, techno, top 40,
  trance, world = world music, 50s, 60s, 70s, 80s, 90s, fifties = 50s, sixties = 60s, seventies = 70s, eighties = 80s,
  nineties = 90s

# Besides the countries' own names
countries: >-
  america = us, american = us, usa = us, us = us, states = us, britain = gb, great britain = gb, british = gb, uk = gb,
  england = gb, irish = ie, canadian = ca, australian = au, french = fr, german = de, spanish = es, italian = it,
  portuguese = pt, dutch = nl, holland = nl, belgian = be, swiss = ch, austrian = at, swedish = se, norwegian = no,
  danish = dk, finnish = fi, icelandic = is, polish = pl, czech = cz, hungarian = hu, romanian = ro, greek = gr,
  turkish = tr, turkey = tr, russian = ru, ukrainian = ua, indian = in, pakistani = pk, chinese = cn, japanese = jp,
  korean = kr, korea = kr, thai = th, vietnamese = vn, filipino = ph, indonesian = id, mexican = mx, brazilian = br,
  argentinian = ar, colombian = co, cuban = cu, jamaican = jm, nigerian = ng, kenyan = ke, south african = za,
  egyptian = eg, moroccan = ma, israeli = il, hong kong = hk

# Podcasts
podcast: podcast, podcasts, pod cast
episode: episode, episodes
before_a_podcast: of, from
about: about, on, with, called, named
following: subscribe, unsubscribe, follow, unfollow, add, delete, remove, get rid of, stop following
lists: list, calendar, notes, diary
latest: latest, newest, most recent, most current, last episode, new episode, today's, this week's
first: first episode, first, oldest
again: from the beginning, from the start, from the top, again
next: next episode, next
previous: >-
  previous episode, previous podcast, earlier episode, prior episode, episode before, episode before this,
  episode before that, back an episode, back one episode
unheard: unplayed, new, last
where_it_was: where i left off, where we left off, from where i left off, from where we left off, i was listening to, we were listening to

# The news
news: news, headlines, bulletin, newscast, flash briefing, top stories, current events
about_news: >-
  what, what's, whats, is, are, there, in, on, from, of, for, me, us, i, tell, read, read out, show, get, give, have, do,
  you, to, up, catch, latest, newest, recent, most, current, new, top, main, big, breaking, important, daily, today,
  today's, this morning, this morning's, morning, this evening, evening, tonight, tonight's, day, hour, hourly,
  update, updates, briefing, summary, report, happening, going on, anything, interesting, quick, know, with, been,
  has, happened, in the world, around the world, time, it's
