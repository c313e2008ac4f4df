- id: hostile
  name: Hostile
  range: "1"
  ruling: social-tables
  facts: intolerant
  text: "Those unlike the majority, mutant or human, are turned away or worse. Any who already live here go in fear."
- id: segregated
  name: Segregated
  range: "2-3"
  ruling: social-tables
  facts: intolerant
  text: "The other kind may stay, with their own quarter, their own cup and a curfew."
- id: wary
  name: Wary
  range: "4-6"
  ruling: social-tables
  text: "The other kind are served, watched, and blamed first."
- id: accepting
  name: Accepting
  range: "7-9"
  ruling: social-tables
  facts: tolerant
  text: "People are judged by their work. The jokes could be kinder."
- id: welcoming
  name: Welcoming
  range: "10"
  ruling: social-tables
  facts: tolerant
  text: "Any shape is welcome, and an insult to a guest is an insult to the town."
