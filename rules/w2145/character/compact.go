package character

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

const (
	compactVersion = 1
	// compactRoom leaves a QR code's 1,000 bytes room for the record's envelope.
	compactRoom = 880
	// compactFights is how many of the latest fight ids the compact form keeps.
	compactFights = 3
)

// Compact is the character's small form, for a QR code. It leaves out the
// notes, and the history if there is no room for it.
func (c *Character) Compact() (small []byte, leavesOut []string) {
	lean := c.Clone()
	lean.Fights = c.Fights[max(0, len(c.Fights)-compactFights):]
	if c.Notes != "" {
		leavesOut = append(leavesOut, "notes")
	}
	if small = lean.pack(); len(small) > compactRoom && c.History != "" {
		lean.History = ""
		return lean.pack(), append(leavesOut, "history")
	}
	return small, leavesOut
}

// Refill gives a character that came in its small form what that form left
// out, from the copy that was already saved.
func (c *Character) Refill(saved *Character) {
	c.Notes = saved.Notes
	if c.History == "" {
		c.History = saved.History
	}
	// Only the fights before the oldest one received: a later one's results
	// are not in the received character.
	if len(c.Fights) > 0 {
		if at := slices.Index(saved.Fights, c.Fights[0]); at > 0 {
			c.Fights = slices.Concat(saved.Fights[:at], c.Fights)
			c.Fights = c.Fights[max(0, len(c.Fights)-MaxFights):]
		}
	}
}

// Expand reads a small form.
func Expand(small []byte) (*Character, error) {
	if len(small) == 0 || small[0] != compactVersion {
		return nil, errors.New("this release cannot read that form of character")
	}
	c, in := &Character{}, &tape{reading: true, bytes: small[1:], words: strings.Fields(vocabulary)}
	c.transcribe(in)
	if in.broken {
		return nil, errors.New("the character's figures are incomplete")
	}
	if len(in.bytes) > 0 {
		if err := json.Unmarshal(in.bytes, &c.Homebrew); err != nil {
			return nil, err
		}
	}
	return c, c.Check()
}

func (c *Character) pack() []byte {
	out := &tape{bytes: []byte{compactVersion}, words: strings.Fields(vocabulary)}
	c.transcribe(out)
	// Rows hold nothing that JSON cannot write.
	if homebrew, _ := json.Marshal(c.Homebrew); string(homebrew) != "{}" {
		return append(out.bytes, homebrew...)
	}
	return out.bytes
}

// transcribe lists the fields of the small form, for writing and reading alike.
func (c *Character) transcribe(t *tape) {
	t.text(&c.Name)
	t.text(&c.History)
	t.id(&c.Class)
	t.id(&c.Creature)
	t.numbers(&c.STR, &c.DEX, &c.END, &c.INT, &c.CHA, &c.MaxHP, &c.HP, &c.Rads, &c.Luck, &c.XP, &c.Level, &c.Caps)
	mutated := c.Mutation != nil
	t.flags(0, &mutated, &c.Treated)
	if mutated {
		var mutation Mutation
		if !t.reading {
			mutation = *c.Mutation
		}
		t.numbers((*int)(&mutation.Attribute), &mutation.Shift)
		c.Mutation = &mutation
	}
	c.Skills = list(t, c.Skills, MaxSkills)
	for i := range c.Skills {
		t.id(&c.Skills[i].ID)
		t.text(&c.Skills[i].Speciality)
		t.numbers(&c.Skills[i].Raised)
	}
	c.Gear = list(t, c.Gear, MaxGear)
	for i := range c.Gear {
		c.Gear[i].transcribe(t)
	}
	c.Fights = list(t, c.Fights, MaxFights)
	for i := range c.Fights {
		t.text(&c.Fights[i])
	}
}

func (item *Item) transcribe(t *tape) {
	t.id(&item.ID)
	several, loaded, busy := item.Count != 1, item.Loaded != 0, item.Progress != 0 || item.Thrown != 0
	kind := t.flags(slices.Index(Kinds[:], item.Kind), &several, &loaded, &busy, &item.Unready, &item.Worn)
	if kind < 0 || kind >= len(Kinds) {
		t.broken = true
		return
	}
	item.Kind = Kinds[kind]
	if several {
		t.numbers(&item.Count)
	} else {
		item.Count = 1
	}
	if loaded {
		t.numbers(&item.Loaded)
	}
	if busy {
		t.numbers(&item.Progress, &item.Thrown)
	}
}

// tape writes values to bytes, or reads them back in the same order.
type tape struct {
	reading, broken bool
	bytes           []byte
	words           []string
}

func (t *tape) numbers(values ...*int) {
	for _, value := range values {
		if !t.reading {
			t.bytes = binary.AppendVarint(t.bytes, int64(*value))
			continue
		}
		read, size := binary.Varint(t.bytes)
		t.broken = t.broken || size <= 0
		*value, t.bytes = int(read), t.bytes[max(size, 0):]
	}
}

// flags packs bits, with a small number above them.
func (t *tape) flags(number int, bits ...*bool) int {
	packed := number << len(bits)
	for i, bit := range bits {
		if *bit {
			packed |= 1 << i
		}
	}
	t.numbers(&packed)
	for i, bit := range bits {
		*bit = packed>>i&1 == 1
	}
	return packed >> len(bits)
}

func (t *tape) text(text *string) {
	length := len(*text)
	t.numbers(&length)
	switch {
	case !t.reading:
		t.bytes = append(t.bytes, *text...)
	case length < 0 || length > len(t.bytes):
		t.broken = true
	default:
		*text, t.bytes = string(t.bytes[:length]), t.bytes[length:]
	}
}

func (t *tape) id(id *string) {
	position := slices.Index(t.words, *id)
	t.numbers(&position)
	switch {
	case position < 0:
		t.text(id)
	case position >= len(t.words):
		t.broken = true
	default:
		*id = t.words[position]
	}
}

// list transcribes a list's length, and when reading makes room for it.
func list[T any](t *tape, entries []T, limit int) []T {
	length := len(entries)
	t.numbers(&length)
	if !t.reading || length == 0 {
		return entries
	}
	if length < 0 || length > limit {
		t.broken = true
		return nil
	}
	return make([]T, length)
}
