package fight

import (
	"errors"
	"fmt"
	"slices"

	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// Check refuses a record that makes no sense, such as one from a damaged file.
// It needs no tables. A step is checked when it is undone or redone.
func (r *Record) Check() error {
	if r.Undone < 0 || r.Undone > len(r.Steps) || len(r.Steps) > MaxSteps || slices.Contains(r.Steps, nil) {
		return errors.New("its log is broken")
	}
	return r.Now.check()
}

// Check refuses an encounter that makes no sense.
func (e *Encounter) Check() error {
	if len(e.Foes) > MaxFighters {
		return ErrTooMany
	}
	for i := range e.Foes {
		if err := checkFighter(&e.Foes[i].Fighter); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) has(fighter int) bool { return within(fighter, len(s.Fighters)) }

func (s *State) weapon(fighter, weapon int) *combat.Weapon {
	if !s.has(fighter) || !within(weapon, len(s.Fighters[fighter].Weapons)) {
		return nil
	}
	return &s.Fighters[fighter].Weapons[weapon]
}

func (s *State) check() error {
	if len(s.Fighters) > MaxFighters {
		return ErrTooMany
	}
	if len(s.Origins) != len(s.Fighters) || slices.Contains(s.Origins, nil) {
		return errors.New("a fighter has no origin")
	}
	for i, origin := range s.Origins {
		err := checkFighter(&s.Fighters[i])
		if err == nil && origin.Character != "" {
			err = checkFighter(origin.Start)
		}
		if err != nil {
			return err
		}
	}
	field, absent := &s.Field, func(fighter int) bool { return !s.has(fighter) }
	if field.Phase < combat.SetUp || field.Phase > combat.Ended || field.Round < 0 || slices.ContainsFunc(field.Order, absent) ||
		field.Phase == combat.Turns && !within(field.Turn, len(field.Order)) {
		return errors.New("its order of turns is broken")
	}
	for _, a := range field.Afflictions {
		if w := s.weapon(a.By, a.Weapon); w == nil || absent(a.On) || a.Burns < 0 || a.Burns == 0 && w.Poison == nil {
			return errors.New("a fire or poison has no cause")
		}
	}
	if slices.ContainsFunc(field.Mines, func(mine combat.Mine) bool { return s.weapon(mine.By, mine.Weapon) == nil }) {
		return errors.New("a mine was laid by nobody")
	}
	if (s.Spoils != nil) != (field.Phase == combat.Ended) || s.Spoils != nil && slices.ContainsFunc(s.Spoils.Sharers, absent) {
		return errors.New("its spoils are broken")
	}
	return nil
}

func checkFighter(f *combat.Fighter) error {
	if f == nil || f.Profile == nil {
		return errors.New("a fighter has no figures")
	}
	sound := (f.Side == combat.Party || f.Side == combat.Foes) && f.MaxHP > 0 && f.Move >= 0 &&
		len(f.Arms) == len(f.Weapons) && len(f.Stock) == len(f.Supplies) &&
		!slices.ContainsFunc(f.Stock, func(count int) bool { return count < 0 })
	for i := 0; sound && i < len(f.Weapons); i++ {
		w := &f.Weapons[i]
		sound = f.Arms[i].Loaded >= 0 && soundWeapon(&w.Weapon) && (w.Ammo == "" || within(w.Supply, len(f.Supplies)))
	}
	if !sound {
		return fmt.Errorf("the figures of %q do not add up", f.Name)
	}
	return nil
}

func soundWeapon(w *w2145.Weapon) bool {
	const mostBurns = 100
	return within(w.Burns, mostBurns) && w.LoadRounds >= 0 && w.AmmoPerShot >= 0 && (w.Ammo != "" || w.AmmoPerShot == 0)
}
