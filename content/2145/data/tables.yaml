- id: mutation
  name: Mutation
  ruling: radiation
  dice: 1d10
  rows:
    - {range: "1", text: "STR falls by 1. Your bones have gone a little soft."}
    - {range: "2", text: "STR rises by 1. One arm is now plainly the senior partner."}
    - {range: "3", text: "DEX falls by 1. Two fingers have merged."}
    - {range: "4", text: "DEX rises by 1. Your joints bend in a new direction."}
    - {range: "5", text: "END falls by 1. The cough is here to stay."}
    - {range: "6", text: "END rises by 1. Something in there has started a second heartbeat."}
    - {range: "7", text: "INT falls by 1. Some of the nouns have gone."}
    - {range: "8", text: "INT rises by 1. Your hat no longer fits."}
    - {range: "9", text: "CHA falls by 1. It is mainly the teeth."}
    - {range: "10", text: "CHA rises by 1. You have a faint and flattering glow."}

- id: jobs
  name: What needs doing
  ruling: gm-advice
  dice: 1d8
  rows:
    - {range: "1", text: "Fetch a part for the generator from a factory that is still, in its way, running."}
    - {range: "2", text: "Walk 2d6 brahim to market. The buyer is paying by the head, and there will be an argument."}
    - {range: "3", text: "Find out why the next village has stopped answering, and why its lights are still on."}
    - {range: "4", text: "Bring back a jar of ant queen jelly before the doctor’s patient runs out of week."}
    - {range: "5", text: "Carry a ransom to the raiders. The bag is 1d6×50 caps short, and you were not told."}
    - {range: "6", text: "Shut off the radio mast that has been calling robots to the valley."}
    - {range: "7", text: "Escort an old woman to the house where she lived in 2125. She left something on."}
    - {range: "8", text: "Kill whatever is taking the goats. It has begun closing the gate behind it."}

- id: complications
  name: What makes it worse
  ruling: gm-advice
  dice: 1d6
  rows:
    - {range: "1", text: "Another crew was hired for the same job, and left yesterday."}
    - {range: "2", text: "Somebody lives there, and needs the thing as badly as you do."}
    - {range: "3", text: "The map is from before the river moved."}
    - {range: "4", text: "The employer cannot pay, and is hoping that you will die."}
    - {range: "5", text: "It weighs as much as a cow and must be kept upright."}
    - {range: "6", text: "The place is hot: 2d6 rads for every hour inside."}

- id: strangers
  name: Who is that
  ruling: gm-advice
  dice: 1d10
  rows:
    - {range: "1", text: "A pedlar with 2d6 rounds of the calibre that you need, at double the price."}
    - {range: "2", text: "A Ghoul postman, twenty years behind and catching up."}
    - {range: "3", text: "A Mutant carrying a piano. She does not play, but somebody might."}
    - {range: "4", text: "Two children in one long coat, offering their services as a mercenary."}
    - {range: "5", text: "A soldier who wants to know who won."}
    - {range: "6", text: "1d6+1 pilgrims walking to the crater, where they expect to be thanked."}
    - {range: "7", text: "A dentist, with armed guards and a waiting list."}
    - {range: "8", text: "A raider who has quit, and keeps forgetting."}
    - {range: "9", text: "A Tribal on her trial of adulthood. She must bring home something that nobody can name."}
    - {range: "10", text: "A tax collector. Nobody knows for whom, but his receipts are beautiful."}

- id: weather
  name: Weather
  ruling: gm-advice
  dice: 2d6
  rows:
    - {range: "2", text: "Black rain. 2d6 rads for each hour without a roof."}
    - {range: "3-4", text: "Dust storm. Everyone has light cover, and the day’s march is halved."}
    - {range: "5-6", text: "Hard sun. Check END or arrive too tired to keep watch."}
    - {range: "7-8", text: "Grey, still and warm, like breath."}
    - {range: "9-10", text: "A steady wind that smells of old fires."}
    - {range: "11", text: "Fog. Meetings begin 2d6 yards apart."}
    - {range: "12", text: "Clean rain. Fill everything. The old people cry."}

- id: landmarks
  name: On the horizon
  ruling: gm-advice
  dice: 1d10
  rows:
    - {range: "1", text: "Nine miles of stopped cars, all pointing the same way."}
    - {range: "2", text: "A billboard of a smiling family. Somebody keeps repainting the teeth."}
    - {range: "3", text: "A lake of green glass, warm at night. Ten minutes on it costs 4d6 rads."}
    - {range: "4", text: "An airliner in a field, with curtains and a chimney."}
    - {range: "5", text: "A power-armoured figure, rusted upright. Birds go in and out."}
    - {range: "6", text: "A golf course in perfect condition. Something hums behind the hedge."}
    - {range: "7", text: "A pylon hung with boots, all left feet."}
    - {range: "8", text: "An anthill with a church spire sticking out of it."}
    - {range: "9", text: "A missile, nose down in a playground, unexploded. It has been given a name and a fence."}
    - {range: "10", text: "A bunker door, opened from the inside, by claws."}

- id: finds
  name: A find
  ruling: gm-advice
  dice: 2d6
  rows:
    - {range: "2", text: "A Laser Pistol with 1d6 EC in it, and its owner’s hand."}
    - {range: "3", text: "A Double Stim, taped under a desk."}
    - {range: "4", text: "1d3 sticks of TNT. Walk, do not run."}
    - {range: "5", text: "2d6 rounds of 9mm in a sock."}
    - {range: "6", text: "Tinned food for 1d6 days. The labels are gone."}
    - {range: "7", text: "Wire, screws and tubing, worth 2d6×2 caps."}
    - {range: "8", text: "A vending machine, holding 4d6 caps with the bottles still attached."}
    - {range: "9", text: "A Health Stim."}
    - {range: "10", text: "1d6 shotgun shells and a note that says SORRY."}
    - {range: "11", text: "A Doctor’s Bag, monogrammed."}
    - {range: "12", text: "A suit of Combat Armour, in a locker that is wired to an alarm."}

- id: junk
  name: Junk
  ruling: gm-advice
  dice: 1d10
  rows:
    - {range: "1", text: "A trophy for regional sales."}
    - {range: "2", text: "The remote control for something."}
    - {range: "3", text: "A snow globe of a city that now looks much the same."}
    - {range: "4", text: "Volume M of an encyclopedia."}
    - {range: "5", text: "A doll that says one word, at night."}
    - {range: "6", text: "A leaflet, What to Do in an Attack. It is very short."}
    - {range: "7", text: "One roller skate."}
    - {range: "8", text: "A wedding photograph, with a bite out of it."}
    - {range: "9", text: "A calendar for July 2125. The second is circled."}
    - {range: "10", text: "A sign that reads 7,305 DAYS WITHOUT AN ACCIDENT, kept up to date."}
