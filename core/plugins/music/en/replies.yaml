your_music: your music
by: "{title} by {by}"
playlist: the playlist {name}
decade: music from the {decade}s
the_decade: "{decade}s"
white: white noise
pink: pink noise
brown: brown noise
rain: rain

no_audio: It isn't audio that Hearth can read.
unreadable: "It can't be read: {why}."
copy_protected: It is copy-protected.
too_large_a_playlist: It is over {megabytes} MB, which is too large for a playlist.
not_text: It isn't text that Hearth can read. Save it as UTF-8.
missing_entries: "The library lacks {count} of its entries, such as {first}."
no_folder: "The music folder {folder} can't be read: {why}. Correct it under Settings, Music."
not_absolute: its path must begin with a slash
in_a_home: the service can't see into /home, so move it to /srv/music, say
too_many: Only the first {most} files are in the library.

no_music: I have no music yet. Add some on my page, under Settings, or plug in a USB stick.
you_have_all: You have {what}.
songs_by: "{songs}, by {names}"
you_have: You have {count}
you_have_by: You have {count} by {name}
you_have_in: You have {count} in {name}
such_as: "{text}: {names}."
and_more: "{count} more"
not_there: I can't find {name} in your music.
one_artist: artist
one_album: album
one_song: song
one_genre: genre
one_playlist: playlist
none: no {noun}s
