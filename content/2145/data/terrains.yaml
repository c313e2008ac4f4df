- id: wastes
  name: Open wastes
  ruling: encounters
  dice: 2d6
  distance: 4d6×5
  text: Cracked flats and dry scrub. You see it coming, and it sees you.
  meetings:
    - {range: "2", monster: deathblade, text: "It has been walking in your tracks since noon."}
    - {range: "3", monster: giant-boar, text: "Rooting up a buried fuel line, and proud of it."}
    - {range: "4", monster: eye-bot, number: 1d3, text: "Playing a twenty-year-old recruiting jingle."}
    - {range: "5", monster: ant-worker, number: 2d6, text: "Carrying a car door home, in file."}
    - {range: "6", monster: hyena, number: 1d6+1, text: "Arguing over something that still wears boots."}
    - {range: "7", monster: rad-dog, text: "Fanning out downwind, ribs showing."}
    - {range: "8", monster: wild-dog, number: 1d6, text: "One of them still has a collar."}
    - {range: "9", class: raider, number: 1d6, text: "Working out what you would fetch, by the pound."}
    - {range: "10", monster: brahim, number: 2d6, text: "Grazing at both ends of a branded herd with no herder."}
    - {range: "11", class: tribal, number: 1d6, text: "Following a herd, and unsure that you are not one."}
    - {range: "12", monster: super-mutant, text: "Dragging a road sign, and looking for a use for it."}

- id: road
  name: Old highway
  ruling: encounters
  dice: 2d6
  distance: 3d6×5
  text: Six lanes of stopped traffic. Everyone uses it, which is the trouble.
  meetings:
    - {range: "2", monster: brainbot, text: "Running a checkpoint, and asking after your mother."}
    - {range: "3", monster: protectron, text: "Collecting the toll, in a currency that burned."}
    - {range: "4", class: soldier, number: 1d3+1, text: "On patrol for a government that they have never met."}
    - {range: "5", monster: hyena, number: 1d6, text: "Checking each car in turn, like traffic wardens."}
    - {range: "6", class: wanderer, number: 1d3, text: "Footsore, armed and ready to swap news."}
    - {range: "7", class: raider, number: 1d6, ambush: true, text: "Behind a jack-knifed lorry with a friendly sign on it."}
    - {range: "8", class: scavenger, number: 1d3, text: "Head down in an engine, with a lookout who dozes."}
    - {range: "9", monster: wild-dog, number: 1d6+1, text: "Asleep on the warm asphalt."}
    - {range: "10", monster: rad-dog, text: "Pouring out of a school bus."}
    - {range: "11", class: rogue, number: 1d3, ambush: true, text: "One lies in the road, groaning a little too well."}
    - {range: "12", monster: super-mutant, number: 1d2, text: "Opening cars like tins."}

- id: ruins
  name: City ruins
  ruling: encounters
  dice: 2d6
  distance: 2d6×3
  text: Short sight lines, long drops and a window behind every back.
  meetings:
    - {range: "2", monster: super-mutant, number: 1d3, text: "Keeping house in the lobby of a bank."}
    - {range: "3", monster: mr-howdi-military, text: "Enforcing a curfew that never lifted."}
    - {range: "4", monster: mr-howdi, text: "Dusting a house with no roof. You are tracking in dirt."}
    - {range: "5", monster: giant-centipede, text: "The wallpaper is moving."}
    - {range: "6", monster: feral-ghoul, number: 1d6+1, text: "Waiting for a bank to open, until they smell you."}
    - {range: "7", monster: gargoyle, number: 1d6, text: "Roosting along a ledge, among the stone ones."}
    - {range: "8", class: scavenger, number: 1d3+1, text: "They saw it first, whatever it is."}
    - {range: "9", class: raider, number: 1d6, ambush: true, text: "Upstairs on both sides of the street."}
    - {range: "10", class: ghoul, number: 1d3, text: "Old residents, tired of being shot at by mistake."}
    - {range: "11", monster: protectron, text: "Thanking you for shopping, and counting down."}
    - {range: "12", monster: deathblade, ambush: true, text: "It has closed the door behind you."}

