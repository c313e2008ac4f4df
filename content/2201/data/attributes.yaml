- id: allure
  name: Allure
  text: Looks, manner and presence. It decides how strangers take to you, and what they charge.
- id: constitution
  name: Constitution
  text: Toughness, wind and sheer stubbornness. It decides how much you can take, and how fast you mend.
- id: dexterity
  name: Dexterity
  text: Reflexes and suppleness. It decides who moves first, and who is not there when the blow lands.
- id: intelligence
  name: Intelligence
  text: Memory, wit and common sense. It decides how many skills you have, and how far each can go.
- id: perception
  name: Perception
  text: An eye for whatever is out of place. It decides who springs the ambush.
- id: strength
  name: Strength
  text: Lifting, hauling and hitting. It decides what you carry home, and how hard you swing.
