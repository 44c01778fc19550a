# The sentences are model-written and model-labelled.
when_off: Sorry, your music is switched off. Switch on Music, under Plugins on my page.
describe_music_library:
  ask: Shall I tell you what music you have?
  examples: |
    what music do we have
    what music is there
    what's in my music library
    what's in my collection
    what music can you play
    what can you play for me
    what kind of music have you got
    how much music is on here
    how many songs have I got
    how many tracks are in the library
    how many albums do we own
    which albums have I got
    list my albums
    which artists do I have
    what bands are in my library
    tell me what singers we've got
    what genres are there
    what playlists do I have
    list my playlists
    what are my playlists called
    have you got any Sinatra
    do you have anything by Nina Simone
    do I have any Bowie
    have we got any Abba
    do we have any Rolling Stones
    have I got anything by Adele
    is there any jazz in my library
    do I have any classical music
    have we got the album Rumours
    do you have the song Jolene
    which Dylan albums do I have
    what songs have we got by Prince
    how many Elvis songs do I have
    are there any Christmas songs on here
