package settlements

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"wasteland/rules/data"
)

// brief is a town cut down for a QR code. It keeps the name, every figure, and
// whatever the GM has locked or written. Other lines are named by row, and are
// worded afresh from the reader's tables.
type brief struct {
	Options
	// Shape holds the rolled adults, and the numbers of assets, people and traits.
	Shape [4]int `json:"n"`
	// Mutants has a bit for each notable person who is one.
	Mutants int `json:"m,omitempty"`
	// Parts has a line for each of the town's slots, in order.
	Parts string `json:"p"`
	Shop  Shop   `json:"s,omitzero"`
}

// The tab-separated fields of a part's line.
const (
	briefRow = iota
	briefValue
	briefDice
	briefAgain
	briefHold
	briefName
	briefText
	briefSymbol
	briefFields
)

// Brief writes the town for a QR code, without its notes or its stock.
func (d *Data) Brief(t *Town) ([]byte, error) {
	b := brief{
		Options: t.Options, Shape: [4]int{t.Rolled, len(t.Assets), len(t.People), len(t.Traits)},
		Shop: Shop{Game: t.Shop.Game, Rate: t.Shop.Rate, Again: t.Shop.Again},
	}
	for i, person := range t.People {
		if person.Mutant {
			b.Mutants |= 1 << i
		}
	}
	number := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	var lines []string
	for _, slot := range t.Slots() {
		var fields [briefFields]string
		fields[briefRow], fields[briefValue], fields[briefAgain] = slot.Row, number(slot.Value), number(slot.Again)
		for _, die := range slot.Dice {
			fields[briefDice] += fmt.Sprintf("%d %d ", die[0], die[1])
		}
		if slot.Locked {
			fields[briefHold] = "L"
		}
		if slot.Edited {
			fields[briefHold] += "E"
		}
		isRow := TableFor(slot.ID) != ""
		if slot.held() && !isRow {
			fields[briefName], fields[briefText], fields[briefSymbol] = slot.Name, slot.Text, slot.Symbol
		} else if slot.ID == "name" || slot.Row == "" || isRow && !d.isPrinted(slot) {
			fields[briefName], fields[briefSymbol] = slot.Name, slot.Symbol
		}
		for i, field := range fields {
			fields[i] = strings.Join(strings.Fields(field), " ")
		}
		lines = append(lines, strings.TrimRight(strings.Join(fields[:], "\t"), "\t"))
	}
	b.Parts = strings.Join(lines, "\n")
	return json.Marshal(b)
}

func (d *Data) rowOf(slot Slot) *Result { return data.Find(d.Table(TableFor(slot.ID)), slot.Row) }

func (d *Data) isPrinted(slot Slot) bool {
	row := d.rowOf(slot)
	return row != nil && row.Pack == ""
}

// FromBrief rebuilds a town from a QR code. Its figures stand, whatever these tables would give.
func (d *Data) FromBrief(text []byte) (*Town, error) {
	damaged := errors.New("the settlement in this code is damaged")
	var b brief
	if json.Unmarshal(text, &b) != nil {
		return nil, damaged
	}
	for i, most := range [4]int{MaxAdults, MaxAssets, MaxPeople, maxTraits} {
		if b.Shape[i] < 0 || b.Shape[i] > most {
			return nil, damaged
		}
	}
	t := &Town{
		Options: b.Options, Shop: b.Shop, Rolled: b.Shape[0],
		Assets: make([]Asset, b.Shape[1]), People: make([]Person, b.Shape[2]), Traits: make([]Part, b.Shape[3]),
	}
	for i := range t.People {
		t.People[i].Mutant = b.Mutants>>i&1 == 1
	}
	lines, slots := strings.Split(b.Parts, "\n"), t.Slots()
	if len(lines) != len(slots) {
		return nil, damaged
	}
	for i, slot := range slots {
		d.readPart(slot, resized(strings.Split(lines[i], "\t"), briefFields))
	}
	if err := t.Check(); err != nil {
		return nil, err
	}
	// The working is worth having only where these tables give the same figure.
	worked := d.settle(t.Clone())
	for _, slot := range slots {
		if again := worked.Part(slot.ID); IsFigure(slot.ID) && again != nil && again.Value == slot.Value {
			slot.Working = again.Working
		}
	}
	settler{t, d}.bringToLife()
	return t, nil
}

func (d *Data) readPart(slot Slot, fields []string) {
	// A blank or unreadable number is zero, and Check refuses what matters.
	number := func(text string) int {
		n, _ := strconv.Atoi(text)
		return n
	}
	slot.Row, slot.Name, slot.Text, slot.Symbol = fields[briefRow], fields[briefName], fields[briefText], fields[briefSymbol]
	if row := d.rowOf(slot); row != nil {
		slot.take(*row)
	} else if TableFor(slot.ID) != "" && slot.Name == "" {
		slot.Name = slot.Row
	}
	slot.Value, slot.Again = number(fields[briefValue]), number(fields[briefAgain])
	slot.Locked, slot.Edited = strings.Contains(fields[briefHold], "L"), strings.Contains(fields[briefHold], "E")
	for dice := strings.Fields(fields[briefDice]); len(dice) > 1; dice = dice[2:] {
		slot.Dice = append(slot.Dice, [2]int{number(dice[0]), number(dice[1])})
	}
}
