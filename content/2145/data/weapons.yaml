- id: brass-knuckles
  name: Brass Knuckles
  skill: brawling
  damage: 1d6
  cost: 5
  text: A short argument with four points.

- id: boxing-gloves
  name: Boxing Gloves
  skill: brawling
  damage: 1d3-1
  cost: 5
  text: Designed by experts to make a punch hurt less. They still work.

- id: key-ring
  name: Key Ring
  skill: brawling
  damage: 1d3+1
  cost: 1
  text: Every door that these opened is gone. Hold them between the fingers.

- id: spiked-knuckles
  name: Spiked Knuckles
  skill: brawling
  damage: 1d6+3
  cost: 10
  text: Brass knuckles, after somebody found the welding torch. Do not scratch your nose.

- id: power-fist
  name: Power Fist
  skill: brawling
  damage: 3d6+3
  cost: 1200
  ammo: ec
  capacity: 20
  unpowered: 1d6
  ruling: powered-melee
  text: A demolition ram that you wear. Shake hands with the other one.

- id: death-blade-knuckles
  name: Death Blade Knuckles
  skill: brawling
  damage: 2d6
  cost: 240
  disputedPiercing: true
  ruling: death-blade-knuckles
  text: Claws from the worst thing alive, strapped to a glove. You are paying for the story.

- id: bowie-knife
  name: Bowie Knife
  skill: blade
  damage: 1d6+2
  cost: 10
  text: Skins dinner, opens tins and settles who gets the last of both.

- id: katana
  name: Katana
  skill: blade
  damage: 1d6+5
  cost: 40
  text: It hung over a dentist’s sofa for thirty years, and turns out to be real.

- id: switchblade
  name: Switchblade
  skill: blade
  damage: 1d6
  cost: 12
  text: The click does most of the work.

- id: meat-cleaver
  name: Meat Cleaver
  skill: blade
  damage: 1d6+2
  cost: 12
  text: It has never asked what kind of meat.

- id: combat-knife
  name: Combat Knife
  skill: blade
  damage: 1d6+3
  cost: 20
  text: Army issue, black, and in better shape than the army.

- id: bayonet
  name: Bayonet
  skill: blade
  damage: 1d3+2
  cost: 4
  text: Cheap, because the rifle is sold separately.

- id: tribal-knife
  name: Tribal Knife
  skill: blade
  damage: 2d3+1
  cost: 10
  text: A ground-down road sign bound in sinew. It still says YIELD.

- id: crowbar
  name: Crowbar
  skill: blunt
  damage: 1d6+1
  cost: 12
  text: The nearest thing left to a master key.

- id: lead-pipe
  name: Lead Pipe
  skill: blunt
  damage: 1d6-1
  cost: 6
  text: Soft for a metal. It takes the shape of its last conversation.

- id: tire-iron
  name: Tyre Iron
  skill: blunt
  damage: 1d6
  cost: 8
  text: There are no tyres, and it has found other work.
  aliases: [Tire Iron]

- id: sledgehammer
  name: Sledgehammer
  skill: blunt
  damage: 1d6+1d3+4
  cost: 12
  text: Costs the same as a switchblade and hits like a falling shed. Buy it first.

- id: pool-stick
  name: Pool Stick
  skill: blunt
  damage: 1d6
  cost: 10
  breaksOn: 12
  ruling: pool-stick
  text: Good reach, fine balance, and one bad shot from being two sticks.

- id: baseball-bat
  name: Baseball Bat
  skill: blunt
  damage: 1d6+2
  cost: 20
  text: The rules of the game are lost. The swing has been handed down.

- id: police-baton
  name: Police Baton
  skill: blunt
  damage: 1d6+1
  cost: 15
  text: All that remains of due process.

- id: power-baton
  name: Power Baton
  skill: blunt
  damage: 2d6+4
  cost: 80
  ammo: ec
  capacity: 20
  unpowered: 1d6
  ruling: powered-melee
  text: Crowd control with a battery. It hums when it is keen.

- id: power-sledgehammer
  name: Power Sledgehammer
  skill: blunt
  damage: 4d6+4
  cost: 600
  ammo: ec
  ammoPerShot: 5
  capacity: 20
  unpowered: 1d6
  ruling: powered-melee
  text: Built to take down bridges. Each swing burns a month’s wages.

- id: javelin
  name: Javelin
  skill: spear-and-polearms
  damage: 1d6
  cost: 10
  range: 20
  singleUse: true
  recoverable: true
  ruling: unpriced-ammo
  text: The only ammunition that you can walk over and ask to have back.

