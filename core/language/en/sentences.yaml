# What is said to the conversation itself. The host answers these; they name no plugin's tool.
language: en
intents:
  confirm:
    data:
      # Not "okay", which Whisper writes for a cough.
      - sentences:
          - "<yes> [<yes>|<go_on>]"
          - "[okay|ok] <go_on>"
          - please
        metadata: {topic: ["hearth:confirmation", "hearth:did_you_say"]}
  decline:
    data:
      - sentences:
          - "[actually] <no> [<no>|<leave_it>]"
          - "[actually] <leave_it>"
          - "(cancel|scratch|scrap) (that|it)"
        metadata: {topic: ["hearth:confirmation", "hearth:question"]}
  undo:
    data:
      - sentences:
          - "[<oops>] undo [that|it|this|<last>]"
          - "[<oops>] (revert|reverse) (that|<last>)"
          - "[<oops>] (cancel|take back) <last>"
          - "[<oops>] take that back"
      - sentences:
          - "[<oops>] (cancel|scratch|scrap|forget) that"
          - "[<oops>] (i didn't mean (that|to)|that was a mistake)"
        metadata: {topic: "hearth:undoable"}
expansion_rules:
  "yes": "(yes|yeah|yep|yup|sure|correct|confirm[ed]|affirmative|absolutely|definitely|of course)"
  go_on: "([please] do it|please do|go (ahead|on)|go for it|that's (right|correct)|i'm sure|(clear|delete|send) it)"
  "no": "(no [thanks|way]|nope|nah|negative|not (now|yet|really)|nothing|none|neither [one])"
  leave_it: "((don't|do not) [bother|worry|do (it|that)]|(leave|keep|skip) it|wait|never mind|forget (it|that|about it)|[it] doesn't matter|i['ve] changed my mind)"
  oops: "(no|oops|whoops|wait|sorry|actually|no wait)"
  last: "(([the|that|my] last|the previous) (one|thing|action|change|command|request)|what (you|i) just (did|said))"
