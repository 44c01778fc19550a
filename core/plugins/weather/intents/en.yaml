language: en
intents:
  get_weather_outlook:
    data:
      - sentences:
          - "<asking> the <weather> [<like>] [<when_where>] [like]"
          - "<asking> {days:day} <weather> [<like>] [<where>]"
          - "[<tell>] what (will|does) the <weather> (be|look) [like] [<when_where>]"
          - "<tell> what the <weather> (is|will be) [like] [<when_where>]"
          - "[the|{days:day}] <weather> [<when_where>]"
          - "(what's|what is|what will) it (like|be like|going to be like) outside [<when>]"
          - "how <warm> (will it (be|get)|is it <going_to> (be|get)) [outside] [<when_where>]"
          - "(will it|is it <going_to>) be (<warm>|sunny|cloudy|nice) [outside|out] <when> [<where>]"
          - "(how <warm> is it|is it (<warm>|sunny|cloudy|nice)) [outside|out] <when> [<where>]"
          - "(what's|what is|what will) the (temperature|high|low) [be|<going_to> be] <when> [<where>]"
      - slots: {day: now}
        sentences:
          - "<asking> the [current] (temperature (outside|outdoors)|(outside|outdoor) temperature)"
          - "<asking> the current <weather> [<where>]"
          - "(how <warm> is it|is it (<warm>|sunny|cloudy)) (outside|out)"
          - "is it {now_falling:falling} [outside] [<where>]"
      - sentences:
          - "[<tell> if] (will it|it will|(is it|it's|it is) <going_to>) {falling} [<when_where>]"
          - "(is there [any]|will there be [any]|are we expecting) {falling} [in the forecast] [<when_where>]"
          - "[(what's|what is|what are|is there) (the|a|any)] chance[s] of {falling} [<when_where>]"
      - slots: {falling: rain}
        sentences:
          - "(do|will|should) (i|we) (need|take|bring) (an|my) (umbrella|raincoat) [<when_where>]"
          - "is it raining <when> [<where>]"
      - metadata: {topic: weather}
        sentences: ["[and|what about|how about] <when>", "(and|what about|how about) <where>"]
lists:
  day:
    values:
      - {out: today, in: "(today|later [today])"}
      - tomorrow
      - {out: monday, in: "[on|this] monday"}
      - {out: tuesday, in: "[on|this] tuesday"}
      - {out: wednesday, in: "[on|this] wednesday"}
      - {out: thursday, in: "[on|this] thursday"}
      - {out: friday, in: "[on|this] friday"}
      - {out: saturday, in: "[on|this] saturday"}
      - {out: sunday, in: "[on|this] sunday"}
  days: {values: [{out: today, in: "today's"}, {out: tomorrow, in: "tomorrow's"}]}
  part: {values: [morning, afternoon, evening, night]}
  tonight: {values: [{out: night, in: tonight}]}
  falling: {values: [rain, snow]}
  now_falling: {values: [{out: rain, in: raining}, {out: snow, in: snowing}]}
  place:
    wildcard: true
    # Not a time, nor "my area", nor talk about a climate.
    pattern: >-
      (?x) (?! .* \b ( my | our | this | next | an? | here | today | tomorrow | tonight | now | like | in | on
      | (mon|tues|wednes|thurs|fri|satur|sun)day | days? | weeks? | weekend | hours? | minutes? | morning | afternoon | evening
      | january | february | march | april | may | june | july | august | september | october | november | december
      | spring | summer | autumn | fall | winter | general | usually | forecast | celsius | fahrenheit ) \b )
      \S+ ( \s \S+ ){0,3}
expansion_rules:
  tell: "(tell me|do you know|let me know)"
  asking: "(what's|what is|whats|how's|how is|tell me|give me|check|get|read)"
  weather: "(weather [forecast|report]|forecast)"
  like: "(like|looking [like]|<going_to> be [like]|[like] outside)"
  going_to: "(going to|gonna|supposed to)"
  warm: "(hot|cold|warm|chilly)"
  when: "[for] ({day} [{part}]|this {part}|{tonight:part})"
  where: "(in {place}|here)"
  when_where: "(<when> [<where>]|<where> [<when>])"
