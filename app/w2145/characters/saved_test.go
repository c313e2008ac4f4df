package characters

import (
	"errors"
	"fmt"
	"strconv"
	"testing"

	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/store/storetest"
	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

func printedRules(t *testing.T) character.Rules {
	var tables w2145.Data
	datatest.Load(t, "2145", &tables)
	return character.Rules{Data: &tables}
}

// arrivesWhole sends a character by file, link and QR code to a clean device.
func arrivesWhole(c *character.Character) error {
	sender, receiver := storetest.NewDisk().Tab(Saved.Kind), storetest.NewDisk().Tab(Saved.Kind)
	sent, err := Saved.Record(sender, store.Ref{}, c)
	link, linkErr := share.Fragment(sent)
	code, _, codeErr := share.SmallFragment(Saved.Kind, sent)
	if err := errors.Join(err, linkErr, codeErr); err != nil {
		return err
	}
	for _, text := range []string{store.File(sent), link, code} {
		received, err := share.Read(receiver, text)
		if err != nil {
			return err
		}
		if got, err := Saved.Current(received[0]); err != nil || got.ID != sent.ID || got.Body != sent.Body {
			return fmt.Errorf("sent %s\nreceived %s (%w)", sent.Body, got.Body, err)
		}
	}
	return nil
}

func TestExportThenImportChangesNothing(t *testing.T) {
	r := printedRules(t)
	for seed := range 300 {
		c := character.Random(r, character.Wish{Name: `"Ёж" <b>雪</b> 🦂 ` + strconv.Itoa(seed)}, random.Seeded(strconv.Itoa(seed), "export"))
		if err := arrivesWhole(c); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestEverySkillAndEveryItemFitsAQRCode(t *testing.T) {
	r, source := printedRules(t), random.Seeded("hoarder", "export")
	c := character.Random(r, character.Wish{}, source)
	c.History, c.Fights = "", []string{"a8f3k2m9x7q1w5z0", "b7d2j4n8c6v3r1t9", "p0l5s2g8h4y6u3e7"}
	for _, row := range r.Skills {
		skill := character.Skill{ID: row.ID}
		if row.Specialities != nil {
			skill.Speciality = row.Specialities[0]
		}
		for c.Train(r, skill) == nil {
		}
	}
	for _, kind := range character.Kinds {
		for _, ware := range r.Wares(kind) {
			c.Add(r, ware.Thing(), source.Roll(60))
		}
	}
	for _, weapon := range c.Weapons(r) {
		c.Item(character.Thing{Kind: character.Weapon, ID: weapon.ID}).Loaded = weapon.Capacity
	}
	if err := arrivesWhole(c); err != nil {
		t.Error(err)
	}
}
