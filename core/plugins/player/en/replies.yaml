playing: Playing {name}.
shuffling: Shuffling {name}.
on_repeat: "{name} on repeat"
for_so_long: "{name} for {length}"
shall_i_play: Shall I play {what} now?
only_now: I can't wait for that, or line things up. {question}
not_followed: I didn't follow "{words}". {question}
shall_i_stop_now: Shall I stop playing now?
shall_i_stop_after: Shall I stop after this track?
shall_i_tell: Are you asking about what's playing?
shall_i_pause_now: Shall I pause it now?
play_what: What shall I play?
album_by: the album {name} by {by}
some_music: some music
did_you_mean: I can't find {what}. Shall I play {name}?
not_in_library: I can't find {what} in your music.
found_nowhere: I can't find {what} in your music, or anywhere else.
no_music: I have no music yet. Add some on my page, under Settings, or plug in a USB stick.
no_service: I can't use {service}.
the_artist: anything by {name}
the_album: the album {name}
the_song: the song {name}
the_genre: any {name}
the_playlist: the playlist {name}

nothing_playing: Nothing is playing.
nothing_to_resume: There's nothing to resume.
already_playing: It's already playing.
paused: Paused.
stopped: Stopped.
resuming: Resuming.
no_more: This is the last track.
too_few: There aren't that many tracks left.
only_so_many: I only have {tracks} lined up.
track: track
is_live: This is live, so I can't do that.
from_the_first: Starting from the first track.
from_the_start: From the start.
past_the_end: It only has {length} left.
back: Back {length}.
on: Forward {length}.
to: From {length} in.
shuffle_on: Shuffle is on.
shuffle_off: Shuffle is off.
repeat_one: Repeating this track.
repeat_all: Repeating them all.
repeat_off: Repeat is off.
how_long: For how long shall I play?
sleeps_in: I'll stop playing in {length}.
stays_awake: The sleep timer is off.
no_sleep_timer: There's no sleep timer.
undone: Okay, it's back as it was.
cannot_undo: I can't undo that any more.

by: "{title} by {by}"
from_album: "{what}, from {album}"
on_air: "{title}, on {name}"
this_is: This is {what}.
track_before: Before this one comes {what}.
track_after: Next is {what}.
none_before: This is the first that I have lined up.
none_after: This is the last that I have lined up.
to_come: I have {tracks} lined up after this one.
lasts: It lasts {length}, and has {left} left.
no_known_end: I can't tell when this ends.
is_paused: I've paused {what}.
