# Words around the name of something to play.
before: >-
  me, us, some, some more, more, a, an, the, my, our, all, all of, all the, any, a bit of, a little,
  a few, something, anything, stuff, music, songs, tracks, tunes, by, from, of, called, named,
  random, entire, whole, favourite, favorite, everything
after: >-
  music, songs, tracks, tunes, albums, stuff, mix, collection, library, soundtrack, sounds, sound,
  audiobook, next, again, now, right now, file, files
# These may stand at either end, and say what kind of name it is.
artist: artist, band, singer, group, by
album: album, record, cd
song: song, track, tune, single
genre: genre
playlist: playlist, play list
# With nothing else, these name nothing: "a good song". "Good Charlotte" keeps its first word.
praise: >-
  good, nice, great, best, top, top hits, hits, popular, most played, favourites, favorites, liked,
  saved, shuffled, i like, i love, you like, you recommend
