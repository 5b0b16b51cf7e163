events:
  hiring_fair:
    name: The Hiring Fair
    description: >-
      A farmer with no face to speak of is taking on hands for next year. He pays in advance, and
      he writes it down.
    tags: [act1, act2, act3]
    options:
      sign:
        name: Take the shilling
        do: [gold: 110, {add_card: arrears, lasts: run}]
        outcome: He blots your name, and the blot goes on spreading.
      leave: []
