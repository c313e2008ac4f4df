package fight

import (
	"slices"

	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// Plan is what a fighter's main button does, given a weapon and a target.
type Plan struct {
	// Action is the attack or, where something is in its way, what would clear it.
	Action Action
	// Obstacle is why there is no attack. If Action is still an Attack, nothing helps.
	Obstacle combat.Obstacle
	// Steps is the number of yards that the attacker moves in first.
	Steps int
	// Terms are those of the first weapon that attacks. Odds are set if OddsKnown.
	Terms      combat.Terms
	Odds       combat.Odds
	OddsKnown  bool
	Multiplier int
	// Caught lists everyone whom a blast would strike, its target included.
	Caught []int
}

// Suggest gives the attack that a fighter will probably want: its last one,
// with a new target if that one is down, or else its best.
func (r *Record) Suggest(d *w2145.Data, by int) Action {
	f := r.Now.View(d)
	fighter := &f.Fighters[by]
	action, repeats := r.LastAttack(by)
	action.Verb, action.By, action.Aim.Caught = Attack, by, nil
	if !repeats || !r.Now.has(action.On) || !f.Fighters[action.On].Up() {
		action.On = f.Mark(by, fighter.Side == combat.Foes)
	}
	if action.On == combat.Nobody {
		action.On = by
	}
	usable := within(action.Item, len(fighter.Weapons)) &&
		(fighter.Readiness(action.Item) == combat.Clear || fighter.Reloadable(action.Item) == combat.Clear)
	switch {
	case repeats && usable:
	case fighter.Routine && len(fighter.Weapons) != 1:
		action.Item = combat.AllAttacks
	default:
		action.Item = max(0, f.BestWeapon(by, action.On))
	}
	return action
}

// Plan works out what an attack would come to.
func (s *State) Plan(d *w2145.Data, action Action) Plan {
	f, plan := s.View(d), Plan{Action: action}
	by := &s.Fighters[action.By]
	if action.Item != combat.AllAttacks && !within(action.Item, len(by.Weapons)) || action.On == action.By {
		plan.Obstacle = combat.NoWeapon
		return plan
	}
	attack := action.Attack(d)
	if to, needed := stepIn(f, attack); needed {
		f.Fighters = slices.Clone(f.Fighters)
		f.Fighters[action.By].Position, plan.Steps = to, max(to-by.Position, by.Position-to)
	}
	switch plan.Obstacle = f.Obstacle(attack); {
	case plan.Obstacle == combat.TooFar && by.Move > 0:
		plan.Action = Action{Verb: Run, By: action.By, On: action.On}
	case plan.Obstacle != combat.Clear:
		for i := range by.Weapons {
			if (action.Item == i || action.Item == combat.AllAttacks) && by.Reloadable(i) == combat.Clear {
				plan.Action = Action{Verb: Reload, By: action.By, Item: i}
			}
		}
	case action.Item != combat.AllAttacks && by.Weapons[action.Item].Mine:
		plan.Action = Action{Verb: Place, By: action.By, Item: action.Item, Value: by.Position}
	default:
		weapon := max(0, action.Item)
		for f.Aim(attack, weapon, &plan.Terms) != combat.Clear {
			weapon++
		}
		odds, err := f.Odds(attack)
		plan.Odds, plan.OddsKnown, plan.Multiplier = odds, err == nil, f.Multiplier(attack, action.On)
		for i := range f.Fighters {
			if blast := by.Weapons[weapon].Blast; blast > 0 && f.Caught(attack, blast, i) {
				plan.Caught = append(plan.Caught, i)
			}
		}
	}
	return plan
}

// Prompts lists what the end of a round asks for, in the order that it is played.
// A fight that is decided sooner still offers its doses, which may cure a poison.
func Prompts(f *combat.Fight) []Action {
	if f.Phase != combat.RoundEnd && (f.Phase != combat.Turns || !f.Decided()) {
		return nil
	}
	var prompts []Action
	for by := range f.Fighters {
		supply, on, found := f.Need(by, combat.UsualStimAt)
		dose := Action{Verb: Medicate, By: by, On: on, Item: supply}
		// A patient is offered each medicine once, and its own before a friend's.
		switch at := slices.IndexFunc(prompts, func(other Action) bool {
			return found && other.On == on && f.Fighters[other.By].Supplies[other.Item].ID == f.Fighters[by].Supplies[supply].ID
		}); {
		case found && at < 0:
			prompts = append(prompts, dose)
		case found && by == on:
			prompts[at] = dose
		}
	}
	if f.Phase != combat.RoundEnd {
		return prompts
	}
	for i := range f.Afflictions {
		if affliction := &f.Afflictions[i]; f.Due(affliction) {
			prompts = append(prompts, Action{Verb: Suffer, By: affliction.On, Item: i})
		}
	}
	if f.MoraleDue() {
		prompts = append(prompts, Action{Verb: Morale})
	}
	return prompts
}

// Treatments lists what the party's best medic could do with a kit after a fight.
func Treatments(f *combat.Fight) []Action {
	var treatments []Action
	for on := range f.Fighters {
		patient := &f.Fighters[on]
		if patient.Side != combat.Party || patient.Dead() || patient.Removed || patient.Robot || patient.Treated || patient.HP >= patient.MaxHP {
			continue
		}
		best, bestTarget := Action{}, 0
		for by := range f.Fighters {
			medic := &f.Fighters[by]
			for i := range medic.Supplies {
				if kit := &medic.Supplies[i]; kit.Kit() && medic.Stock[i] > 0 && medic.Side == combat.Party && medic.Up() && kit.Target > bestTarget {
					best, bestTarget = Action{Verb: Medicate, By: by, On: on, Item: i}, kit.Target
				}
			}
		}
		if best.Verb != "" {
			treatments = append(treatments, best)
		}
	}
	return treatments
}
