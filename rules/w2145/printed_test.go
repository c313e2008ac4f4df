package w2145_test

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
)

// printed is the playtest draft's figures, transcribed apart from the content
// tables and in the draft's order. What the draft leaves out is absent.
type printed struct {
	Classes []struct {
		Name, Rads string
		Mods       w2145.Modifiers
		Skills     []string
	}
	Skills  []struct{ Name, Kind string }
	Weapons []struct {
		Name, Skill, Attacks, Ammo, Range string
		Damage                            dice.Expr
		PerShot                           int `json:"ammo_per_shot"`
		Cost, Capacity                    int
	}
	Armor []struct {
		Name     string
		DR, Cost int
	}
	Medical []struct {
		Name  string
		Heals dice.Expr
		Cost  int
	}
	Ammo []struct {
		Name string
		Cost int
	}
	Monsters []printedMonster
}

type printedMonster struct {
	Name     string
	HP       dice.Expr
	DR, Move int
	Swim     int       `json:"move_water"`
	Group    dice.Expr `json:"group_size"`
	Attacks  []struct {
		Damage          dice.Expr
		Weapon          string
		ToHit           int  `json:"to_hit"`
		IgnoresDR       bool `json:"ignores_dr"`
		Poison, Swallow bool
	}
	Loot []struct {
		Item     string
		Quantity dice.Expr
		Chance   int `json:"chance_percent"`
		HP, Rads int
	}
}

func book(t *testing.T) *w2145.Data {
	t.Helper()
	var d w2145.Data
	datatest.Load(t, "2145", &d)
	return &d
}

