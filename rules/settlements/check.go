package settlements

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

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
