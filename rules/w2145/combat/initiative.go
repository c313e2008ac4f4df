package combat

import "slices"

// rank is a player, or the foes as a whole, waiting for a place in the order.
type rank struct{ who, roll int }

// maxTieBreaks ends a run of ties that fair dice would almost never give, but
// that dice waiting to be typed in always do.
const maxTieBreaks = 20

// rollInitiative orders the round: each of the party rolls, the foes roll once
// between them, and the lowest goes first.
func (f *Fight) rollInitiative() {
	expr := &f.Data.Figures().Initiative
	f.ranks = f.ranks[:0]
	for i := range f.Fighters {
		if fighter := &f.Fighters[i]; fighter.Side == Party && fighter.Present() {
			fighter.Initiative = f.Roll(InitiativeRoll, i, Nobody, expr)
			f.ranks = append(f.ranks, rank{i, fighter.Initiative})
		}
	}
	foes := f.Roll(InitiativeRoll, Nobody, Nobody, expr)
	f.ranks = append(f.ranks, rank{Nobody, foes})
	f.sortRanks(f.ranks, maxTieBreaks)

	f.Order = f.Order[:0]
	for _, r := range f.ranks {
		if r.who != Nobody {
			f.Order = append(f.Order, r.who)
			continue
		}
		for i := range f.Fighters {
			if f.Fighters[i].Side == Foes {
				f.Fighters[i].Initiative = foes
				f.Order = append(f.Order, i)
			}
		}
	}
}

// sortRanks sorts by roll, and has each group that ties roll a d6 for its order.
func (f *Fight) sortRanks(ranks []rank, tieBreaks int) {
	for i := 1; i < len(ranks); i++ {
		for j := i; j > 0 && ranks[j].roll < ranks[j-1].roll; j-- {
			ranks[j], ranks[j-1] = ranks[j-1], ranks[j]
		}
	}
	for start, end := 0, 1; start < len(ranks); start, end = end, end+1 {
		for end < len(ranks) && ranks[end].roll == ranks[start].roll {
			end++
		}
		if tied := ranks[start:end]; len(tied) > 1 && tieBreaks > 0 {
			for i := range tied {
				tied[i].roll = f.die(TieRoll, tied[i].who, Nobody)
			}
			f.sortRanks(tied, tieBreaks-1)
		}
	}
}

// Join gives a place in the order to a fighter who arrives, or comes back,
// after the start. A foe shares its side's roll.
func (f *Fight) Join(who int) {
	if f.Phase == SetUp || f.Phase == Ended || slices.Contains(f.Order, who) {
		return
	}
	fighter := &f.Fighters[who]
	if f.FreeRound() {
		if !f.Surprised[fighter.Side] {
			f.Order = append(f.Order, who)
		}
		return
	}
	ally := slices.IndexFunc(f.Order, func(i int) bool { return f.Fighters[i].Side == Foes })
	if fighter.Side == Foes && ally >= 0 {
		fighter.Initiative = f.Fighters[f.Order[ally]].Initiative
	} else {
		fighter.Initiative = f.Roll(InitiativeRoll, who, Nobody, &f.Data.Figures().Initiative)
	}
	f.Order = append(f.Order, who)
	f.Reorder()
}

// Reorder follows a change to someone's Initiative. Whoever is acting still is.
func (f *Fight) Reorder() {
	current := f.Current()
	slices.SortStableFunc(f.Order, func(a, b int) int { return f.Fighters[a].Initiative - f.Fighters[b].Initiative })
	if current != Nobody {
		f.Turn = slices.Index(f.Order, current)
	}
}
