package character_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	. "wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

func printedRules(t testing.TB) Rules {
	t.Helper()
	var tables w2145.Data
	datatest.Load(t, "2145", &tables)
	return Rules{Data: &tables}
}

func seeded(n int) random.Source { return random.Seeded(strconv.Itoa(n), "character") }

func faces(faces ...int) *combat.Journal { return combat.NewJournal(random.Script(faces...)) }

// plain is a Wanderer with sevens, 10 HP, Rifle 2, Medicine 1 and 100 caps.
func plain() *Character {
	return &Character{
		Name: "Ada", Class: "wanderer", Attributes: Attributes{STR: 7, DEX: 7, END: 7, INT: 7, CHA: 7},
		MaxHP: 10, HP: 10, Level: 1, Caps: 100, Skills: []Skill{{ID: "rifle", Raised: 1}, {ID: "medicine"}},
	}
}

func thing(kind Kind, id string) Thing { return Thing{Kind: kind, ID: id} }

func asJSON(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	return string(text)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestSkillTargets(t *testing.T) {
	r, c := printedRules(t), plain()
	target := func(id, speciality string) int {
		return c.SkillCheck(r, Skill{ID: id, Speciality: speciality}, 0).Target
	}
	expect(t, "Rifle 2", target("rifle", ""), 9)
	expect(t, "Medicine 1", target("medicine", ""), 8)
	expect(t, "untrained", target("pistol", ""), 5)

	must(t, c.Train(r, Skill{ID: "craft-skill", Speciality: "Potter"}))
	expect(t, "own speciality", target("craft-skill", "potter"), 8)
	expect(t, "another speciality", target("craft-skill", "Gunsmith"), 5)

	must(t, c.Train(r, Skill{ID: "jack-of-all-trades"}))
	expect(t, "untrained weapon, with Jack of all Trades", target("pistol", ""), 6)
	c.Add(r, thing(Armour, "stealth-armor"), 1)
	expect(t, "Sneak in Stealth Armor", target("sneak", ""), 8)

	r.Switches.SkillsStartAtZero = true
	expect(t, "Rifle when skills start at 0", target("rifle", ""), 8)
}

func TestRadsByClass(t *testing.T) {
	r := printedRules(t)
	for _, test := range []struct {
		class                string
		dose, rads, modifier int
		condition            Condition
	}{
		{"wanderer", 49, 49, 0, Standing},
		{"wanderer", 50, 50, -1, Standing},
		{"wanderer", 199, 199, -3, Standing},
		{"wanderer", 200, 200, -4, Dead},
		{"mutant", 101, 50, -1, Standing},
		{"ghoul", 500, 500, 0, Standing},
	} {
		c := plain()
		c.Class = test.class
		c.Irradiate(r, test.dose)
		name := test.class + " after " + strconv.Itoa(test.dose)
		expect(t, name+": rads", c.Rads, test.rads)
		expect(t, name+": Rifle", c.SkillCheck(r, Skill{ID: "rifle"}, 0).Target, 9+test.modifier)
		expect(t, name+": condition", c.Condition(r), test.condition)
		expect(t, name+": mutation due", c.MutationDue(r), test.rads == 199)
	}
}

func TestMutatesOnlyOnce(t *testing.T) {
	r, c := printedRules(t), plain()
	c.Irradiate(r, 100)
	if _, _, err := c.CureRads(r, 1); err == nil {
		t.Error("a doctor undid a mutation that was due")
	}
	must(t, c.Mutate(r, faces(6, 2, 3)))
	expect(t, "mutation", c.Mutation.String(), "DEX -1")
	expect(t, "DEX", c.DEX, 6)

	rads, fee, err := c.CureRads(r, 80)
	must(t, err)
	expect(t, "rads that 100 caps remove", rads, 50)
	expect(t, "fee", fee, 100)
	c.Irradiate(r, 70)
	expect(t, "mutation due after passing 100 again", c.MutationDue(r), false)

	strong := plain()
	strong.STR = 12
	strong.Irradiate(r, 100)
	must(t, strong.Mutate(r, faces(1, 4)))
	expect(t, "STR at its limit", strong.STR, 12)
}

func TestLevels(t *testing.T) {
	r := printedRules(t)
	for class, gain := range map[string]int{"soldier": 3, "scientist": 1, "raider": 1, "tribal": 2} {
		c := plain()
		c.Class, c.XP = class, 50
		got, err := c.Advance(r, Skill{ID: "sneak"}, faces(1))
		must(t, err)
		expect(t, class+" on a 1", got, gain)
		expect(t, class+" maximum HP", c.MaxHP, 10+gain)
	}

	c := plain()
	c.XP = 299
	for _, next := range []int{50, 150} {
		expect(t, "next level's XP", c.NextLevelXP(r), next)
		_, err := c.Advance(r, Skill{ID: "rifle"}, faces(1))
		must(t, err)
	}
	expect(t, "can advance one XP short", c.CanAdvance(r), false)
	c.XP++
	if _, err := c.Advance(r, Skill{ID: "rifle"}, faces(1)); err == nil || c.Level != 3 {
		t.Errorf("raised Rifle past rank 4: level %d, error %v", c.Level, err)
	}
}

func TestBuyingAndSelling(t *testing.T) {
	r, c := printedRules(t), plain()
	c.Caps = 150
	rifle := c.WeaponRow(r, "wasteland-rifle")
	must(t, c.Buy(r, c.Ware(r, thing(Weapon, rifle.ID)), 1))
	ammo := c.Ware(r, thing(Ammo, rifle.Ammo))
	lots := c.LoadLots(rifle, ammo)
	expect(t, "cartridges that 30 caps buy", lots, 2)
	must(t, c.Buy(r, ammo, lots))
	expect(t, "loaded", c.Load(r, rifle), 2)
	if err := c.Buy(r, ammo, 1); err == nil || c.Caps != 6 {
		t.Errorf("bought on credit: %d caps, error %v", c.Caps, err)
	}

	sold := c.Ware(r, thing(Weapon, rifle.ID))
	must(t, c.Sell(r, sold.Thing(), 1, r.Resale(sold, 1)))
	expect(t, "caps after selling", c.Caps, 66)
	expect(t, "cartridges kept from the sold rifle", c.Count(ammo.Thing()), 2)
	expect(t, "a rare pelt fetches", r.Resale(c.Ware(r, thing(Goods, "rare-pelt")), 1), 60)
	if c.Buy(r, c.Ware(r, thing(Armour, "advanced-power-armor")), 1) == nil {
		t.Error("bought priceless armour")
	}

	r.Switches.AmmoInBoxes = true
	box := c.Ware(r, ammo.Thing())
	must(t, c.Buy(r, box, 1))
	expect(t, "cartridges after a box", c.Count(box.Thing()), 12)
	expect(t, "a box fetches", r.Resale(box, 10), 6)
}

func TestWearsOneSuit(t *testing.T) {
	r, c := printedRules(t), plain()
	for _, id := range []string{"leather", "raider-metal", "padded-cloth"} {
		c.Add(r, thing(Armour, id), 1)
	}
	expect(t, "DR", c.DR(r), 7)
	c.Wear("leather")
	expect(t, "DR in leather", c.DR(r), 3)
}

func withRayGun(r Rules) Rules {
	tables := *r.Data
	gun := *data.Find(r.Weapons, "laser-pistol")
	gun.Row, gun.Ammo = data.Row{ID: "ray-gun", Name: "Ray <Gun>", Pack: "pulp"}, "crystal"
	tables.Weapons = append(slices.Clone(r.Weapons), gun)
	tables.Ammo = append(slices.Clone(r.Ammo), w2145.Ammo{Row: data.Row{ID: "crystal", Name: "Crystal", Pack: "pulp"}, Cost: 2})
	return Rules{Data: &tables}
}

func TestOutlivesItsHomebrew(t *testing.T) {
	r, c := printedRules(t), plain()
	c.Add(withRayGun(r), thing(Weapon, "ray-gun"), 1)
	small, _ := c.Compact()
	received, err := Expand(small)
	must(t, err)

	received.Add(r, thing(Armour, "leather"), 1)
	gun := received.WeaponRow(r, "ray-gun")
	if gun == nil {
		t.Fatal("the ray gun went with its pack")
	}
	ammo := received.Ware(r, thing(Ammo, gun.Ammo))
	must(t, received.Buy(r, ammo, received.LoadLots(gun, ammo)))
	expect(t, "crystals loaded", received.Load(r, gun), 20)

	received.Add(r, thing(Weapon, "ray-gun"), -1)
	expect(t, "weapon copies after parting with it", len(received.Homebrew.Weapons), 0)
}

func TestKeepsAVariantOfAPrintedRowUntilAsked(t *testing.T) {
	r, c := printedRules(t), plain()
	tables := *r.Data
	tables.Armour = []w2145.Armour{{Row: data.Row{ID: "leather", Name: "Boiled Leather", Pack: "tough"}, DR: 5}}
	c.Add(Rules{Data: &tables}, thing(Armour, "leather"), 1)
	expect(t, "DR with the pack off", c.DR(r), 5)

	tables.Armour[0].DR = 6
	expect(t, "DR with the pack on and edited", c.DR(Rules{Data: &tables}), 6)

	kept, variants := c.WithoutVariants(r)
	expect(t, "variants", asJSON(t, variants), `["Boiled Leather"]`)
	c.Homebrew = kept
	expect(t, "DR as printed", c.DR(r), 3)
}

func TestKeepsRowsThatHomebrewHides(t *testing.T) {
	r, c := printedRules(t), plain()
	c.Add(r, thing(Armour, "leather"), 1)
	bare := Rules{Data: &w2145.Data{Core: r.Core}, Printed: r.Data}
	expect(t, "DR", c.DR(bare), 3)

	bare.Printed = nil
	expect(t, "name of a lost row", c.Ware(bare, thing(Armour, "leather")).Name, "Leather")
	expect(t, "name with no lists to draw on", Random(bare, Wish{}, seeded(1)).Name, "Stranger")
}