- id: woods
  name: Dead woods
  ruling: encounters
  dice: 2d6
  distance: 2d6×4
  text: Grey trunks and new, wrong undergrowth. Most things here hear you first.
  meetings:
    - {range: "2", monster: deathblade, ambush: true, text: "That is not a tree."}
    - {range: "3", monster: yeo-guai, text: "Sharpening its claws on a ranger’s tower."}
    - {range: "4", monster: giant-boar, text: "Making a clearing by lying down."}
    - {range: "5", monster: giant-beetle, number: 1d3, text: "Chewing through a fallen pylon."}
    - {range: "6", monster: wild-dog, number: 1d6, text: "Running down a deer, and open to other offers."}
    - {range: "7", monster: wild-boar, text: "Ploughing a picnic ground, with young."}
    - {range: "8", monster: carnivorous-ape, number: 1d3, text: "Overhead, wearing somebody’s watch."}
    - {range: "9", class: tribal, number: 1d6, ambush: true, text: "You passed their boundary marks an hour ago."}
    - {range: "10", monster: ant-soldier, number: 1d3+1, text: "Guarding a trail worn a foot deep."}
    - {range: "11", class: villager, number: 1d3+1, text: "Cutting firewood, and jumpy about it."}
    - {range: "12", monster: yeo-guai, number: 1d2, text: "You are between them and the cub."}

- id: water
  name: River and marsh
  ruling: encounters
  dice: 2d6
  distance: 2d6×2
  water: true
  text: Warm, slow water with a shine on it. Keep your feet where you can see them.
  meetings:
    - {range: "2", monster: yeo-guai, text: "Fishing, badly, and in a mood."}
    - {range: "3", monster: giant-gar, number: 1d2, text: "A wake, as long as a canoe, turns towards you."}
    - {range: "4-5", monster: crocodile, number: 1d2, text: "The stepping stones have eyes."}
    - {range: "6", monster: giant-frog, number: 1d3, text: "The croaking has stopped."}
    - {range: "7", monster: water-eel, number: 2d6, text: "Boiling round the posts of a sunken jetty."}
    - {range: "8", class: villager, number: 1d3+1, text: "Hauling eel traps, one hand short."}
    - {range: "9", monster: giant-centipede, text: "Leaving a rotten boat as you board it."}
    - {range: "10", monster: wild-boar, text: "Wallowing at the only ford."}
    - {range: "11", class: raider, number: 1d6, ambush: true, text: "On a raft, under a heap of reeds."}
    - {range: "12", class: mutant, number: 1d3, text: "Bathing where the water glows."}

- id: tunnels
  name: Tunnels and bunkers
  ruling: encounters
  dice: 2d6
  distance: 2d6+2
  text: Whatever you meet is already close, and stands between you and somewhere.
  meetings:
    - {range: "2", monster: ant-queen, text: "She fills the platform from wall to wall. Her guards are near."}
    - {range: "3", monster: brainbot, text: "Delighted to have visitors. Its orders say otherwise."}
    - {range: "4", monster: protectron, number: 1d2, text: "Asking for a badge."}
    - {range: "5", monster: ant-soldier, number: 1d6, nest: true, text: "Shoulder to shoulder across the passage."}
    - {range: "6", monster: giant-centipede, ambush: true, text: "Dropping from the cable trays."}
    - {range: "7", monster: ant-worker, number: 2d6, nest: true, text: "Widening the tunnel, one tile at a time."}
    - {range: "8", monster: feral-ghoul, number: 1d6+2, text: "Still in their seats on the last train."}
    - {range: "9", monster: giant-beetle, number: 1d3, text: "Wedged in the doorway that you need."}
    - {range: "10", monster: gargoyle, number: 1d6, text: "Nesting in the lab that made them."}
    - {range: "11", monster: mr-howdi-military, number: 1d2, text: "Freshly unpacked, with the war still to win."}
    - {range: "12", class: scientist, number: 1d3, text: "They had hoped for volunteers."}