func draft(t *testing.T) printed {
	t.Helper()
	text, err := os.ReadFile("testdata/printed.json")
	if err != nil {
		t.Fatal(err)
	}
	var figures printed
	if err := json.Unmarshal(text, &figures); err != nil {
		t.Fatal(err)
	}
	return figures
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func named(t *testing.T, row data.Row, blurb w2145.Blurb, name string) {
	t.Helper()
	if !strings.EqualFold(row.Name, name) && !slices.Contains(blurb.Aliases, name) {
		t.Errorf("%s is not known as %q", row.ID, name)
	}
}

func TestClassesAndSkillsAreAsPrinted(t *testing.T) {
	d, want := book(t), draft(t)
	same(t, "counts", [2]int{len(d.Classes), len(d.Skills)}, [2]int{10, 23})
	for i, want := range want.Classes {
		class := d.Classes[i]
		named(t, class.Row, class.Blurb, want.Name)
		same(t, class.ID+" modifiers", class.Modifiers, want.Mods)
		same(t, class.ID+" rads", cmp.Or(string(class.Rads), "normal"), want.Rads)
		var skills []string
		for _, id := range class.Skills {
			skills = append(skills, data.Find(d.Skills, id).Name)
		}
		same(t, class.ID+" skills", strings.Join(skills, ","), strings.Join(want.Skills, ","))
	}
	for i, want := range want.Skills {
		named(t, d.Skills[i].Row, d.Skills[i].Blurb, want.Name)
		same(t, want.Name+" is a weapon skill", d.Skills[i].Weapon, want.Kind == "weapon")
	}
}

func TestWeaponsAreAsPrinted(t *testing.T) {
	d := book(t)
	same(t, "count", len(d.Weapons), 93)
	bullets := map[string]int{"1": 1, "1/2": 1, "2": 2, "select": 3, "auto": 6, "chain": 12}
	// The draft omits the first three, and counts the cannon's load in shots.
	ruled := map[string]int{"power-baton": 20, "power-sledgehammer": 20, "single-shot-pistol": 1, "black-powder-cannon": 5}
	for i, want := range draft(t).Weapons {
		w := d.Weapons[i]
		named(t, w.Row, w.Blurb, want.Name)
		same(t, w.ID+" skill", data.Find(d.Skills, w.Skill).Name, want.Skill)
		same(t, w.ID+" damage", w.Damage.String(), want.Damage.String())
		same(t, w.ID+" burst", w.Burst(), bullets[want.Attacks])
		same(t, w.ID+" half rate", w.HalfRate, want.Attacks == "1/2")
		same(t, w.ID+" cost", w.Cost, want.Cost)
		same(t, w.ID+" capacity", w.Capacity, cmp.Or(ruled[w.ID], want.Capacity))
		same(t, w.ID+" melee", w.Melee(), want.Range == "melee")
		yards, _ := strconv.Atoi(want.Range)
		same(t, w.ID+" range", w.Range, yards)
		same(t, w.ID+" uses something up", w.SingleUse || w.Ammo != "", want.Ammo != "")
		if ammo := data.Find(d.Ammo, w.Ammo); ammo != nil {
			named(t, ammo.Row, ammo.Blurb, want.Ammo)
			same(t, w.ID+" ammunition a shot", w.ShotCost(), want.PerShot)
		}
	}
}

func TestGearIsAsPrinted(t *testing.T) {
	d, want := book(t), draft(t)
	same(t, "suits", len(d.Armour), 13)
	for i, want := range want.Armor {
		suit := d.Armour[i]
		named(t, suit.Row, suit.Blurb, want.Name)
		same(t, suit.ID+" DR and cost", [2]int{suit.DR, suit.Cost}, [2]int{want.DR, want.Cost})
		same(t, suit.ID+" priceless", suit.Priceless, want.Cost == 0)
	}
	for i, want := range want.Medical {
		item := d.Medicine[i]
		named(t, item.Row, item.Blurb, want.Name)
		same(t, item.ID+" cost", item.Cost, want.Cost)
		if !want.Heals.IsZero() {
			same(t, item.ID+" healing", item.Heals.String(), want.Heals.String())
		}
	}
	for i, want := range want.Ammo {
		named(t, d.Ammo[i].Row, d.Ammo[i].Blurb, want.Name)
		same(t, want.Name+" cost", d.Ammo[i].Cost, want.Cost)
	}
	for _, added := range d.Ammo[len(want.Ammo):] {
		same(t, added.ID+" ruling", added.Ruling, "unpriced-ammo")
	}
}

func TestMonstersAreAsPrinted(t *testing.T) {
	d := book(t)
	same(t, "count", len(d.Monsters), 26)
	for i, want := range draft(t).Monsters {
		m := d.Monsters[i]
		named(t, m.Row, m.Blurb, want.Name)
		if want.HP.IsZero() {
			same(t, m.ID+" ruling", m.Ruling, "incomplete-entries")
			continue
		}
		same(t, m.ID+" HP", m.HP.String(), want.HP.String())
		same(t, m.ID+" DR", m.DR, want.DR)
		same(t, m.ID+" swim", m.Swim, want.Swim)
		same(t, m.ID+" group", m.Group.String(), want.Group.String())
		if want.Move == 0 {
			same(t, m.ID+" ruling", m.Ruling, "movement")
		} else {
			same(t, m.ID+" move", m.Move, want.Move)
		}
		sameAttacks(t, d, m, want)
		sameLoot(t, d, m, want)
	}
}

func sameAttacks(t *testing.T, d *w2145.Data, m w2145.Monster, want printedMonster) {
	t.Helper()
	same(t, m.ID+" attacks", len(m.Attacks), len(want.Attacks))
	for i, want := range want.Attacks {
		attack := m.Attacks[i]
		same(t, m.ID+" damage", attack.Damage.String(), want.Damage.String())
		same(t, m.ID+" target", attack.ToHit, want.ToHit)
		same(t, m.ID+" specials", [3]bool{attack.IgnoresDR, attack.Poison != nil, attack.SwallowsOn == 2}, [3]bool{want.IgnoresDR, want.Poison, want.Swallow})
		if want.Weapon != "" {
			same(t, m.ID+" weapon", data.Find(d.Weapons, attack.Weapon).Name, want.Weapon)
		}
	}
}

func sameLoot(t *testing.T, d *w2145.Data, m w2145.Monster, want printedMonster) {
	t.Helper()
	// Robots' cells are a house rule; the other two leave no particular thing.
	if m.Robot || m.ID == "gargoyle" || m.ID == "super-mutant" {
		return
	}
	same(t, m.ID+" loot", len(m.Loot), len(want.Loot))
	for i, want := range want.Loot {
		loot := m.Loot[i]
		goods := data.Find(d.Goods, loot.Goods)
		same(t, goods.ID+" quantity", loot.Quantity.String(), want.Quantity.String())
		same(t, goods.ID+" chance", cmp.Or(loot.Chance, 100), cmp.Or(want.Chance, 100))
		same(t, goods.ID+" HP and rads", [2]int{goods.Heals, goods.Rads}, [2]int{want.HP, want.Rads})
		if grade, isPelt := strings.CutPrefix(want.Item, "pelt, "); isPelt {
			same(t, m.ID+" pelt", goods.ID, grade+"-pelt")
		}
	}
}
