# The example homebrew pack. Each list has the columns of the book's own table.
name: The Grey Cough
about: >-
  A zombie plague for Wastelands 2145. It starts as a cough and ends three days
  later; on the fourth, the patient gets up. The dead are slow, they never
  check morale, and they follow noise, so a crowbar is worth more than it was.
  After any fight in which the dead bit you, roll END: on a failure, roll on
  The cough each dawn until it ends one way or the other.
books:
  "2145":
    classes:
      - id: plague-warden
        name: Plague Warden
        modifiers: {end: 2, cha: -1, hp: 1}
        skills: [medicine, spear-and-polearms, blunt, survivalist, sneak, knowledge]
        text: You caught the cough and got over it, so the town gave you a mask, a pole and the job of deciding who else will. People are grateful, from the other side of the street.
    histories:
      - id: plague-wardens
        name: Plague wardens
        classes: [plague-warden]
        pasts:
          - Woke on the cart, halfway to the pit, and walked home.
          - Nailed up a ward with forty inside, and was right about thirty-nine.
          - Kept the gate through the second winter, and the list of who knocked.
        presents:
          - Sleeps tied to the bed, as a courtesy.
          - Is following the cough back, town by town, to whoever had it first.
          - Carries one dose of serum, and has told nobody.
    weapons:
      - {id: wardens-pole, name: "Warden's Pole", skill: spear-and-polearms, damage: 1d6+2, cost: 25, modifier: 1, text: "Eight feet of ash with a crossbar, so that what you stick stays at that end."}
      - {id: sexton-spade, name: "Sexton's Spade", skill: blunt, damage: 2d6, cost: 45, text: "Sharpened on three sides. It does both halves of the job."}
      - {id: cattle-bolt, name: Cattle Bolt, skill: brawling, damage: 2d6+2, cost: 180, halfRate: true, modifier: -1, ignoresDR: true, text: "A steel rod on a very strong spring. Hold it against the forehead, if the forehead will hold still."}
      - {id: hush-carbine, name: Hush Carbine, skill: rifle, damage: 2d6, cost: 380, range: 35, ammo: "22", capacity: 8, text: "An oil filter on a rabbit gun. It never calls for a roll on Who heard that."}
      - {id: quicklime-bomb, name: Quicklime Bomb, skill: explosives, damage: 1d6, cost: 30, range: 10, singleUse: true, blast: 2, burns: 2, text: "A jam jar of the stuff from the pits. Throw it downwind."}
    armour:
      - {id: taped-magazines, name: Taped Magazines, dr: 2, cost: 10, text: "Wrist to elbow and ankle to knee. Nothing has ever got through a bridal issue."}
      - {id: bite-suit, name: Bite Suit, dr: 6, cost: 160, skill: sneak, bonus: -2, text: "Made for training police dogs. You will be safe, hot and audible."}
    medicine:
      - {id: grey-serum, name: Grey Serum, heals: 1d3, cost: 150, curesPoison: true, text: "Drawn from someone who got better. One dose ends the cough, if the patient can still ask for it."}
    goods:
      - {id: wedding-ring, name: Wedding Ring, value: 15, text: "Traders take them boiled."}
      - {id: clean-gland, name: Unspoiled Gland, value: 60, text: "What serum is started from. It keeps for two days in a cold flask."}
    monsters:
      - id: shambler
        name: Shambler
        kind: Dead
        hp: 2d6+2
        move: 6
        group: 2d6
        fearless: true
        attacks: [{name: Bite, damage: 1d6}]
        loot: [{goods: wedding-ring, chance: 20}]
        text: Somebody’s neighbour, still in the dressing gown. You can outwalk it. You cannot outwalk it for ever, and it has nothing else on.
        behaviour: It heads for the last loud noise, and leans on whatever is in the way.
      - id: runner
        name: Runner
        kind: Dead
        hp: 2d6
        move: 18
        group: 1d3
        fearless: true
        attacks: [{name: Hands, damage: 1d3}, {name: Bite, damage: 1d6+1}]
        loot: [{goods: clean-gland, chance: 40}]
        text: Dead since Tuesday, with all its tendons. It will be a shambler in a fortnight, which is no help now.
        behaviour: It goes for whoever moves first, and arrives well ahead of the crowd.
      - id: crawler
        name: Crawler
        kind: Dead
        hp: 1d6+1
        move: 3
        size: small
        group: 1d3
        fearless: true
        ambusher: true
        attacks: [{name: Bite, damage: 1d6+2}]
        text: The half that was worth keeping. It lies under cars and in long grass, and is why wardens look at their feet.
        behaviour: It waits until someone has stepped over it.
      - id: bloater
        name: Bloater
        kind: Dead
        hp: 4d6+4
        move: 4
        fearless: true
        attacks:
          - {name: Cough, damage: 1d3, blast: 2, poison: {save: 1, damage: 1d3}}
        loot: [{goods: clean-gland, chance: 70}]
        text: A month in a reservoir has left it twice the size and full of spores. It is the only one of them that still coughs.
        behaviour: It wades into the middle of a group. Shoot it from somewhere else.
      - id: riot-dead
        name: Riot Dead
        kind: Dead
        hp: 3d6+2
        dr: 6
        move: 6
        group: 1d6
        fearless: true
        attacks: [{name: Batter, damage: 1d6+3}]
        loot: [{ammo: 12-gauge, quantity: 1d6, chance: 50}]
        text: The cordon held for nine days and is, in a sense, holding still. The visor stops it biting. It has not occurred to it to stop trying.
        behaviour: They keep in line abreast, and fill a street from wall to wall.
      - id: congregation
        name: The Congregation
        kind: Dead
        hp: 10d6
        dr: 2
        move: 4
        size: huge
        fearless: true
        attacks:
          - {name: Arms, damage: 1d6+2}
          - {name: Arms, damage: 1d6+2}
          - {name: Embrace, damage: 2d6, swallowsOn: 3}
        loot: [{goods: wedding-ring, quantity: 3d6}, {goods: clean-gland, quantity: 1d3}]
        text: Sixty people barred themselves in a chapel and huddled together for warmth. They have since grown close.
        behaviour: It hums, so the party hears it first. It cannot pass a door narrower than a truck.
    tables:
      - id: plague-streets
        name: Plague streets
        dice: 2d6
        rows:
          - {range: "2", text: "Humming, two streets away: the Congregation."}
          - {range: "3", text: "[[1d6]] riot dead, still manning a roadblock."}
          - {range: "4", text: "A bloater, wedged in the only doorway."}
          - {range: "5", text: "[[1d3]] runners, already running."}
          - {range: "6-7", text: "[[2d6]] shamblers, [[What the dead are doing]]."}
          - {range: "8", text: "Nothing moves. [[Signs of the living]]"}
          - {range: "9", text: "A jam of cars, with [[1d3]] crawlers underneath."}
          - {range: "10-11", text: "[[1d3+1]] survivors on a roof. One is trying not to cough."}
          - {range: "12", text: "An ambulance, locked, with [[1d3]] doses of Grey Serum and a patient."}
      - id: plague-roads
        name: Plague roads
        dice: 1d8
        rows:
          - {range: "1", text: "A herd of [[4d6]] shamblers crossing the road. It takes an hour."}
          - {range: "2-3", text: "[[1d6]] shamblers, [[What the dead are doing]]."}
          - {range: "4", text: "A ford, with a bloater just upstream of where you filled the bottles."}
          - {range: "5", text: "A warden’s post. Strip and be counted, or go round: [[1d6+2]] miles."}
          - {range: "6", text: "A horse at full gallop, saddled and empty. Behind it, [[1d3]] runners."}
          - {range: "7-8", text: "Empty road. [[Signs of the living]]"}
      - id: plague-habits
        name: What the dead are doing
        dice: 1d6
        rows:
          - {range: "1", text: "queuing at a bus stop"}
          - {range: "2", text: "pressed against a door that someone is holding shut"}
          - {range: "3", text: "following a wind-blown can"}
          - {range: "4", text: "finishing a brahim"}
          - {range: "5", text: "roped together at the waist, by someone who meant to come back"}
          - {range: "6", text: "standing quite still, facing the sun"}
      - id: plague-signs
        name: Signs of the living
        dice: 1d6
        rows:
          - {range: "1", text: "A wall says 4 INSIDE. The 4 has been changed to 3, then to 1."}
          - {range: "2", text: "An alarm clock hangs from a pole, set for ten minutes from now."}
          - {range: "3", text: "There is washing on a line, and it is wet."}
          - {range: "4", text: "A rucksack holds [[2d6×5]] caps and a note of apology."}
          - {range: "5", text: "Every ladder in sight has been pulled up."}
          - {range: "6", text: "Someone has been planting beans on the graves, and weeding them."}
      - id: plague-noise
        name: Who heard that
        dice: 1d6
        rows:
          - {range: "1", text: "[[1d3]] runners, next round."}
          - {range: "2-3", text: "[[2d6]] shamblers, in [[1d3+2]] rounds."}
          - {range: "4", text: "Something under the floor: [[1d3]] crawlers."}
          - {range: "5-6", text: "Nobody, this time. Roll again after the next round of gunfire."}
      - id: plague-cough
        name: The cough
        dice: 2d6
        rows:
          - {range: "2-5", text: "The fever breaks. You are cured, and will never catch it again."}
          - {range: "6-8", text: "No worse. Rest heals nothing today."}
          - {range: "9-11", text: "Grey at the gums. Lose 1d6 HP; at 0, you rise by nightfall."}
          - {range: "12", text: "You feel wonderful, and rather hungry. Without serum, you are a runner by dawn."}
  settlements:
    customs:
      - {id: plague-porch, name: "Visitors spend their first night in a locked porch, with a good dinner and someone listening for a cough."}
      - {id: plague-laces, name: "The dying have their bootlaces tied together by the person who loves them most."}
      - {id: plague-riddle, name: "Anyone who knocks after dark must tell a joke. It need not be good; the dead cannot manage even that."}