- id: tribal-spear
  name: Tribal Spear
  skill: spear-and-polearms
  damage: 1d6+1
  cost: 15
  text: Fire-hardened, feathered, and named after an aunt.

- id: blowgun
  name: Blowgun
  skill: spear-and-polearms
  damage: 2d3
  cost: 40
  range: 25
  bullets: 2
  ammo: dart
  text: Two darts a breath. Remember which way to breathe.

- id: hunting-spear
  name: Hunting Spear
  skill: spear-and-polearms
  damage: 2d6-3
  cost: 30
  text: A broad head that goes either right in or right past.

- id: junkyard-spear
  name: Junkyard Spear
  skill: spear-and-polearms
  damage: 1d6+1
  cost: 15
  text: A curtain rail, a shard of bumper and a great deal of tape.

- id: halberd
  name: Halberd
  skill: spear-and-polearms
  damage: 2d6
  cost: 40
  text: From a museum, where the label said that it was obsolete.

- id: short-bow
  name: Short Bow
  skill: bows
  damage: 1d6
  cost: 20
  range: 20
  ammo: arrow
  text: Quiet, light, and fed from any hedge.

- id: long-bow
  name: Long Bow
  skill: bows
  damage: 1d6
  cost: 40
  range: 30
  ammo: arrow
  text: The same arrow, from farther off.

- id: compound-bow
  name: Compound Bow
  skill: bows
  damage: 1d6+4
  cost: 60
  range: 35
  ammo: arrow
  text: All pulleys and carbon. The old world built this for its weekends.

- id: tribal-bow
  name: Tribal Bow
  skill: bows
  damage: 1d6-1
  cost: 30
  range: 25
  ammo: arrow
  text: Horn and gut, beautifully carved. The carving took the strength out.

- id: crossbow
  name: Crossbow
  skill: bows
  damage: 1d6
  cost: 30
  range: 20
  ammo: bolt
  text: A leaf spring on a plank, for archers who like a trigger.
  aliases: [Cross Bow]

- id: foot-bow
  name: Foot Bow
  skill: bows
  damage: 2d6+3
  cost: 70
  range: 40
  halfRate: true
  ammo: bolt
  text: Sit down, brace both boots and haul. Dignity is for people with guns.

- id: mini-crossbow
  name: Mini-Crossbow
  skill: bows
  damage: 1d6-1
  cost: 35
  range: 30
  halfRate: true
  ammo: bolt
  text: Fits under a coat, where it does about as much harm.

- id: frag-grenade
  name: Frag Grenade
  skill: explosives
  damage: 3d6
  cost: 50
  range: 10
  singleUse: true
  blast: 3
  ruling: blast
  text: Count the yards before you count the seconds.

- id: emp-grenade
  name: EMP Grenade
  skill: explosives
  damage: 4d6
  cost: 50
  range: 15
  singleUse: true
  robotsOnly: true
  blast: 3
  ruling: emp
  text: A blue flash that ruins a robot’s whole century. People just taste pennies.

- id: bouncing-betty
  name: Bouncing Betty
  skill: explosives
  damage: 2d6
  cost: 50
  singleUse: true
  mine: true
  blast: 3
  ruling: mines
  text: A mine that jumps up to meet you.

- id: tnt
  name: TNT
  skill: explosives
  damage: 2d6
  cost: 40
  range: 10
  singleUse: true
  blast: 3
  ruling: blast
  text: Quarry sticks, twenty years old and sweating.

- id: c-4
  name: C-4
  skill: explosives
  damage: 4d6
  cost: 80
  range: 5
  singleUse: true
  needsDetonator: true
  blast: 3
  ruling: mines
  text: Looks like putty, and stays putty until a detonator has a word.
  aliases: [C4]

- id: molotov-cocktail
  name: Molotov Cocktail
  skill: explosives
  damage: 1d6
  cost: 20
  range: 15
  singleUse: true
  burns: 1
  ruling: molotov
  text: The last thing on the menu that is still served flaming.

- id: detonator
  name: Detonator
  skill: explosives
  cost: 50
  halfRate: true
  singleUse: true
  detonator: true
  ruling: mines
  text: Factory sealed. It goes off when asked, and only then.
  aliases: [Detoator]

- id: salvaged-detonator
  name: Salvaged Detonator
  skill: explosives
  cost: 30
  halfRate: true
  singleUse: true
  detonator: true
  modifier: -1
  ruling: mines
  text: An egg timer, a doorbell and optimism.
  aliases: ["Detonator, Salvaged"]

