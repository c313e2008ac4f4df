package w2201

import (
	"wasteland/rules/data"
	"wasteland/rules/random"
)

// Draft is a character being made. Any stage can be rolled, or locked against it.
type Draft struct {
	Character
	// Background is the id of the outline that steers the rolls.
	Background string       `json:"background,omitempty"`
	Locked     [Stages]bool `json:"locked,omitzero"`
}

// Begun reports whether anything has been chosen or rolled.
func (dr *Draft) Begun() bool { return dr.Bought != Attributes{} }

// Begin gives an untouched draft average scores and the free kit.
func (dr *Draft) Begin(d *Data) {
	if !dr.Begun() {
		dr.Character = d.Blank()
	}
}

// RollAll rolls every stage that is not locked, for a new background.
func (dr *Draft) RollAll(d *Data, src random.Source) {
	dr.Begin(d)
	if len(d.Backgrounds) > 0 {
		dr.Background = d.Backgrounds[pick(src, len(d.Backgrounds))].ID
	}
	for stage := range Stages {
		dr.roll(d, stage, src)
	}
}

// Reroll rolls one stage again, and those that depend on it.
func (dr *Draft) Reroll(d *Data, stage Stage, src random.Source) {
	dr.roll(d, stage, src)
	if stage == AttributesStage || stage == MutationsStage {
		dr.roll(d, SkillsStage, src)
	}
	if stage >= AttributesStage && stage <= SkillsStage {
		dr.roll(d, EquipmentStage, src)
	}
}

// Suggest rolls one stage alone, and unlocks it.
func (dr *Draft) Suggest(d *Data, stage Stage, src random.Source) {
	dr.Locked[stage] = false
	dr.roll(d, stage, src)
}

func (dr *Draft) roll(d *Data, stage Stage, src random.Source) {
	if dr.Locked[stage] {
		return
	}
	background := data.Find(d.Backgrounds, dr.Background)
	if background == nil {
		background = &Background{}
	}
	switch f := d.Core(); stage {
	case AppearanceStage:
		dr.Name, dr.Appearance = d.RollName(src), d.RollText("looks", src)
	case AlignmentStage:
		if len(d.Alignments) > 0 {
			dr.Alignment = d.Alignments[pick(src, len(d.Alignments))].Name
		}
	case AttributesStage:
		dr.Bought = d.rollAttributes(background.Favours, src)
	case MutationsStage:
		dr.Mutations = d.RollMutations(f.MostMutations-pick(src, max(f.MostMutations-f.FewestMutations, 0)+1), src)
	case SkillsStage:
		dr.Skills = nil
		dr.pickSkills(d, background.Skills, src)
	case EquipmentStage:
		dr.Gear, dr.Wearing = d.Blank().Gear, ""
		dr.pickGear(d, background.Wants, src)
	case HistoryStage:
		if dr.History = ""; len(background.Histories) > 0 {
			dr.History = background.Histories[pick(src, len(background.Histories))] + " "
		}
		dr.History += d.RollText("departures", src)
	}
}

// Finish returns the character, ready to play.
func (dr *Draft) Finish(d *Data) Character {
	c := dr.Clone()
	c.Restore(d)
	return c
}
