# How a notable person strikes a visitor.
- id: l1
  when: "human"
  name: "Tall and stooped; ends each sentence as if it were a question."
- id: l2
  when: "human"
  name: "Wears three wristwatches, and consults them all."
- id: l3
  when: "human"
  name: "Sunburnt, cheerful and missing an ear."
- id: l4
  when: "human"
  name: "Speaks so softly that people lean in, and knows it."
- id: l5
  when: "human"
  name: "Never stops eating seeds."
- id: l6
  when: "human"
  name: "A burn scar in the shape of a wrench."
- id: l7
  when: "human"
  name: "Immaculate, in a dead airline's uniform."
- id: l8
  when: "human"
  name: "Laughs in the wrong places."
- id: l9
  when: "human"
  name: "Carries a hen everywhere, and defers to it."
- id: l10
  when: "human"
  name: "Steel teeth, home-made."
- id: l11
  when: "human"
  name: "Squints through spectacles with one lens."
- id: l12
  when: "human"
  name: "Broad, slow and exact; repeats your words back to you."
- id: l13
  when: "human"
  name: "Walks on a leg made from a road sign."
- id: l14
  when: "human"
  name: "Calls everybody “captain”."
- id: l15
  when: "human"
  name: "Hands always busy with a bit of wire."
- id: l16
  when: "human"
  name: "Very young for the job, and fierce about it."
- id: l17
  when: "human"
  name: "Grey braids to the waist, with keys tied in them."
- id: l18
  when: "human"
  name: "Stands too close and smells of cloves."
- id: l19
  when: "human"
  name: "Quotes old advertisements as proverbs."
- id: l20
  when: "human"
  name: "Has a cough, and a theory about it."
- id: l21
  when: "human"
  name: "Tattooed with a map of somewhere else."
- id: l22
  when: "human"
  name: "Will not sit with their back to a door."
- id: l23
  when: "human"
  name: "Hums when thinking, and stops when angry."
- id: l24
  when: "human"
  name: "Wrapped in a quilt whatever the heat."
- id: l25
  when: "human"
  name: "Freckled, quick, and already bored with you."
- id: l26
  when: "human"
  name: "Shakes hands and does not let go."
- id: l27
  when: "human"
  name: "Keeps a tally of something on one sleeve."
- id: l28
  when: "human"
  name: "Apologises before and after every threat."
- id: l29
  when: "human"
  name: "A beautiful voice in a ruined face."
- id: l30
  when: "human"
  name: "Wears a motorcycle helmet, visor up for friends."
- id: l31
  when: "mutant !homogenous"
  name: "A third eye, which sleeps while the others talk."
- id: l32
  when: "mutant !homogenous"
  name: "Skin like bark, with initials carved in it."
- id: l33
  when: "mutant !homogenous"
  name: "Seven feet tall and afraid of moths."
- id: l34
  when: "mutant !homogenous"
  name: "A small extra arm, kept for rude gestures."
- id: l35
  when: "mutant !homogenous"
  name: "Glows enough to read by, and charges for it."
- id: l36
  when: "mutant !homogenous"
  name: "Speaks in two voices, slightly out of step."
- id: l37
  when: "mutant !homogenous"
  name: "Feathers for hair; moults under stress."
- id: l38
  when: "mutant !homogenous"
  name: "Tastes the air with a long grey tongue."
- id: l39
  when: "mutant !homogenous"
  name: "Eyes on short stalks, one usually on the exit."
- id: l40
  when: "mutant !homogenous"
  name: "So hot to the touch that damp clothes steam."
- id: l41
  when: "mutant !homogenous"
  name: "Tusks, capped with thimbles."
- id: l42
  when: "mutant !homogenous"
  name: "Changes colour with every mood, and is hopeless at cards."
- id: l43
  when: "mutant !homogenous"
  name: "No nose, and fine manners."
- id: l44
  when: "mutant !homogenous"
  name: "Fingers with too many joints, always folded."
- id: l45
  when: "mutant !homogenous"
  name: "A tail that gives away what the face does not."
- id: l46
  when: "mutant !homogenous"
  name: "Sheds skin monthly, and is between skins now."
- id: l47
  when: "mutant !homogenous"
  name: "Antlers, sawn short for doorways."
- id: l48
  when: "mutant !homogenous"
  name: "A hump that grumbles before storms."
- id: l49
  when: "mutant !homogenous"
  name: "Blinks sideways, and seldom."
- id: l50
  when: "mutant !homogenous"
  name: "Covered in soft grey fur, carefully parted."
- id: l51
  when: "mutant homogenous"
  name: "Shows the local change more strongly than anyone, and is vain of it."
- id: l52
  when: "mutant homogenous"
  name: "Barely shows the local change, and pads and paints to make up."
- id: l53
  when: "mutant homogenous"
  name: "Stares at your face with open pity."
- id: l54
  when: "mutant homogenous"
  name: "Old, brisk and hung with charms."
- id: l55
  when: "mutant homogenous"
  name: "Wears a human mask to put you at ease. It does not."
- id: l56
  when: "mutant homogenous"
  name: "Speaks slowly to outsiders, as to children."
- id: l57
  when: "mutant homogenous"
  name: "Scarred from a year in a travelling show."
- id: l58
  when: "mutant homogenous"
  name: "Giggles at the way you walk."
