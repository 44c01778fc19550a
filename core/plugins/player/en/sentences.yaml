# The controls match only while there is something to control. At other times their words are left
# to other plugins, and then to the examples.
language: en
intents:
  play_audio:
    data:
      - sentences: ["(play|shuffle) {what}", "(play|put on|listen to) [some] {known:what}"]
        metadata: {gives_way: true}
      - sentences: ["{what}"]
        metadata: {topic: play_what}
  pause_playback:
    data:
      - sentences: ["pause [it|that|<audio>|<stream>]"]
        metadata: {topic: playing}
  stop_playback:
    data:
      - sentences:
          - "(stop [playing]|turn off|switch off) (<audio>|<stream>)"
          - "[turn|switch] (<audio>|<stream>) off"
          - "stop playing"
        metadata: {topic: [playing, paused]}
  resume_playback:
    data:
      - sentences:
          - "(resume|unpause|continue|carry on) [playing] [it|<audio>]"
          - "(play|keep playing)"
        metadata: {topic: paused}
  next_track:
    data:
      - sentences:
          - "(next|skip) [it|this [one]|that [one]|one]"
          - "[play|(skip|go) to] [the] next <track>"
          - "skip [this|that|the] <track>"
        metadata: {topic: [playing, paused]}
  previous_track:
    data:
      - sentences:
          - "(previous [one]|go back)"
          - "[play|go [back] to] [the] previous <track>"
          - "(play|repeat|replay) the last <track> [again]"
          - "[go|skip] back (a|one) <track>"
        metadata: {topic: [playing, paused]}
  restart_track:
    data:
      - sentences:
          - "(restart|replay|repeat) (this|that|the) <track>"
          - "(play|start) (it|that|this|(this|that|the) <track>) (again|over|from the (start|beginning))"
        metadata: {topic: [playing, paused]}
  seek_playback:
    data:
      - sentences: ["(rewind|skip back) [{duration:seconds}]", "(go|jump) back {duration:seconds}"]
        slots: {way: back}
        metadata: {topic: [playing, paused]}
      - sentences: ["(fast forward|(skip|jump) (ahead|forward)) [{duration:seconds}]"]
        slots: {way: "on"}
        metadata: {topic: [playing, paused]}
  set_shuffle:
    data:
      - sentences: ["(shuffle [on]|turn (on shuffle|shuffle on))"]
        slots: {"on": true}
        metadata: {topic: [playing, paused]}
      - sentences: ["(shuffle off|turn (off shuffle|shuffle off))"]
        slots: {"on": false}
        metadata: {topic: [playing, paused]}
  set_repeat:
    data:
      - sentences: ["(repeat off|turn (off repeat|repeat off)|stop (repeating|looping) [it|this|<audio>])"]
        slots: {what: "off"}
        metadata: {topic: [playing, paused]}
  set_sleep_timer:
    data:
      - sentences:
          - "[set] [a|the] sleep timer [for|to|of] {duration:seconds}"
          - "set a {duration:seconds} sleep timer"
          - "(stop [playing]|turn off) (<audio>|<stream>) (in|after) {duration:seconds}"
          - "stop [playing] (in|after) {duration:seconds}"
          - "set [a|the] sleep timer"
        metadata: {topic: [playing, paused]}
      - sentences: ["[for|in] {duration:seconds}"]
        metadata: {topic: sleep_length}
  stop_after_track:
    data:
      - sentences: ["stop [playing|<audio>] (after|at the end of) this [one|<track>|episode]"]
        metadata: {topic: playing}
  cancel_sleep_timer:
    data:
      - sentences: ["(cancel|stop|clear|turn off) [the|my] sleep timer"]
        metadata: {topic: [playing, paused]}
  get_sleep_timer:
    data:
      - sentences: ["how (long|much time) is left on the sleep timer"]
        metadata: {topic: [playing, paused]}
  describe_playback:
    data:
      - sentences:
          - "(what's|what is) (playing|this <track> [called])"
          - "what (<track>|album|station) is (this|playing)"
          - "is (<audio>|<stream>) [still] (on|playing|paused)"
          - "who (sings|is singing) this [<track>]"
          - "(who's|who is) this [by]"
        metadata: {topic: [playing, paused]}
  describe_queue:
    data:
      - sentences: ["how (long|much longer|much time) is [left (of|on|in)] this (<track>|episode)"]
        slots: {about: length}
        metadata: {topic: [playing, paused]}
      - sentences: ["how many [more] (songs|tracks) [are [there]] (left|to go)"]
        slots: {about: count}
        metadata: {topic: [playing, paused]}
      - sentences: ["is (shuffle|repeat) [still] (on|off)"]
        slots: {about: order}
        metadata: {topic: [playing, paused]}
lists:
  what: {wildcard: true}
  known: {supplied: true}
expansion_rules:
  track: "(song|track|tune)"
  audio: "[the|this|that|my] (music|song|track|album|playlist|playback)"
  stream: "[the|this|that|my] (radio|station|podcast|episode|news|[white] noise|rain)"