- id: anti-personnel-mine
  name: Anti-Personnel Mine
  skill: explosives
  damage: 3d6
  cost: 50
  halfRate: true
  singleUse: true
  mine: true
  blast: 3
  ruling: mines
  text: The most patient soldier of the war. Draw a map.
  aliases: [AP Mine]

- id: anti-tank-mine
  name: Anti-Tank Mine
  skill: explosives
  damage: 6d6
  cost: 100
  halfRate: true
  singleUse: true
  mine: true
  triggerWeight: 600
  blast: 3
  ruling: mines
  text: You can walk across it safely. Let someone else prove that.
  aliases: [AT Mine]

- id: hi-power
  name: Hi-Power
  skill: pistol
  damage: 2d6+2
  cost: 600
  range: 40
  bullets: 2
  ammo: 9mm
  capacity: 10
  text: Carried by both sides of most wars, including the last.

- id: xrp-9mm
  name: XRP-9mm
  skill: pistol
  damage: 2d6+2
  cost: 550
  range: 35
  bullets: 2
  ammo: 9mm
  capacity: 13
  text: Grey plastic, deep magazine, no personality.

- id: xrp-10mm
  name: XRP-10mm
  skill: pistol
  damage: 2d6+4
  cost: 700
  range: 35
  bullets: 2
  ammo: 10mm
  capacity: 9
  text: The same pistol, for officers who had been shot at.

- id: xrp-45
  name: XRP-.45
  skill: pistol
  damage: 3d6+2
  cost: 700
  range: 40
  bullets: 2
  ammo: "45"
  capacity: 10
  text: The top of the range. The brochure calls it persuasive.

- id: "1911"
  name: "1911"
  skill: pistol
  damage: 2d6+2
  cost: 600
  range: 35
  bullets: 2
  ammo: "45"
  capacity: 7
  text: Two centuries old, and its owners will tell you about it.

- id: model-10
  name: Model 10
  skill: pistol
  damage: 2d6+1
  cost: 400
  range: 35
  bullets: 2
  ammo: "38"
  capacity: 6
  text: A beat cop’s revolver. It has outlasted the beat.

- id: model-15
  name: Model 15
  skill: pistol
  damage: 2d6+1
  cost: 500
  range: 40
  bullets: 2
  ammo: "38"
  capacity: 6
  text: A Model 10 with sights that somebody cared about.

- id: model-36
  name: Model 36
  skill: pistol
  damage: 2d6+1
  cost: 400
  range: 15
  bullets: 2
  ammo: "38"
  capacity: 5
  text: A snub nose for disputes across a card table.

- id: 44-special
  name: .44 Special
  skill: pistol
  damage: 3d6
  cost: 500
  range: 35
  bullets: 2
  ammo: 44-special
  capacity: 6
  text: A big, slow, courteous bullet.
  aliases: [44 Special]

- id: 44-magnum
  name: .44 Magnum
  skill: pistol
  damage: 4d6+2
  cost: 800
  range: 35
  bullets: 2
  ammo: 44-magnum
  capacity: 6
  text: Ends the fight, the conversation and some of your hearing.
  aliases: [44 magnum]

- id: 10mm-submachine-gun
  name: 10mm Submachine Gun
  skill: pistol
  damage: 2d6
  cost: 600
  range: 35
  bullets: 6
  ammo: 10mm
  capacity: 20
  text: Empties itself in four pulls, and your purse with it.
  aliases: [10mm Sub-machine, SMG]

- id: tek-9
  name: Tek-9
  skill: pistol
  damage: 2d6-1
  cost: 550
  range: 35
  bullets: 6
  ammo: 9mm
  capacity: 20
  text: Stamped from sheet tin. Point it at the general situation.

- id: victor-prk
  name: Victor PRK
  skill: pistol
  damage: 2d6-2
  cost: 425
  range: 35
  bullets: 2
  ammo: "380"
  capacity: 7
  text: A slim pistol for evening wear. Household robots keep one by the duster.

- id: target-22
  name: Target .22
  skill: pistol
  damage: 1d6+3
  cost: 400
  range: 40
  ammo: "22"
  capacity: 10
  text: It won a ribbon once. Paper targets still fear it.

- id: black-powder-revolver
  name: Black Powder Revolver
  skill: black-powder
  damage: 1d6+2
  cost: 250
  range: 30
  bullets: 2
  ammo: bp
  capacity: 6
  loadRounds: 2
  ruling: black-powder
  text: Six shots, then a quiet afternoon of reloading.

