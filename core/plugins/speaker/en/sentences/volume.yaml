language: en
intents:
  ask_volume_level:
    data:
      - sentences:
          # Whisper's spellings of "to" before a pause
          - "(<adjust>|<raise>|<lower>) <volume> (to|2|two)"
        metadata: {incomplete: true}
      - sentences: ["[{_polite}] (change|adjust|set|alter|modify) <plain_volume>"]
  set_volume:
    data:
      - sentences:
          - "(max|maximum|full) volume"
          - "turn (it|<volume>) (all the way up|up all the way)"
        slots: {level: 100}
      - sentences:
          - "<set> <level>"
          - "[{_polite}] [<adjust>|<raise>|<lower>] <volume> [{_manner}] (to [be [at|on]]|at|on) <level> [{_manner}]"
          - "[{_polite}] (<adjust>|<raise>|<lower>) [up|down] <volume> level <level>"
          - "[{_polite}] (<adjust>|<raise>|<lower>) (up|down) <volume> (to|at) <level>"
          - "[{_polite}] [<adjust>] <plain_volume> [{_manner}] <level>"
          - "[{_polite}] (turn|crank|bump) [it|yourself] (up|down) to <level>"
          - "[{_polite}] (<adjust>|<raise>|<lower>|go|speak|talk) [it|yourself|<volume>] [up|down] (to|at|on) [a] volume [of] <level>"
      - sentences: ["[no] (make (that|it)|(set|change|turn) (that|it) to|i (said|meant)) <level>"]
        metadata: {topic: volume}
      - sentences: ["[to|at|make it] <level>"]
        metadata: {topic: volume_level}
  change_volume:
    data:
      - sentences:
          - "[turn] (<volume> up|up <volume>) [<a_bit>]"
          - "(turn it up|speak up) [<a_bit>]"
          - "(increase|raise) <volume> [<a_bit>]"
          - "[speak|talk|be|make it] [<a_bit>] louder"
          - "i (can't|cannot|can barely|can hardly) hear you"
          - "[you're|you are|that's|it's] too quiet"
          - "[<faint>] [{_polite}] (<raise>|<adjust> up) <volume> [{_manner}]"
          - "[<faint>] [{_polite}] [<adjust>] <volume> [{_manner}] (up|<louder>|higher|greater|increased|raised) [{_manner}]"
          - "[<faint>] [{_polite}] [<adjust>|speak|talk] [it|yourself] [{_manner}] <louder> [{_manner}]"
          - "[<faint>] [{_polite}] ((turn|crank|pump|bump) (it|yourself|that)|speak) up [{_manner}] [<faint>]"
          - "[{_polite}] ((speak|talk) loudly|turn up) [{_manner}]"
          - "[{_polite}] [use|(speak|talk) (at|in|with)] [a] (more|higher|louder) (volume|voice)"
          - "<faint>"
        slots: {direction: up}
      - sentences: ["(turn (<played> up|up <played>)|[make] <played> louder) [<a_bit>]", "<played_faint>"]
        slots: {direction: up}
        metadata: {topic: playing}
      - sentences: ["(turn (<played> down|down <played>)|[make] <played> quieter) [<a_bit>]", "<played_blaring>"]
        slots: {direction: down}
        metadata: {topic: playing}
      - sentences: ["(up|higher)"]
        slots: {direction: up}
        metadata: {topic: [volume, volume_level]}
      - sentences:
          - "[turn] (<volume> down|down <volume>) [<a_bit>]"
          - "turn it down [<a_bit>]"
          - "(decrease|lower|reduce) <volume> [<a_bit>]"
          - "[speak|talk|be|make it] [<a_bit>] (quieter|softer|more quietly)"
          - "[you're|you are|that's|it's] too loud"
          - "[<blaring>] [{_polite}] (<lower>|<adjust> down) <volume> [{_manner}]"
          - "[<blaring>] [{_polite}] [<adjust>] <volume> [{_manner}] (down|<softer>|lower|decreased|lowered|reduced) [{_manner}]"
          - "[<blaring>] [{_polite}] [<adjust>|speak|talk] [it|yourself] [{_manner}] <softer> [{_manner}]"
          - "[<blaring>] [{_polite}] ((turn|tone|keep) (it|yourself|that)|quiet|quieten) down [{_manner}] [<blaring>]"
          - "[{_polite}] [use|(speak|talk) (at|in|with)] [a] (less|lower|quieter|softer) (volume|voice)"
          - "<blaring>"
          - "[{_polite}] ((speak|talk) (quietly|softly|lower)|turn down) [{_manner}]"
          - "(not|don't (be|talk|speak)) so (loud|loudly)"
        slots: {direction: down}
      - sentences: ["(down|lower)"]
        slots: {direction: down}
        metadata: {topic: [volume, volume_level]}
  change_volume_by:
    data:
      - sentences:
          - "[{_polite}] ((<raise>|turn up) <volume>|[<adjust>] <volume> up|turn it up) <by>"
        slots: {direction: up}
      - sentences:
          - "[{_polite}] ((<lower>|turn down) <volume>|[<adjust>] <volume> down|turn it down) <by>"
        slots: {direction: down}
  get_volume:
    data:
      - sentences:
          - "(what's|what is) <volume> [at|set to]"
          - "what volume [level] (are you|is it) [at|on|set to]"
          - "how loud (are you|is <volume>)"
