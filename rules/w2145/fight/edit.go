package fight

import (
	"strings"

	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// Figure names something about a fighter that the GM can overwrite. A mark is
// 1 when it is on.
type Figure string

// The figures. Loaded and Target belong to weapon Item, and Stock to supply Item.
const (
	Name       Figure = "name"
	HP         Figure = "hp"
	MaxHP      Figure = "maxHP"
	DR         Figure = "dr"
	Speed      Figure = "move"
	Size       Figure = "size"
	DEX        Figure = "dex"
	END        Figure = "end"
	Rads       Figure = "rads"
	Luck       Figure = "luck"
	Position   Figure = "position"
	Cover      Figure = "cover"
	Initiative Figure = "initiative"
	Loaded     Figure = "loaded"
	Target     Figure = "target"
	Stock      Figure = "stock"

	Foe        Figure = "foe"
	Fearless   Figure = "fearless"
	Suppressed Figure = "suppressed"
	Fled       Figure = "fled"
	Removed    Figure = "removed"
	// Burning and Poisoned can only be turned off.
	Burning  Figure = "burning"
	Poisoned Figure = "poisoned"
)

// Bounds are the least and the most that a figure can be set to.
func (figure Figure) Bounds() (least, most int) {
	switch figure {
	case HP, Size, Position, Cover:
		return -MaxFigure, MaxFigure
	case MaxHP:
		return 1, MaxFigure
	}
	return 0, MaxFigure
}

// Number points to a numeric figure, or is nil if the fighter has none such.
func Number(f *combat.Fighter, figure Figure, item int) *int {
	switch hasWeapon := within(item, len(f.Weapons)); {
	case figure == Loaded && hasWeapon:
		return &f.Arms[item].Loaded
	case figure == Target && hasWeapon:
		return &f.Weapons[item].Target
	case figure == Stock && within(item, len(f.Stock)):
		return &f.Stock[item]
	}
	return map[Figure]*int{
		HP: &f.HP, MaxHP: &f.MaxHP, DR: &f.DR, Speed: &f.Move, Size: &f.Size, DEX: &f.DEX, END: &f.END,
		Rads: &f.Rads, Luck: &f.Luck, Position: &f.Position, Cover: &f.Cover, Initiative: &f.Initiative,
	}[figure]
}

// Mark points to a figure that is on or off, or is nil if there is none such.
func Mark(f *combat.Fighter, figure Figure) *bool {
	return map[Figure]*bool{Fearless: &f.Fearless, Suppressed: &f.Suppressed, Fled: &f.Fled, Removed: &f.Removed}[figure]
}

func (a *Action) edit(f *combat.Fight) error {
	fighter := &f.Fighters[a.By]
	switch a.Figure {
	case Name, DR, Speed, Size, DEX, END, Target, Fearless:
		fighter.Own()
	}
	least, most := a.Figure.Bounds()
	switch number, mark := Number(fighter, a.Figure, a.Item), Mark(fighter, a.Figure); {
	case number != nil:
		*number = min(max(a.Value, least), most)
	case mark != nil:
		*mark = a.Value != 0
	case a.Figure == Foe:
		fighter.Side = combat.Side(min(max(a.Value, 0), 1))
	case a.Figure == Burning || a.Figure == Poisoned:
		f.Relieve(a.By, a.Figure == Burning)
	case a.Figure == Name && strings.TrimSpace(a.Text) != "":
		fighter.Name = character.Shorten(strings.TrimSpace(a.Text), MaxName)
	case a.Figure != Name:
		return errNoSuchOne
	}

	switch {
	case a.Figure == Target:
		fighter.Weapons[a.Item].Usual = false
	case a.Figure == Initiative && f.Round > 0:
		f.Reorder()
	case fighter.Up():
		f.Join(a.By)
	}
	return nil
}
