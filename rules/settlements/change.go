package settlements

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Every change returns a new town and leaves the old one as it was, for Undo.

// Generate rolls a town.
func (d *Data) Generate(options Options) (*Town, error) {
	if err := d.checkOptions(options); err != nil {
		return nil, err
	}
	return d.settle(&Town{Options: options}), nil
}

func (d *Data) checkOptions(options Options) error {
	if most := d.Step("largest-modifier").Value; options.Modifier < -most || options.Modifier > most {
		return fmt.Errorf("the modifier must be from -%d to +%d, not %d", most, most, options.Modifier)
	}
	if utf8.RuneCountInString(options.Seed) > MaxSeed {
		return fmt.Errorf("a seed can have at most %d characters", MaxSeed)
	}
	return nil
}

// Next rolls another town from a new seed, keeping the locked parts.
func (d *Data) Next(t *Town, seed string) *Town {
	next := t.Clone()
	next.Seed, next.Notes = seed, ""
	next.Shop = Shop{Game: t.Shop.Game, Rate: t.Shop.Rate}
	for _, slot := range next.Slots() {
		if !slot.Locked {
			*slot.Part = Part{}
		}
	}
	return d.settle(next)
}

// WithOptions applies another region, veto or rounding to the same dice.
func (d *Data) WithOptions(t *Town, options Options) (*Town, error) {
	if err := d.checkOptions(options); err != nil {
		return nil, err
	}
	next := t.Clone()
	next.Options = options
	if options.Modifier != t.Modifier && !next.Background.held() {
		next.Background.Row = ""
	}
	for i := range next.Assets {
		if kind := &next.Assets[i].Kind; !kind.held() && (kind.Row == "none" || slices.Contains(options.Vetoed, kind.Row)) {
			next.Assets[i] = Asset{Kind: Part{Dice: kind.Dice, Again: kind.Again}}
		}
	}
	return d.settle(next), nil
}

// Reroll rolls a part again, and unlocks it. Locks on the parts within it hold.
func (d *Data) Reroll(t *Town, id string) *Town {
	next := t.Clone()
	whole := next.Locks()[id]
	var shunned []string
	for _, slot := range next.Within(id) {
		if whole || slot.ID == id || !slot.Locked || strings.HasPrefix(id, "asset-") {
			shunned = append(shunned, slot.Row)
			*slot.Part = Part{Again: slot.Again + 1}
		}
	}
	return d.settle(next, shunned...)
}

// Locks tells by id whether a part, or every part of a group such as a person, is locked.
func (t *Town) Locks() map[string]bool {
	slots := t.Slots()
	locks := make(map[string]bool, len(slots)+MaxPeople+1)
	for _, slot := range slots {
		locks[slot.ID] = slot.Locked
		// An asset is a part in its own right.
		if group, _, within := strings.Cut(slot.ID, "."); within && TableFor(group) == "" {
			all, seen := locks[group]
			locks[group] = slot.Locked && (all || !seen)
		}
	}
	return locks
}

// Packs tells by id which homebrew pack a part, or any part of a group, came from.
func (t *Town) Packs() map[string]string {
	packs := map[string]string{}
	for _, slot := range t.Slots() {
		if group, _, _ := strings.Cut(slot.ID, "."); slot.Pack != "" {
			packs[group] = slot.Pack
		}
	}
	// The hall is told of as part of the government.
	packs["government"] = cmp.Or(t.Government.Pack, t.Hall.Pack)
	return packs
}

// HasLocks reports whether anything would carry over to the next town.
func (t *Town) HasLocks() bool {
	return slices.ContainsFunc(t.Slots(), func(slot Slot) bool { return slot.Locked })
}

// Lock locks or unlocks a part. An unlocked figure follows the others again.
func (d *Data) Lock(t *Town, id string, locked bool) *Town {
	next := t.Clone()
	for _, slot := range next.Within(id) {
		// What lies within an asset must go on suiting the town that it is in.
		if !locked || slot.ID == id || !strings.HasPrefix(id, "asset-") {
			slot.Locked = locked
		}
	}
	return d.settle(next)
}

// TableFor names the rolled table that a part comes from, if it comes from one.
func TableFor(id string) string {
	switch {
	case id == "demographics":
		return id
	case id == "background", id == "site", id == "government", id == "tolerance":
		return id + "s"
	case strings.HasPrefix(id, "asset-") && !strings.Contains(id, "."):
		return "assets"
	}
	return ""
}

// IsFigure reports whether a part is a number.
func IsFigure(id string) bool {
	switch id {
	case "adults", "fertile", "children", "combatants", "mutants", "wealth", "limit":
		return true
	}
	return strings.HasSuffix(id, ".gain")
}
