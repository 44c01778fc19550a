language: en
intents:
  play_radio:
    data:
      - sentences:
          - "<play> [the|some] radio [for {duration:seconds}]"
          - "(put|turn|switch) the radio [back] on [for {duration:seconds}]"
          - "(turn|switch) on the radio [for {duration:seconds}]"
          - "(<play>|<tune>|switch to) {favourite:station} [on the radio] [for {duration:seconds}]"
          - "<play> [a|an|some] {genre:station} (radio|[radio] station)"
          - "<tune> {station}"
          - "<play> the [radio] station {station}"
      - metadata: {topic: which_station}
        sentences: ["{favourite:station}", "[some] {genre:station}", "{station}"]
  change_station:
    data:
      - sentences:
          - "(change|switch) [the] [radio] station[s]"
          - "[<play>|try|(change|switch|skip|go) to] ([the] next|another|a different) radio station"
      - metadata: {topic: [playing, paused]}
        sentences:
          - "[<play>|try|(change|switch|skip|go) to] ([the] next|another|a different) station"
  next_episode:
    data:
      - metadata: {topic: [playing, paused]}
        sentences: ["[<play>|(skip|go) to] [the] next episode", "skip (this|the) episode"]
  previous_episode:
    data:
      - metadata: {topic: [playing, paused]}
        sentences: ["[<play>|go [back] to] [the] previous episode", "[go|skip] back (an|one) episode"]
  play_favourite_stations:
    data:
      - sentences: ["<play> (my|our) <favourite> [radio] station[s]"]
  play_podcast:
    data:
      - sentences:
          - "(<play>|resume|continue) (my|our|a) podcast"
          - "(<play>|resume|continue) [the podcast|the] {followed:podcast} [podcast]"
          - "<play> the podcast {podcast}"
      - slots: {which: latest}
        sentences: ["<play> the (latest|newest) [episode of] [the] {followed:podcast} [podcast|episode]"]
      - metadata: {topic: which_podcast}
        sentences: ["{followed:podcast}", "{podcast}"]
  play_news:
    data:
      - sentences:
          - "(<play>|(tell|read|give) (me|us)|read) (the [latest]|today's) (news|headlines)"
          - "(what's|what is) [in|on] the [latest] news [today]"
          - "what are (the [latest]|today's) headlines"
          - "put the news on"
          - "<play> [the] {broadcaster:source} news"
  save_station:
    data:
      - sentences:
          - "(save|<favourite>) this [radio] station"
          - "(add|save) this [radio] station to [my|our|the] <favourites>"
      - metadata: {topic: playing}
        sentences: ["(add|save) (this|it) to [my|our|the] <favourites>"]
  forget_station:
    data:
      - sentences:
          - "(remove|delete|take) (this [radio] station|{favourite:station}) (from|off) [my|our|the] <favourites>"
  list_stations:
    data:
      - sentences:
          - "(what are|list) (my|our) [<favourite>] [radio] stations"
  list_podcasts:
    data:
      - sentences:
          - "(what are|list) (my|our) podcasts"
          - "(what|which) podcasts do (i|we) (have|follow)"
lists:
  station: {wildcard: true}
  podcast: {wildcard: true}
  favourite: {supplied: true}
  followed: {supplied: true}
  broadcaster: {values: [BBC, NPR, CBC, ABC, RNZ, DW]}
  genre:
    values: [blues, classical, country, dance, folk, hip hop, indie, jazz, news, oldies, pop, reggae, rock, soul, sports, talk]
expansion_rules:
  play: "(play|put on|listen to)"
  tune: "tune (in to|into|to)"
  favourite: "(favourite|favorite)"
  favourites: "(favourites|favorites)"
