language: en
intents:
  start_timer:
    data:
      - sentences:
          - "[<start>] [<a>] timer [for|to|of|on] <length> [<named>]"
          - "<start> [<a>] timer [for me] (for|[to (go off|ring)] in) <length> [from now|starting [now]] [<why>]"
          - "[<start>] [<a>] <length> [long] timer [<named>|<why>]"
          - "<start> [<a>] timer <named> (for|to) <length>"
          - "<start> [<a>] {name} timer [for|to|of] <length>"
          - "[<start>] [<a>] <length> {name} timer"
          - "{name} timer [for] <length>"
          - "(time|count down [from|for]|countdown [from|for]) <length>"
          - "put <length> on the (timer|clock)"
          - "(remind me|wake me [up]|tell me|let me know) in <length>"
          - "<start> an alarm (for|in) <length> [from now]"
  ask_timer_length:
    data:
      - sentences:
          - "<start> [<a>] [{_name}] timer [for|to|of]"
          - "<start> [<a>] [{_name}] timer (for|to|of) {_unread}"
          - "[<a>] timer for"
        metadata: {incomplete: true}
  cancel_timer:
    data:
      - sentences:
          - "<cancel> <the_timer>"
          - "<cancel> [<the>] (<length>|{name}) timer"
          - "<cancel> <the_timer> (for <length>|<named>)"
          - "turn <the_timer> off"
          - "turn [<the>] (<length>|{name}) timer off"
      - sentences:
          - "<cancel> ((all|both) [of] [<the>] timer[s]|[<the>] timers|every timer)"
        slots: {all: true}
  get_timers:
    data:
      - sentences:
          - "how (long|much [time|longer]) [is|do i have] [left|remaining] (on|for) [<the>] [<length>|{_name}] timer[s]"
          - "how (long|much [time]) (is|do i have) (left|remaining)"
          - "(how much longer|time left|timer status)"
          - "check [on] [<the>] [<length>|{_name}] timer[s]"
          - "(what|which|how many) timers (are [running|set]|do i have)"
lists:
  # One to three words, none of which could be a number, a unit or a part of another request.
  name: &name
    wildcard: true
    pattern: >-
      (?x) (?! .* \b ( a | an | the | my | and | or | not | no | don't | to | from | for | on | of | off | is
      | i | me | you | we | it | that | this | there | any | do | does | did | have | got | more | less
      | kill | dismiss | all | both | new | another | other | next | last | first | timers? | how | what | why
      | set | start | cancel(l?ed)? | stop | end | clear | delete | remove | pause | resume | add
      | extend | increase | decrease | reduce | change | reset | restart | snooze | check | today | tomorrow
      | tonight | noon | midnight | half | quarter | few | couple | some | while | hours? | minutes? | seconds?
      | one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | \w+teen
      | (twen|thir|for|fif|six|seven|eigh|nine)ty | hundred | thousand ) \b )
      [^\W\d][^\s\d]* ( \s [^\s\d]+ ){0,2}
  _name: *name
  _unread: {wildcard: true}
  _task:
    wildcard: true
    pattern: (?!.*\b(and|then|hours?|minutes?|seconds?)\b)\D+
expansion_rules:
  start: "(set [up]|start|create|make|add|begin|put on|give me|i (need|want)|i'd like|(can|could) i (have|get)) [me]"
  a: "(a|an|the|my|another|a new|a second)"
  the: "(the|my|that|this)"
  the_timer: "[<the>] timer"
  length: "{duration:seconds}"
  named: "(called|named|for [the|my]) {name}"
  why: "(to|so i can) {_task}"
  cancel: "(cancel|cancelled|canceled|stop|end|delete|remove|clear|turn off|kill|dismiss)"
