package character_test

import (
	"errors"
	"testing"

	"wasteland/rules/random"
	. "wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// rifleman has a loaded Military AR (2d6+3, three bullets) and five spare rounds.
func rifleman(r Rules) *Character {
	c := plain()
	c.Add(r, thing(Weapon, "military-ar"), 1)
	gun := c.WeaponRow(r, "military-ar")
	c.Add(r, thing(Ammo, gun.Ammo), 25)
	c.Load(r, gun)
	return c
}

func lost(journal *combat.Journal) (hp int) {
	for _, event := range journal.Events {
		hp += event.Lost
	}
	return hp
}

func TestAttackFromTheSheet(t *testing.T) {
	r := printedRules(t)
	c, shot := rifleman(r), Shot{Weapon: "military-ar", Band: "close", Cover: "light", DR: 4}
	aim := c.Aim(r, shot)
	expect(t, "target", aim.Check().Target, 9+1-2)

	journal := faces(4, 4 /* burst */, 3 /* damage */, 2, 5)
	must(t, c.Attack(r, shot, journal))
	expect(t, "HP that the target loses", lost(journal), 2*10-4)
	gun := c.WeaponRow(r, shot.Weapon)
	loaded, _ := c.Rounds(gun)
	expect(t, "loaded", loaded, 17)

	must(t, c.Reload(r, shot.Weapon, faces()))
	loaded, spare := c.Rounds(gun)
	expect(t, "loaded and spare after reloading", [2]int{loaded, spare}, [2]int{20, 2})
}

func TestLuckRerollsOneRollAndCostsAPoint(t *testing.T) {
	r := printedRules(t)
	before, shot := rifleman(r), Shot{Weapon: "military-ar", Band: "normal"}
	before.Luck = 2
	first := faces(1, 2 /* burst */, 1 /* damage */, 6, 6)
	must(t, before.Clone().Attack(r, shot, first))

	expect(t, "rolls open to Luck after a hit", asJSON(t, before.Rerollable(first.Events)), "[1,2]")
	c, second := before.Clone(), combat.NewJournal(random.Script(6), combat.Reroll(first.Events, 1)...)
	must(t, c.Attack(r, shot, second))
	expect(t, "loss with the burst rolled again", lost(second), 3*15)
	expect(t, "Luck", c.Luck, 1)
	expect(t, "rolls still open to Luck", asJSON(t, c.Rerollable(second.Events)), "[2]")
}

func TestWeaponsThatLeaveTheHand(t *testing.T) {
	r, c := printedRules(t), plain()
	for id, count := range map[string]int{"javelin": 2, "frag-grenade": 1, "pool-stick": 1} {
		c.Add(r, thing(Weapon, id), count)
		must(t, c.Attack(r, Shot{Weapon: id}, faces(6, 6)))
	}
	expect(t, "kinds of weapon left", len(c.Gear), 1)
	expect(t, "HP", c.HP, 10)
	javelin := c.WeaponRow(r, "javelin")
	_, inHand := c.Rounds(javelin)
	expect(t, "javelins in hand", inHand, 1)
	c.Load(r, javelin)
	_, inHand = c.Rounds(javelin)
	expect(t, "javelins once picked up", inHand, 2)
}

func TestBlackPowderTakesTwoActions(t *testing.T) {
	r, c := printedRules(t), plain()
	c.Add(r, thing(Weapon, "single-shot-pistol"), 1)
	pistol := c.WeaponRow(r, "single-shot-pistol")
	c.Add(r, thing(Ammo, pistol.Ammo), 1)
	for _, want := range []combat.Obstacle{combat.Empty, combat.Clear} {
		must(t, c.Reload(r, pistol.ID, faces()))
		expect(t, "obstacle", c.Aim(r, Shot{Weapon: pistol.ID}).Obstacle, want)
	}
}

func TestWoundsAndHealing(t *testing.T) {
	r, c := printedRules(t), plain()
	for _, item := range []Thing{thing(Armour, "leather"), thing(Medicine, "health-stim"), thing(Medicine, "doctors-bag"), thing(Goods, "ant-meat")} {
		c.Add(r, item, 1)
	}
	c.Hurt(r, 13, false, faces())
	expect(t, "condition after 13 through DR 3", c.Condition(r), KnockedOut)
	must(t, c.Wake(r, faces()))
	must(t, c.Eat(r, "ant-meat", faces()))
	expect(t, "HP and rads after waking and ant meat", [2]int{c.HP, c.Rads}, [2]int{3, 2})
	must(t, c.Medicate(r, "doctors-bag", Self, faces(4, 4, 2)))
	expect(t, "HP after the bag, at rank 1", c.HP, 6)
	if c.Medicate(r, "doctors-bag", Self, faces(1, 1, 1)) == nil {
		t.Error("used the bag twice on the same wounds")
	}
	c.Hurt(r, 1, true, faces())
	must(t, c.Medicate(r, "doctors-bag", Self, faces(6, 6)))
	must(t, c.Rest(r, faces(2)))
	expect(t, "HP after a failed check and a night", c.HP, 7)
	must(t, c.Medicate(r, "health-stim", Self, faces(6)))
	expect(t, "HP and stims", [2]int{c.HP, c.Count(thing(Medicine, "health-stim"))}, [2]int{10, 0})

	c.Hurt(r, 11, true, faces())
	if c.Condition(r) != Dead || c.Rest(r, faces(3)) == nil || c.Heal(r, 5, faces()) == nil {
		t.Errorf("the dead came back: %d HP", c.HP)
	}
}

func TestSettlesAFightOnce(t *testing.T) {
	r := printedRules(t)
	c := rifleman(r)
	before := c.Fighter(r)
	fight := combat.New(r.Data, r.Switches, before.Clone(), combat.Dummy(0))
	fight.Use(seeded(1))
	burst := &combat.Attack{By: 0, On: 1}
	expect(t, "obstacles", [3]combat.Obstacle{fight.Attack(burst), fight.Reload(0, 0), fight.Attack(burst)}, [3]combat.Obstacle{})
	fight.Hurt(0, 4, true)
	fight.Irradiate(0, 9)
	outcome := Change(&before, &fight.Fighters[0])
	outcome.XP = 12
	outcome.Loot(thing(Goods, "rare-pelt"), 1)

	gun := c.WeaponRow(r, "military-ar")
	c.Add(r, thing(Ammo, gun.Ammo), 10)
	must(t, c.Settle(r, "fight", outcome))
	if err := c.Settle(r, "fight", outcome); !errors.Is(err, ErrSettled) {
		t.Errorf("settling again: %v", err)
	}
	loaded, spare := c.Rounds(gun)
	expect(t, "HP, rads, XP, loaded, spare and pelts", [6]int{c.HP, c.Rads, c.XP, loaded, spare, c.Count(thing(Goods, "rare-pelt"))}, [6]int{6, 9, 12, 20, 9, 1})
}

func TestAnyPlayLeavesASoundCharacter(t *testing.T) {
	r := printedRules(t)
	for seed := range 200 {
		source := seeded(seed)
		c := Random(r, Wish{}, source)
		for range 40 {
			original, saved := c, asJSON(t, c)
			c = c.Clone()
			wares := r.Wares(Kinds[source.Roll(len(Kinds))-1])
			c.Add(r, wares[source.Roll(len(wares))-1].Thing(), source.Roll(6))
			item, journal := c.Gear[source.Roll(len(c.Gear))-1], combat.NewJournal(source)
			// Most of these refuse the item, which must leave the character sound too.
			_ = errors.Join(
				c.Reload(r, item.ID, journal), c.Attack(r, Shot{Weapon: item.ID}, journal), c.Medicate(r, item.ID, Self, journal),
				c.Eat(r, item.ID, journal), c.Sell(r, item.Thing, source.Roll(6), 1),
			)
			c.Hurt(r, source.Roll(8), false, journal)
			if err := c.Check(); err != nil || asJSON(t, original) != saved {
				t.Fatalf("seed %d: error %v, or a clone changed its original:\n%s", seed, err, asJSON(t, c))
			}
		}
	}
}
