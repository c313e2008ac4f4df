package characters

import (
	"strings"
	"testing"

	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

func TestHomebrewIsMarkedWhereverACharacterIsWrittenOut(t *testing.T) {
	d := new(w2201.Data)
	datatest.Load(t, "2201", d)
	c := d.Generate(random.Seeded("marks", "character"))
	texts := func() map[string]string {
		return map[string]string{"Markdown": markdown(d, &c), "paper": page{d, &c, true}.draw(nil).HTML()}
	}
	for name, text := range texts() {
		if strings.Contains(text, "homebrew") {
			t.Errorf("%s marks a printed character", name)
		}
	}

	weapon := *c.Weapons(d)[0]
	weapon.ID, weapon.Name, weapon.Pack = "sign", "Stop Sign", "pack"
	c.Take(w2201.Gear{ID: weapon.ID, Count: 1, Weapon: &weapon})
	c.Mutations[0].Pack, c.Skills[0].Pack = "pack", "pack"
	d.Alignments[0].Pack = "pack"
	for _, c.Alignment = range []string{d.Alignments[0].Name, "From a pack that is gone"} {
		for name, text := range texts() {
			for _, row := range []string{c.Alignment, c.Mutations[0].Name, weapon.Name} {
				if marked := strings.Count(text, row+" (homebrew)"); marked == 0 || marked != strings.Count(text, row) {
					t.Errorf("%s leaves %s unmarked", name, row)
				}
			}
			if _, rest, _ := strings.Cut(text, c.Skills[0].Name); !strings.Contains(rest[:len(" 5 (homebrew)")], "(homebrew)") {
				t.Errorf("%s leaves %s unmarked", name, c.Skills[0].Name)
			}
		}
		if list := alignmentSelect(d, c.Alignment, nil).HTML(); !strings.Contains(list, c.Alignment+" (homebrew)") || !strings.Contains(list, d.Alignments[0].Name+" (homebrew)") {
			t.Errorf("the list of alignments has no mark: %s", list)
		}
	}
}
