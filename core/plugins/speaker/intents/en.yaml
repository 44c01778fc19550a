language: en
intents:
  set_volume:
    data:
      - sentences:
          - "<set> {percent:level}[ ](%|percent)"
          - "<set> {out_of_ten:level} [out of (10|ten)]"
          - "<set> {above_ten:level}"
      - sentences:
          - "<set> (max|maximum|full)"
          - "(max|maximum|full) volume"
          - "turn (it|<volume>) all the way up"
        slots: {level: 100}
  change_volume:
    data:
      - sentences:
          - "[turn] (<volume> up|up <volume>) [<a_bit>]"
          - "(turn it up|speak up) [<a_bit>]"
          - "(increase|raise) <volume> [<a_bit>]"
          - "[speak|talk|be|make it] [<a_bit>] louder"
          - "i (can't|cannot|can barely|can hardly) hear you"
          - "[you're|you are|that's|it's] too quiet"
        slots: {direction: up}
      - sentences:
          - "[turn] (<volume> down|down <volume>) [<a_bit>]"
          - "turn it down [<a_bit>]"
          - "(decrease|lower|reduce) <volume> [<a_bit>]"
          - "[speak|talk|be|make it] [<a_bit>] (quieter|softer|more quietly)"
          - "[you're|you are|that's|it's] too loud"
        slots: {direction: down}
  get_volume:
    data:
      - sentences:
          - "(what's|what is) <volume> [at|set to]"
          - "how loud are you"
      - sentences:
          - "<adjust> <volume> (to|2|two)"  # Whisper's spellings of "to" before a pause
        metadata: {incomplete: true}
lists:
  percent: {range: {from: 0, to: 100}}
  # "Volume five" is half way, as on other speakers.
  out_of_ten: {range: {from: 0, to: 10, multiplier: 10}}
  above_ten: {range: {from: 11, to: 100}}
expansion_rules:
  volume: "[the|your] [speaker] volume [level]"
  set: "(<volume> [to|at]|<adjust> <volume> [up|down] (to|at)|turn it (up|down) to)"
  adjust: "(set|change|turn|put|increase|raise|decrease|lower|reduce)"
  a_bit: "a (bit|little [bit])"
