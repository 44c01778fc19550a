language: en
intents:
  read_out_day:
    data:
      - sentences:
          - "(what's|what is) (on|happening|planned|coming up) [for] <when>"
          - "what (do (i|we) have|have (i|we) got) [on|planned] [for] <when>"
          - "(do (i|we) have|have (i|we) got|is there) anything (on|planned) [for] <when>"
          - "what (do (i|we) (need|have)|have (i|we) got) to do <when>"
          - "(am i|are we) (free|busy) <when>"
          - "(what's|what is) (my|our) day (like|looking like)"
          - "(what|how) does (my|our) day look [like]"
  find_free_time:
    data:
      - sentences: ["when (am i|are we) [next] free [next|again|<when>]"]
  greet_the_day:
    data:
      - sentences: ["good morning"]
lists:
  part: {values: [morning, afternoon, evening]}
  tonight: {values: [{out: night, in: tonight}]}
  period: {values: [this week, next week, this weekend, next weekend]}
expansion_rules:
  when: "([on] {day} [{part}]|this {part}|{tonight:part}|{period:day})"