lists:
  percent: {range: {from: 0, to: 100}}
  # "Volume five" is half way, as on other speakers.
  out_of_ten: {range: {from: 0, to: 10, multiplier: 10}}
  above_ten: {range: {from: 11, to: 100}}
  named:
    values:
      - {in: "(max|maximum|full|loudest|highest)", out: 100}
      - {in: high, out: 80}
      - {in: "(medium|half|halfway|middle)", out: 50}
      - {in: low, out: 30}
      - {in: "(min|minimum|lowest|quietest)", out: 10}
  # Words that may stand around an order without changing it.
  _polite:
    wildcard: true
    pattern: >-
      (?x) ( ( i | i'd | we | you | me | need | want | would | like | to | for | can | could | will | should | please | just | go
      | ahead | and | so | make\ sure | have | be | able | mind | try | maybe | let's | is\ it\ possible | ai ) (\s|$) )+
  _manner:
    wildcard: true
    pattern: >-
      (?x) ( ( a | bit | little | lot | much | tad | touch | notch | slightly | some | more | even | way | overall | again | now | please
      | to\ be | to\ an? | to(?=$) | should | must | needs? | has | be | gets? | is(?=\ set|$) | go | set | turned | bumped | changed | adjusted | put
      | (up|down|increased|raised|decreased|lowered)(?=$) | one(?=$) | level | setting | for\ me | so\ i\ can\ hear(\ you)?(\ better)? ) (\s|$) )+
expansion_rules:
  plain_volume: "[the|your|my|that|this] [current|overall] [speaker['s|s]|sound|audio|voice|speaking] volume [level[s]|setting[s]]"
  volume: "(<plain_volume> [(of|on) (the|your|my|this) (speaker[s]|voice|device)]|[the|your|my] ([speaker['s]] (sound|audio|loudness) [level] [(of|on) (the|your|my) speaker[s]]|speaker[s] [level])|your (voice [box]|vocals))"
  set: "(<plain_volume> [to|at]|<adjust> <volume> [up|down] (to|at)|turn it (up|down) to)"
  adjust: "(set|change|turn|put|adjust|make|bring|move|switch|crank|pump|bump|get|keep)"
  raise: "(increase|raise|boost|amplify|up)"
  lower: "(decrease|lower|reduce|limit|drop|soften)"
  louder: "(louder|more (loudly|loud))"
  softer: "(quieter|softer|more (quietly|softly|quiet)|less (loud|loudly))"
  level: "[a|the] [level|number|volume] ({percent:level}[ ](%|percent)|{out_of_ten:level} [out of (10|ten)]|{above_ten:level}|{named:level}) [setting|level]"
  by: "([by] {percent:amount}[ ](%|percent)|by {out_of_ten:amount} [levels|steps|notches]|by {above_ten:amount})"
  played: "[the|this|that] (music|song|radio|podcast)"
  played_is: "<played>('s| is) [way|far|much|<a_bit>]"
  played_faint: "(<played_is> ([too|so|very] (quiet|soft|low)|not loud enough)|i (can't|cannot|can barely|can hardly) hear <played>)"
  played_blaring: "<played_is> [too|so|very] (loud|noisy)"
  a_bit: "a (bit|little [bit])"
  faint: "(i (can't|cannot|can not|can barely|can hardly) hear [you|it] [very well|well]|(you're|you are|that's|it's|it is|<volume> is) ([way|a bit|a little] too (quiet|soft)|not loud enough)|<volume> is too low)"
  blaring: "((you're|you are|that's|it's|it is|<volume> is) [way|a bit|a little|much] too loud|<volume> is too high)"