- id: black-powder-rifle
  name: Black Powder Rifle
  skill: black-powder
  damage: 2d6+2
  cost: 350
  range: 70
  ammo: bp
  capacity: 1
  loadRounds: 2
  ruling: black-powder
  text: One good shot and a cloud to hide in.

- id: single-shot-pistol
  name: Single Shot Pistol
  skill: black-powder
  damage: 1d6
  cost: 100
  range: 35
  ammo: bp
  capacity: 1
  loadRounds: 2
  ruling: figure-typos
  text: A pipe with ambitions. Have a second plan.

- id: black-powder-grenade
  name: Black Powder Grenade
  skill: black-powder
  damage: 2d6+5
  cost: 20
  range: 10
  singleUse: true
  blast: 3
  ruling: blast
  text: A bean tin full of powder and nails, and better than the army’s.
  aliases: [BP Grenade]

- id: black-powder-cannon
  name: Black Powder Cannon
  skill: black-powder
  damage: 4d6
  cost: 2000
  range: 50
  halfRate: true
  ammo: bp
  ammoPerShot: 5
  capacity: 5
  loadRounds: 2
  blast: 3
  ruling: black-powder
  text: The pride of a village, and most of its savings.

- id: common-22-rifle
  name: Common .22 Rifle
  skill: rifle
  damage: 1d6+3
  cost: 400
  range: 70
  bullets: 2
  ammo: "22"
  capacity: 5
  text: There was one behind every farmhouse door. Many still are.
  aliases: ["Rifle, .22, Common"]

- id: target-22-rifle
  name: Target .22 Rifle
  skill: rifle
  damage: 1d6+3
  cost: 600
  range: 100
  ammo: "22"
  capacity: 1
  text: It will annoy a beetle at a tremendous distance.
  aliases: ["Rifle, .22, Target"]

- id: hunting-rifle
  name: Hunting Rifle
  skill: rifle
  damage: 3d6
  cost: 600
  range: 70
  ammo: 30-06
  capacity: 5
  text: Walnut and blued steel, from when the deer had one head.

- id: ar-15
  name: AR-15
  skill: rifle
  damage: 2d6+3
  cost: 600
  range: 70
  bullets: 2
  ammo: "223"
  capacity: 20
  text: The civilian model. There are no civilians now.

- id: military-ar
  name: Military AR
  skill: rifle
  damage: 2d6+3
  cost: 800
  range: 80
  bullets: 3
  ammo: "223"
  capacity: 20
  text: Three rounds a pull. Standard issue to soldiers and to the robots that replaced them.

- id: ak-knockoff
  name: AK Knockoff
  skill: rifle
  damage: 2d6
  cost: 500
  range: 60
  bullets: 2
  ammo: 7mm
  capacity: 20
  text: Made in a shed from a shovel, and proud of it.

- id: ak-94
  name: AK-94
  skill: rifle
  damage: 2d6
  cost: 700
  range: 60
  bullets: 6
  ammo: 7mm
  capacity: 20
  text: Bury it, drown it, dig it up and hold the trigger down.

- id: bb-gun
  name: BB Gun
  skill: rifle
  damage: 1d3
  cost: 100
  range: 70
  ammo: bb
  capacity: 5
  text: You might have somebody’s eye out. That is the best case.

- id: shotgun
  name: Shotgun
  skill: rifle
  damage: 3d6
  cost: 300
  range: 20
  bullets: 2
  ammo: 12-gauge
  capacity: 2
  text: Two barrels, and the traditional way to answer a door.

- id: combat-shotgun
  name: Combat Shotgun
  skill: rifle
  damage: 3d6
  cost: 500
  range: 20
  bullets: 2
  ammo: 12-gauge
  capacity: 7
  text: For when there are more than two of them at the door.

- id: sawed-off-shotgun
  name: Sawed-Off Shotgun
  skill: rifle
  damage: 3d6
  cost: 300
  range: 10
  bullets: 2
  ammo: 12-gauge
  capacity: 2
  text: The same price for less gun, but it goes in a bag.
  aliases: [Sawed Off Shotgun]

- id: lever-action-38
  name: Lever Action .38
  skill: rifle
  damage: 2d6
  cost: 400
  range: 70
  bullets: 2
  ammo: "38"
  capacity: 10
  text: Cheap to feed, and it makes a wonderful noise.
  aliases: ["Lever Action, .38 Special"]

- id: lever-action-44
  name: Lever Action .44
  skill: rifle
  damage: 3d6
  cost: 700
  range: 70
  bullets: 2
  ammo: 44-special
  capacity: 10
  ruling: kept-oddities
  text: Stamped MAGNUM, chambered for special. Believe the chamber.
  aliases: ["Lever Action, 44 mag"]

