# The chart is rolled in this order. Chances add up to 100.
- id: owl-eyes
  name: Owl Eyes
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: perception, by: 1}]
  text: Pupils as wide as coins. Dusk is your noon.
- id: dense-muscle
  name: Dense Muscle
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: strength, by: 1}]
  text: You weigh more than you look, and doors notice.
- id: double-joints
  name: Double Joints
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: dexterity, by: 1}]
  text: Your elbows treat direction as a suggestion.
- id: second-liver
  name: Second Liver
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: constitution, by: 1}]
  text: A spare, slightly to the left. It has been busy.
- id: early-mind
  name: Early Mind
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: intelligence, by: 1}]
  text: You spoke at five months and have been correcting people since.
- id: ash-blood
  name: Ash Blood
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: resistance, by: 15}]
  text: It runs grey, and fallout finds little in it to spoil.
- id: callus-hide
  name: Callus Hide
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: hide, by: 1}]
  text: Skin like a boot heel, all over.
- id: quick-clotting
  name: Quick Clotting
  ruling: mutations
  chance: 4
  kind: helpful
  effects: [{on: healing, by: -20}]
  text: Cuts close while you are still swearing at them.
- id: milk-eye
  name: Milk Eye
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: perception, by: -1}]
  text: One eye is as white as a boiled egg, and as much use.
- id: withered-arm
  name: Withered Arm
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: strength, by: -1}]
  text: It stopped growing when you were nine.
- id: tremor
  name: Tremor
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: dexterity, by: -1}]
  text: A fine, steady shake. You do not carry the soup.
- id: paper-lungs
  name: Paper Lungs
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: constitution, by: -1}]
  text: You rustle when you breathe.
- id: fog-spells
  name: Fog Spells
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: intelligence, by: -1}]
  text: Now and then a minute goes missing, with whatever was in it.
- id: weeping-sores
  name: Weeping Sores
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: allure, by: -1}]
  text: They are not catching. Nobody waits to hear that.
- id: thin-blood
  name: Thin Blood
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: healing, by: 20}]
  text: A shaving cut is an afternoon’s work.
- id: club-foot
  name: Club Foot
  ruling: mutations
  chance: 4
  kind: harmful
  effects: [{on: speed, by: -1}]
  text: You have learned to leave early.
- id: slab-frame
  name: Slab Frame
  ruling: mutations
  chance: 4
  kind: mixed
  effects: [{on: strength, by: 1}, {on: dexterity, by: -1}]
  text: Built like a bunker, and corners like one.
- id: bird-bones
  name: Bird Bones
  ruling: mutations
  chance: 4
  kind: mixed
  effects: [{on: dexterity, by: 1}, {on: life, by: -4}]
  text: Light, quick and hollow.
- id: bat-ears
  name: Bat Ears
  ruling: mutations
  chance: 4
  kind: mixed
  effects: [{on: perception, by: 1}, {on: allure, by: -1}]
  text: You can hear what they whisper about your ears.
- id: swollen-brow
  name: Swollen Brow
  ruling: mutations
  chance: 4
  kind: mixed
  effects: [{on: intelligence, by: 1}, {on: constitution, by: -1}]
  text: A great deal of head, and the headaches to go with it.
- id: webbed-hands
  name: Webbed Hands
  ruling: mutations
  chance: 4
  kind: mixed
  effects: [{on: skill, skill: swimming, by: 1}, {on: skill, skill: burglary, by: -1}]
  text: Splendid in a river, hopeless with a lockpick.
- id: sixth-finger
  name: Sixth Finger
  ruling: mutations
  chance: 4
  kind: cosmetic
  text: One on each hand. Gloves are a lifelong grievance.
- id: hairless
  name: Hairless
  ruling: mutations
  chance: 4
  kind: cosmetic
  text: Not so much as an eyelash. Lice have given up on you.
- id: piebald-skin
  name: Piebald Skin
  ruling: mutations
  chance: 4
  kind: cosmetic
  text: Patched like a map of countries that no longer exist.
- id: glowing-teeth
  name: Glowing Teeth
  ruling: mutations
  chance: 4
  kind: cosmetic
  text: Faintly green after dark. You smile with your mouth shut on watch.
