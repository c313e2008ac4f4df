package settlements

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wasteland/rules/data"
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
	locks := map[string]bool{}
	for _, slot := range t.Slots() {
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

// Set gives a part the GM's own value, and locks it: the id of a row, a whole
// number, or text.
func (d *Data) Set(t *Town, id, value string) (*Town, error) {
	next := t.Clone()
	part := next.Part(id)
	if part == nil {
		return nil, fmt.Errorf("a town has no part called %q", id)
	}
	var err error
	switch {
	case TableFor(id) != "":
		err = d.setRow(next, id, value)
	case IsFigure(id):
		err = next.setFigure(id, value)
	case id == "name" || strings.HasSuffix(id, ".name"):
		part.Name, err = cleanText(value, MaxName)
	default:
		value, err = cleanText(value, MaxText)
		part.Name = t.unsay(value, id)
	}
	if err != nil {
		return nil, err
	}
	part.Edited, part.Locked, part.Dice, part.Working = true, true, nil, ""
	return d.settle(next), nil
}

// SetText rewrites the second text of a line: a place's description or a rumour's truth.
func (d *Data) SetText(t *Town, id, text string) (*Town, error) {
	text, err := cleanText(text, MaxText)
	if err != nil {
		return nil, err
	}
	next := t.Clone()
	if part := next.Part(id); part != nil {
		part.Text, part.Edited, part.Locked = t.unsay(text, id), true, true
	}
	return d.settle(next), nil
}

func (d *Data) setRow(t *Town, id, rowID string) error {
	row := data.Find(d.Table(TableFor(id)), rowID)
	if row == nil {
		return fmt.Errorf("there is no %q among the %s", rowID, TableFor(id))
	}
	if t.Part(id).Row != rowID {
		for _, slot := range t.Within(id) {
			*slot.Part = Part{Again: slot.Again}
		}
	}
	t.Part(id).take(*row)
	return nil
}

func (t *Town) setFigure(id, text string) error {
	least, most := 0, MaxFigure
	if id == "adults" {
		least, most = 1, MaxAdults
	}
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || value < least || value > most {
		return fmt.Errorf("that must be a whole number from %d to %d", least, most)
	}
	t.Part(id).Value = value
	if id == "adults" {
		t.Rolled = value
	}
	return nil
}

// cleanText makes one line of the GM's text.
func cleanText(text string, most int) (string, error) {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if text == "" {
		return "", errors.New("that cannot be empty; roll it again for a new one")
	}
	if length := utf8.RuneCountInString(text); length > most {
		return "", fmt.Errorf("that has %d characters, and the most is %d", length, most)
	}
	return text, nil
}

// Warnings points out held figures that no longer agree with the rest.
func (t *Town) Warnings() []string {
	var warnings []string
	warn := func(wrong bool, warning string) {
		if wrong {
			warnings = append(warnings, warning)
		}
	}
	warn(t.Combatants.Value > t.Adults.Value, "There are more combatants than adults.")
	warn(t.Fertile.Value > t.Adults.Value, "There are more fertile adults than adults.")
	warn(t.Mutants.Value > t.Population(), "There are more mutants than people.")
	warn(t.Limit.Value > t.Wealth.Value, "The sale limit is more than the town is worth.")
	return warnings
}

// Check refuses a town, read from a file or a link, that is past the limits.
func (t *Town) Check() error {
	switch {
	case t.Name.Name == "" || t.Background.Row == "" || t.Site.Row == "":
		return errors.New("the settlement has no name, background or type")
	case t.Rolled < 1 || t.Rolled > MaxAdults || t.Adults.Value < 1:
		return fmt.Errorf("a settlement has from 1 to %d adults", MaxAdults)
	case min(t.Children.Value, t.Fertile.Value, t.Combatants.Value, t.Mutants.Value, t.Wealth.Value, t.Limit.Value) < 0:
		return errors.New("the settlement has a negative figure")
	case len(t.Assets) > MaxAssets || len(t.People) > MaxPeople || len(t.Traits) > maxTraits || len(t.Shop.Stock) > MaxStock:
		return errors.New("the settlement has too many assets, people, traits or goods")
	case utf8.RuneCountInString(t.Notes) > MaxNotes:
		return fmt.Errorf("notes can have at most %d characters", MaxNotes)
	case t.Shop.Rate < 0 || t.Shop.Rate > MaxRate:
		return errors.New("the settlement's exchange rate is out of range")
	}
	for _, slot := range t.Slots() {
		// Placeholders can make stored text a few times longer than what was typed.
		if max(len(slot.Name), len(slot.Text)) > 8*MaxText || slot.Value < -MaxFigure || slot.Value > MaxFigure {
			return fmt.Errorf("the settlement's %s is too long or too large", slot.ID)
		}
	}
	return nil
}