- id: military-surplus-bolt-action
  name: Military Surplus Bolt Action
  skill: rifle
  damage: 3d6
  cost: 230
  range: 80
  bullets: 2
  ammo: 30-06
  capacity: 6
  text: Surplus to a war before the war before the war. The best bargain in the waste.

- id: wasteland-rifle
  name: Wasteland Rifle
  skill: rifle
  damage: 2d6-1
  cost: 120
  range: 60
  bullets: 2
  ammo: 30-06
  capacity: 4
  text: Water pipe, fence post, door bolt. Hold it away from your face.

- id: laser-pistol
  name: Laser Pistol
  skill: energy-weapons
  damage: 2d6+1d3
  cost: 700
  range: 40
  bullets: 3
  ammo: ec
  capacity: 20
  text: No kick, no smoke, and a smell like burnt toast.

- id: plasma-pistol
  name: Plasma Pistol
  skill: energy-weapons
  damage: 3d6+3
  cost: 900
  range: 30
  bullets: 3
  ammo: ec
  capacity: 20
  text: Throws a green gobbet of star. The grip gets warm.

- id: laser-rifle
  name: Laser Rifle
  skill: energy-weapons
  damage: 2d6+1d3
  cost: 1200
  range: 70
  bullets: 3
  ammo: ec
  capacity: 40
  text: Draws a straight line between you and the problem.

- id: plasma-rifle
  name: Plasma Rifle
  skill: energy-weapons
  damage: 3d6+3
  cost: 1500
  range: 50
  bullets: 3
  ammo: ec
  capacity: 40
  text: Leaves very little to search.

- id: gauss-rifle
  name: Gauss Rifle
  skill: energy-weapons
  damage: 5d6
  cost: 2500
  range: 120
  ammo: ec
  capacity: 20
  text: Magnets fling a slug so fast that the bang arrives as an obituary.
  aliases: [Guass Rifle]

- id: tesla-gun
  name: Tesla Gun
  skill: energy-weapons
  damage: 4d6
  cost: 1200
  range: 40
  ammo: ec
  ammoPerShot: 5
  capacity: 20
  text: Lightning on a shoulder strap. It eats cells by the handful.
  aliases: [Telsa Gun]

- id: laser-sniper-rifle
  name: Laser Sniper Rifle
  skill: energy-weapons
  damage: 3d6
  cost: 1200
  range: 200
  halfRate: true
  ammo: ec
  capacity: 5
  text: If you can see it, you can singe it. Then wait for the lens to cool.
  aliases: ["Sniper, Laser"]

- id: rocket-launcher
  name: Rocket Launcher
  skill: heavy-weapons
  damage: 3d6+3
  cost: 800
  range: 45
  halfRate: true
  ammo: rocket
  blast: 3
  ruling: blast
  text: Check behind you first. Friends stand there.

- id: minigun
  name: Minigun
  skill: heavy-weapons
  damage: 2d6
  cost: 1200
  range: 50
  bullets: 6
  ammo: 9mm
  capacity: 100
  text: Six barrels turning caps into noise.
  aliases: [Mini-gun]

- id: gp-machine-gun
  name: GP Machine Gun
  skill: heavy-weapons
  damage: 3d6
  cost: 2500
  range: 60
  bullets: 6
  ammo: "223"
  capacity: 100
  ruling: figure-typos
  text: GP stands for general purpose. It has one purpose.

- id: law
  name: LAW
  skill: heavy-weapons
  damage: 3d6
  cost: 500
  range: 20
  singleUse: true
  blast: 3
  ruling: blast
  text: One rocket in a throwaway tube, and the only law for miles.

- id: flamer
  name: Flamer
  skill: heavy-weapons
  damage: 2d6+3
  cost: 300
  ammo: fuel
  capacity: 10
  text: Sold for clearing weeds. Works at arm’s length, on anything that has arms.
  aliases: [flamethrower]

- id: gatling-laser
  name: Gatling Laser
  skill: heavy-weapons
  damage: 2d6+1d3
  cost: 500
  range: 40
  bullets: 12
  ammo: ec
  capacity: 30
  ruling: kept-oddities
  text: Opens power armour like a tin. Suspiciously cheap, until you buy the cells.

- id: gatling-gun
  name: Gatling Gun
  skill: heavy-weapons
  damage: 2d6
  cost: 1200
  range: 50
  bullets: 12
  ammo: 7mm
  capacity: 100
  text: Twelve rounds a pull. Bring a friend to carry the belt.
