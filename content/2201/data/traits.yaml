# The columns of scores.yaml.
- id: reaction
  name: Reaction
  attribute: allure
  signed: true
  text: Added to your side’s reaction roll.
- id: markup
  name: Mark-up
  attribute: allure
  unit: "%"
  text: What a trader adds to the price of their goods.
- id: coerce
  name: Coerce
  attribute: allure
  signed: true
  text: Added when you talk someone into something.
- id: life
  name: Life
  attribute: constitution
  text: Your maximum life points.
- id: stamina
  name: Stamina
  attribute: constitution
  text: Your maximum stamina points.
- id: regeneration
  name: Rest per life
  attribute: constitution
  unit: h
  text: Hours of rest that bring back one life point.
- id: healing
  name: Healing time
  attribute: constitution
  signed: true
  unit: "%"
  text: The change to the days that a wound takes to heal.
- id: dodge
  name: Dodge
  attribute: dexterity
  signed: true
  text: The to-hit adjustment. Added to the total that attackers need.
- id: acrobat
  name: Acrobat
  attribute: dexterity
  signed: true
  text: Added when you leap, tumble or balance.
- id: speed
  name: Speed
  attribute: dexterity
  signed: true
  text: Added when you sprint, chase or flee.
- id: points
  name: Skill points
  attribute: intelligence
  text: Spent on skills at creation.
- id: languages
  name: Languages
  attribute: intelligence
  text: The most that you can ever speak, your own included.
- id: surprise
  name: Surprise
  attribute: perception
  signed: true
  text: Added to your side’s surprise roll.
- id: detect
  name: Detect
  attribute: perception
  signed: true
  text: Added when you look for something hidden.
- id: damage
  name: Damage
  attribute: strength
  signed: true
  text: Added to the damage of your hand-to-hand attacks.
- id: capacity
  name: Carry
  attribute: strength
  unit: kg
  text: The load that you can march under without tiring.
- id: feat
  name: Feat
  attribute: strength
  signed: true
  text: Added when you lift, bend or break something.
