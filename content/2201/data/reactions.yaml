- id: hostile
  name: Hostile
  ruling: reactions
  from: 2
  text: They attack, rob or drive you off, if they think that they can.
- id: wary
  name: Wary
  ruling: reactions
  from: 3
  text: Weapons stay in hand. They answer little and want you gone.
- id: indifferent
  name: Indifferent
  ruling: reactions
  from: 5
  text: They have their own troubles. They will trade, if you start.
- id: friendly
  name: Friendly
  ruling: reactions
  from: 7
  text: They share news and a fire, and deal honestly.
- id: helpful
  name: Helpful
  ruling: reactions
  from: 9
  text: "They go out of their way: a warning, a guide, a bed for the night."
