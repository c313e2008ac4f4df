package combat

import "slices"

// Reroll returns events for a journal to repeat, with one roll left to be made
// again for a point of its roller's Luck.
func Reroll(events []Event, roll int) []Event {
	events = slices.Clone(events)
	events[roll].Faces, events[roll].Lucky = nil, true
	return events
}

// Rerollable lists the rolls among an action's events that Luck can still make
// again. A reroll binds, and so does every roll that its fighter made before it.
func Rerollable(events []Event, hasLuck func(fighter int) bool) (rolls []int) {
	for i := range events {
		roll := &events[i]
		bound := slices.ContainsFunc(events[i:], func(later Event) bool { return later.Lucky && later.By == roll.By })
		if len(roll.Faces) > 0 && roll.By != Nobody && !bound && hasLuck(roll.By) {
			rolls = append(rolls, i)
		}
	}
	return rolls
}

// CouldGoBetter reports whether a reroll has anything to gain. A passed check
// has not, nor has a blow that drops everyone it strikes.
func CouldGoBetter(events []Event, roll int) bool {
	switch e := &events[roll]; {
	case e.Passed, e.Kind == BurstRoll && e.Value == e.Target:
		return false
	case e.Kind != BurstRoll && e.Kind != DamageRoll:
		return true
	}
	for _, later := range events[roll:] {
		if later.Kind == HitRoll {
			break
		}
		if later.Kind == Wounded && later.Left > 0 {
			return true
		}
	}
	return false
}
