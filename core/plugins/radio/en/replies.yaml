playing: Playing {name}.
playing_for: Playing {name}, for {length}.
did_you_mean: Did you mean {name}?
undone: Okay.
too_late: It's too late to go back to that.

which_station: Which station? You can say a name, a kind of music, or a place.
ask_station: Shall I play {name}?
no_such_station: I can't find {name} in the directory.
no_directory: I can't search for stations just now. {why}
bad_directory: I can't search for stations just now. The directory's answer makes no sense.
instead: I can't get {lost}, so this is {name}.

saved: "{name} is now a favourite."
already_saved: "{name} is already a favourite."
not_a_favourite: "{name} isn't one of your favourites."
forget: Take {name} off your favourites?
forgotten: It's off your favourites.
no_station_playing: No station is playing.
favourites: "Your stations: {names}."
no_favourites: You have no favourite stations yet. While one is playing, say "save this station".
more: "{count} more"
too_many: I can keep only {most} of those. Remove one first.
station_gone: That station is no longer among the favourites.

ask_podcast: Shall I play a podcast?
which_podcast: Which podcast?
podcasts: "Your podcasts: {names}."
no_podcasts: You don't follow any podcasts yet. Add a feed on my page, under Settings, Radio.
no_such_podcast: You don't follow a podcast called {name}. Add its feed on my page, under Settings, Radio.
no_such_episode: No episode of {name} has "{words}" in its title.
no_next_episode: I have no more episodes lined up.
no_earlier_episode: The feed of {name} has no earlier episode.
follow_on_the_page: Podcasts are added and removed on my page, under Settings, Radio.
podcast_gone: That podcast is no longer followed.
episode: "{title}, from {name}"
episode_resumed: "{title}, from {name}, where you left off"
not_a_feed: That address gives no podcast feed that I can read. Look for the podcast's RSS link.
no_episodes: That feed has no episodes to listen to.

old_bulletin: "{name}, from {day}"
no_such_bulletin: I have no bulletin from {source}.
only_a_bulletin: I can't search the news. Shall I play the latest bulletin?

not_a_stream: That address gives a page or a feed, and no sound. Look for the station's stream link.
bad_playlist: Its playlist names no stream that I can play.
stream_stopped: Its server has stopped sending.
stream_protected: It is copy-protected.
too_slow: That address took too long to give any sound.
too_long: A search can have {most} characters at most.
unreadable: The radio's saved data has a mistake at {where}, so I've left it as it is. Mend radio.json, or restore a backup.
