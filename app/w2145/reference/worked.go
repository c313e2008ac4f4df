package reference

import (
	"slices"
	"strconv"

	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// The tables in this file are not stored anywhere: the rules work them out.

func (t tables) oddsLadder() *ui.Node {
	headings := []string{"Target", "Chance"}
	attributesDiffer := t.switches.StrictAttributes || t.switches.NaturalsOnAttributesOnly
	if attributesDiffer {
		headings = append(headings, "As an attribute")
	}
	grid := newGrid(headings...)
	for target := w2145.NaturalPass; target <= w2145.NaturalFail; target++ {
		check := w2145.Check{Target: target}
		cells := []*ui.Node{ui.Meter(ui.Percent(check.Chance(t.switches)), check.Ways(t.switches), w2145.Outcomes)}
		if attributesDiffer {
			check.Kind = w2145.AttributeCheck
			cells = append(cells, ui.Text(ui.Percent(check.Chance(t.switches))))
		}
		grid.row("", t.checkChip(target, "Check"), cells...)
	}
	return grid.Class("odds-ladder")
}

func (t tables) bursts() *ui.Node {
	var sizes []int
	for i := range t.Weapons {
		if bullets := t.Weapons[i].Burst(); bullets > 2 || bullets == 2 && !t.switches.TwoAttacks {
			sizes = append(sizes, bullets)
		}
	}
	slices.Sort(sizes)
	faces := []string{"1", "2", "3", "4", "5", "6"}
	grid := newGrid(append([]string{"Hits on a d6 of"}, faces...)...)
	for _, bullets := range slices.Compact(sizes) {
		var hits []*ui.Node
		for i := range faces {
			hits = append(hits, number(combat.BulletsThatHit(i+1, bullets)))
		}
		name, fired := burstName(bullets), strconv.Itoa(bullets)
		grid.row("", ui.Text("Att "+name+ui.When(name != fired, " ("+fired+")")), hits...)
	}
	return grid.Class("burst-table")
}

func (t tables) radTrack() *ui.Node {
	const mostRows = 20
	figures := t.Figures()
	grid := newGrid("Rads", "All targets")
	for step := 0; step*figures.RadStep < figures.LethalRads && step < mostRows; step++ {
		low := step * figures.RadStep
		high := min(low+figures.RadStep, figures.LethalRads) - 1
		sufferer := character.Character{Rads: low}
		mutates := ui.When(low <= figures.MutationRads && figures.MutationRads <= high, "Mutate, then ")
		grid.row("", ui.Text(strconv.Itoa(low)+"–"+strconv.Itoa(high)), ui.Text(mutates+ui.Signed(sufferer.RadModifier(t.rules()))))
	}
	grid.row("", number(figures.LethalRads), ui.Text("Death"))
	return grid.Node
}

func (t tables) levels() *ui.Node {
	const lastListed = 8
	grid := newGrid("Level", "Total XP")
	for level := 2; level <= lastListed; level++ {
		learner := character.Character{Level: level - 1}
		grid.row("", number(level), number(learner.NextLevelXP(t.rules())))
	}
	return grid.Node
}
