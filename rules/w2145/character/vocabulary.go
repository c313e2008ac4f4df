package character

// vocabulary numbers the printed rows' ids for the compact form, which spells
// out any id that is not here. Printed QR codes depend on these positions: add
// to the end only together with a new compactVersion, and never reorder.
const vocabulary = `
soldier scientist tribal mutant ghoul wanderer scavenger villager raider rogue brawling black-powder blade
blunt bows energy-weapons explosives heavy-weapons pistol rifle spear-and-polearms computer electronics
survivalist thieving gambling jack-of-all-trades medicine mechanical salvage craft-skill knowledge sneak
brass-knuckles boxing-gloves key-ring spiked-knuckles power-fist death-blade-knuckles bowie-knife katana
switchblade meat-cleaver combat-knife bayonet tribal-knife crowbar lead-pipe tire-iron sledgehammer pool-stick
baseball-bat police-baton power-baton power-sledgehammer javelin tribal-spear blowgun hunting-spear
junkyard-spear halberd short-bow long-bow compound-bow tribal-bow crossbow foot-bow mini-crossbow frag-grenade
emp-grenade bouncing-betty tnt c-4 molotov-cocktail detonator salvaged-detonator anti-personnel-mine
anti-tank-mine hi-power xrp-9mm xrp-10mm xrp-45 1911 model-10 model-15 model-36 44-special 44-magnum
10mm-submachine-gun tek-9 victor-prk target-22 black-powder-revolver black-powder-rifle single-shot-pistol
black-powder-grenade black-powder-cannon common-22-rifle target-22-rifle hunting-rifle ar-15 military-ar
ak-knockoff ak-94 bb-gun shotgun combat-shotgun sawed-off-shotgun lever-action-38 lever-action-44
military-surplus-bolt-action wasteland-rifle laser-pistol plasma-pistol laser-rifle plasma-rifle gauss-rifle
tesla-gun laser-sniper-rifle rocket-launcher minigun gp-machine-gun law flamer gatling-laser gatling-gun
padded-cloth leather studded-leather raider-spiked raider-metal raider-leather combat-armor
light-salvaged-armor heavy-salvaged-armor stealth-armor old-power-armor power-armor advanced-power-armor
health-stim double-stim doctors-bag anti-toxin 22 38 380 9mm 10mm rocket ec 7mm 223 30-06 12-gauge 45 arrow
bolt dart bb bp fuel ant-meat giant-boar-meat crocodile-meat frog-legs brahim-meat wild-dog-meat yeo-guai-meat
ape-meat boar-meat gar-meat rad-dog-meat eel-meat petty-pelt common-pelt valuable-pelt rare-pelt ant-nectar
yeo-guai-gall-bladder ant-queen-jelly deathblade-claw feral-ghoul super-mutant`
