package lab

import (
	"slices"

	"wasteland/rules/w2145/combat"
)

// Run plays a scenario's fights, a few at a time.
type Run struct {
	Tally
	// Wanted is the number of fights to play. It may be raised at any time.
	Wanted int

	dealer *dealer
	ledger ledger
	// accounts has one entry for each member of each troop.
	accounts [][]account
}

// account says how to count what a fight does to one member of the party.
type account struct {
	// risk is its place in Tally.Risks, or -1 for a fighter who is not counted.
	risk     int
	expenses []expense
}

// expense is ammunition or medicine in a weapon or among the supplies.
type expense struct {
	inWeapon, dose bool
	at, had, price int
}

// NewRun prepares to play so many fights.
func NewRun(s *Scenario, fights int) *Run {
	r := &Run{Wanted: fights, dealer: newDealer(s), accounts: make([][]account, len(s.Troops))}
	r.box = s.Rules.Figures().AmmoBox
	for t, troop := range s.Troops {
		first := len(r.Risks)
		for i := range troop.Pool {
			member := &troop.Pool[i]
			if member.Side != combat.Party || !member.Present() {
				r.accounts[t] = append(r.accounts[t], account{risk: -1})
				continue
			}
			line := slices.IndexFunc(r.Risks[first:], func(risk Risk) bool { return risk.Label == member.Label })
			if line < 0 {
				line, r.Risks = len(r.Risks)-first, append(r.Risks, Risk{Label: member.Label})
			}
			r.accounts[t] = append(r.accounts[t], account{first + line, r.expenses(&member.Fighter)})
		}
	}
	return r
}

// Simulate plays so many fights at once.
func Simulate(s *Scenario, fights int) *Tally {
	run := NewRun(s, fights)
	for run.Step() {
	}
	return &run.Tally
}

// Scenario is what the run plays.
func (r *Run) Scenario() *Scenario { return r.dealer.Scenario }

func (r *Run) expenses(f *combat.Fighter) (expenses []expense) {
	rules := r.dealer.Rules
	for i := range f.Weapons {
		if w := &f.Weapons[i]; w.Ammo != "" || w.SingleUse && !w.Recoverable {
			expenses = append(expenses, expense{inWeapon: true, at: i, had: f.Arms[i].Loaded, price: unitPrice(rules, &w.Weapon)})
		}
	}
	for i := range f.Supplies {
		if supply := &f.Supplies[i]; supply.Dose() {
			expenses = append(expenses, expense{dose: true, at: i, had: f.Stock[i], price: supply.Medicine.Cost})
		} else if supply.Medicine == nil {
			expenses = append(expenses, expense{at: i, had: f.Stock[i], price: ammoPrice(rules, supply.ID)})
		}
	}
	return expenses
}

// turnsInAStep keeps a Step under a millisecond or so, unless one fight is longer.
const turnsInAStep = 1500

// Step plays a few more fights, and reports whether any are left.
func (r *Run) Step() bool {
	for l, limit := &r.ledger, r.ledger.turns+turnsInAStep; l.turns < limit && r.Fights < r.Wanted; l.played++ {
		l.turns += r.play(l.next(r.Wanted))
	}
	return r.Fights < r.Wanted
}

// play counts the fight with that number, and returns about how many turns it took.
func (r *Run) play(number int) (turns int) {
	fight := &r.dealer.fight
	r.dealer.deal(number)
	if fight.Phase == combat.SetUp {
		fight.Start()
	}
	rounds := fight.Play(&r.dealer.Tactics)
	r.count(number, fight, rounds)
	return (1 + rounds) * len(fight.Fighters)
}

func (r *Run) count(number int, fight *combat.Fight, rounds int) {
	var up [2]bool
	var fled, died bool
	var shots, shotPrice, doses, dosePrice int
	for i, drawn := range r.dealer.drawn {
		fighter, account := &fight.Fighters[i], &r.accounts[drawn.troop][drawn.member]
		if fighter.Up() {
			up[fighter.Side] = true
		}
		if account.risk < 0 {
			continue
		}
		risk := &r.Risks[account.risk]
		risk.Fights++
		if fighter.HP <= 0 {
			risk.Down++
		}
		if fighter.Dead() {
			risk.Dead++
			died = true
		}
		fled = fled || fighter.Fled && fighter.HP > 0
		for e := range account.expenses {
			switch expense := &account.expenses[e]; {
			case expense.dose:
				used := expense.had - fighter.Stock[expense.at]
				doses, dosePrice = doses+used, dosePrice+used*expense.price
			case expense.inWeapon:
				used := expense.had - fighter.Arms[expense.at].Loaded
				shots, shotPrice = shots+used, shotPrice+used*expense.price
			default:
				used := expense.had - fighter.Stock[expense.at]
				shots, shotPrice = shots+used, shotPrice+used*expense.price
			}
		}
	}
	r.Fights++
	r.Endings[endingOf(up, fled)].add(Count{1, number})
	if died {
		r.Deaths.add(Count{1, number})
	}
	r.Lengths[min(rounds, len(r.Lengths)-1)]++
	r.Sums[roundsSum].add(rounds)
	r.Sums[shotsSum].add(shots)
	r.Sums[shotPriceSum].add(shotPrice)
	r.Sums[dosesSum].add(doses)
	r.Sums[dosePriceSum].add(dosePrice)
}

func endingOf(up [2]bool, fled bool) Ending {
	switch {
	case up[combat.Party] && up[combat.Foes]:
		return Stalemate
	case up[combat.Party]:
		return Win
	case fled:
		return Retreat
	}
	return Wipe
}
