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
  name: "A burn scar in the shape of a spanner."
- id: l7
  when: "human"
  name: "Immaculate, in a dead airline’s uniform."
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
  when: "human !in-charge|!elders"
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
- id: l59
  when: "human"
  name: "Whistles through a gap in the teeth on every S."
- id: l60
  when: "human"
  name: "Wears a child’s rucksack, shaped like a frog."
- id: l61
  when: "human"
  name: "Answers the question before last."
- id: l62
  when: "human"
  name: "Bald, oiled and proud of it."
- id: l63
  when: "human"
  name: "Dusty all over, but for two clean rings round the eyes."
- id: l64
  when: "human"
  name: "Chews a pipe that has not been lit in years."
- id: l65
  when: "human"
  name: "Writes down everything you say, in no known alphabet."
- id: l66
  when: "human"
  name: "Tiny, hoarse and used to being obeyed."
- id: l67
  when: "human"
  name: "Wears a judge’s wig against the sun."
- id: l68
  when: "human"
  name: "Cracks each knuckle in turn before answering."
- id: l69
  when: "human"
  name: "A glass eye, in the wrong colour."
- id: l70
  when: "human"
  name: "Barefoot, with soles like hooves."
- id: l71
  when: "human"
  name: "Sighs as though you were the third lot today."
- id: l72
  when: "human"
  name: "Jingles with medals from several armies."
- id: l73
  when: "human"
  name: "Swears without pause, in the friendliest way."
- id: l74
  when: "human"
  name: "Looks at your hands, never your face."
- id: l75
  when: "human"
  name: "One sleeve pinned up, and a different story for it daily."
- id: l76
  when: "human"
  name: "Wears oven gloves, and will not discuss it."
- id: l77
  when: "human"
  name: "Has a lizard asleep in one pocket."
- id: l78
  when: "human"
  name: "Finishes your sentences, wrongly."
- id: l79
  when: "human"
  name: "Pink with old burns, and fond of a fire."
- id: l80
  when: "human"
  name: "Gives the price of everything mentioned."
- id: l81
  when: "human"
  name: "Walks backwards out of any conversation."
- id: l82
  when: "human"
  name: "Lips stained black with some root."
- id: l83
  when: "human"
  name: "Shouts, having once stood next to a cannon."
- id: l84
  when: "human"
  name: "Knits throughout, with wire."
- id: l85
  when: "mutant !homogenous"
  name: "Gills, kept damp with a scarf."
- id: l86
  when: "mutant !homogenous"
  name: "A second mouth, which mutters corrections."
- id: l87
  when: "mutant !homogenous"
  name: "Moss grows on the north side."
- id: l88
  when: "mutant !homogenous"
  name: "Arms that reach the ground, and a habit of leaning on them."
- id: l89
  when: "mutant !homogenous"
  name: "Teeth in three rows, and a shy smile."
- id: l90
  when: "mutant !homogenous"
  name: "Lays a hand on things to see them."
- id: l91
  when: "mutant !homogenous"
  name: "Skin so clear that you can watch lunch go down."
- id: l92
  when: "mutant !homogenous"
  name: "A shell, into which it is rude to follow."
- id: l93
  when: "mutant !homogenous"
  name: "Ears like a hare’s, tied back for work."
- id: l94
  when: "mutant !homogenous"
  name: "Makes nearby radios hiss."
- id: l95
  when: "mutant !homogenous"
  name: "Knee-high, with a voice like a cellar."
- id: l96
  when: "mutant !homogenous"
  name: "Smells of oranges when frightened."
- id: l97
  when: "mutant !homogenous"
  name: "Hooves, neatly blacked."
- id: l98
  when: "mutant !homogenous"
  name: "A face that sits a little to the left."
- id: l99
  when: "mutant !homogenous"
  name: "Spines that rise at the mention of money."
- id: l100
  when: "mutant !homogenous"
  name: "Eyes like a fly’s, behind very large goggles."
- id: l101
  when: "mutant !homogenous"
  name: "Leaves a faint, silvery trail."
- id: l102
  when: "mutant !homogenous"
  name: "Small nails and pins cling to both forearms."
- id: l103
  when: "mutant !homogenous"
  name: "A neck that turns all the way round, and does."
- id: l104
  when: "mutant !homogenous"
  name: "Breathes about once a minute."
- id: l105
  when: "mutant !homogenous"
  name: "Bright blue, and tired of being asked."
- id: l106
  when: "mutant !homogenous"
  name: "Whiskers a foot long, waxed at the tips."
- id: l107
  when: "mutant !homogenous"
  name: "A pouch, used for tools."
- id: l108
  when: "mutant !homogenous"
  name: "Looks about nine, and is sixty."
- id: l109
  when: "mutant !homogenous"
  name: "Three legs, and a rolling, nautical walk."
- id: l110
  when: "mutant !homogenous"
  name: "Hair that reaches for things."
- id: l111
  when: "mutant homogenous"
  name: "Asks, politely, whether it hurts to look like that."
- id: l112
  when: "mutant homogenous"
  name: "Keeps a scrapbook of pre-war faces, for a laugh."
- id: l113
  when: "mutant homogenous"
  name: "Has decorated the family features with brass rings."
- id: l114
  when: "mutant homogenous"
  name: "Cannot tell outsiders apart, and chalks a mark on you."
- id: l115
  when: "mutant homogenous"
  name: "Practises handshakes from a book."
- id: l116
  when: "mutant homogenous"
  name: "Plump, drowsy and said to be a great beauty."
