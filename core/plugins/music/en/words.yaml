# Between a title and its artist.
by: by, from, of
# What each noise is called.
white: white noise, noise, static, sleep sounds, sleep noise
pink: pink noise
brown: brown noise, brownian noise, red noise, fan noise
rain: >-
  rain sounds, rain sound, rain noise, rain noises, sound of rain, sounds of rain, rainfall, rain
  falling
# These give way to a song of that name.
loosely_rain: rain
# Alone, these are not for a song of that name.
broadcasts: radio, news, headlines, podcast, podcasts, station
# In tags, these name nobody and nothing.
unknown: unknown, unknown artist, unknown album, various, various artists, va, other, untitled
# Folders that are no artist or album.
plain_folders: music, mp3, audio, downloads, media, songs, itunes media
discs: cd, disc, disk

# Questions about the library
owning: >-
  do i have, do we have, do you have, have i got, have we got, have you got, i have, we have, you have,
  i've got, we've got, do i own, do we own, is there, are there, can you play, in my library,
  in the library, in our library, in my collection, on here, list my, list our, list the, are my, are our
asking_of_it: how many, how much, what, what's, which, tell me, kind of, kinds of, sort of, available
before_a_name: any, anything, some, by, from, of, is, are, called, a, an, the, got
music: music
artists: artist, artists, band, bands, singers
albums: album, albums, records
genres: genre, genres
playlists: playlist, playlists
songs: song, songs, track, tracks, tunes
