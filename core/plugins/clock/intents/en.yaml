language: en
intents:
  get_time:
    data:
      - sentences:
          - "what time is it [here|today]"
          - "<what_is> the [current|exact] time [here|of day]"
          - "<tell_me> (the [current|exact] time|what time it is)"
          - "(do you have|have you got) the time"
          - "[the] [current] time"
          - "how late is it"
  get_date:
    data:
      - sentences:
          - "what (day|date|day of the (week|month)) is (it|today) [today]"
          - "<what_is> <the_date> [today]"
          - "<what_is> today"
          - "<tell_me> (<the_date> [today]|what (day|date) it is [today])"
          - "what (month|year) is it"
          - "<the_date>"
expansion_rules:
  what_is: "(what's|whats|what is)"
  tell_me: "(tell me|give me|do you know|(can|may) i (have|get))"
  the_date: "([the] [current] date|today's date|todays date|the day)"
