package characters

import (
	"encoding/json"
	"strconv"
	"testing"

	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/store/storetest"
	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

const hero = "hero"

// phone holds one character, and passes it on by QR code.
type phone struct {
	*testing.T
	d *w2201.Data
	s *store.Store
}

func twoPhones(t *testing.T, d *w2201.Data, c w2201.Character) (player, gm phone) {
	printed = func() *w2201.Data { return d }
	player = phone{t, d, storetest.NewDisk().Tab(Saved.Kind, received.Kind, handBacks.Kind)}
	gm = phone{t, d, storetest.NewDisk().Tab(Saved.Kind, received.Kind, handBacks.Kind)}
	player.must(Saved.Save(player.s, &store.Ref{ID: hero}, &c))
	return player, gm
}

func (p phone) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p phone) edit(change func(*w2201.Character)) {
	_, err := Saved.Update(p.s, hero, change)
	p.must(err)
}

func (p phone) lose(life int) { p.edit(func(c *w2201.Character) { c.Life -= life }) }

func (p phone) share(to phone) {
	r, _ := p.s.Get(characterKind, hero)
	to.s.Import([]store.Arrival{{Record: r, Choice: store.Take}})
	Saved.Kept(to.s, hero)
}

func (p phone) code() string {
	p.Helper()
	r, _ := p.s.Get(characterKind, hero)
	r, err := wrap(p.s, r)
	p.must(err)
	fragment, _, err := share.SmallFragment(handBacks.Kind, r)
	p.must(err)
	return fragment
}

// scan takes a hand-back's default, and checks the life that it leaves.
func (p phone) scan(code string, life int) {
	p.Helper()
	sent, err := readHandBack(p.s, code)
	p.must(err)
	mine, ref, err := Saved.Load(p.s, hero)
	p.must(err)
	if base := sent.ancestor(p.s, ref); base != nil && base.Revision < sent.Now.Revision {
		*mine = mine.Merge(p.d, &base.Character, &sent.Now.Character)
		p.must(sent.apply(p.s, ref, mine))
	}
	if mine.Life != life {
		p.Errorf("life is %d, want %d", mine.Life, life)
	}
}

func TestEachChangeIsHandedBackOnce(t *testing.T) {
	d := new(w2201.Data)
	datatest.Load(t, "2201", d)
	c := w2201.Character{Name: "Juno", Bought: d.Average(), Body: w2201.Body{Life: 30}}
	player, gm := twoPhones(t, d, c)
	player.share(gm)
	player.lose(1)
	gm.lose(2)
	early := gm.code()
	gm.lose(4)
	player.scan(gm.code(), 23)
	player.scan(gm.code(), 23)
	player.scan(early, 23)
	gm.lose(8)
	player.scan(gm.code(), 15)

	player.lose(1)
	player.share(gm)
	gm.lose(2)
	player.scan(gm.code(), 12)
	gm.lose(1)
	gm.share(player)
	gm.lose(1)
	player.scan(gm.code(), 10)

	// A character that the GM made has its base on the player's phone alone.
	gm, player = twoPhones(t, d, c)
	gm.share(player)
	player.lose(1)
	gm.lose(2)
	player.scan(gm.code(), 27)

	// Two copies that came by backup have none, and are left alone.
	gm, _ = twoPhones(t, d, c)
	player, _ = twoPhones(t, d, c)
	gm.lose(2)
	player.scan(gm.code(), 30)
}

func TestAVeteransHandBackFitsAQRCodeAndArrivesWhole(t *testing.T) {
	d := new(w2201.Data)
	datatest.Load(t, "2201", d)
	for seed := range 50 {
		src := random.Seeded(strconv.Itoa(seed), "veteran")
		c, catalogue := d.Generate(src), d.Catalogue()
		find := func(c *w2201.Character, things int) {
			for range things {
				c.Take(catalogue[src.Roll(len(catalogue))-1].Times(src.Roll(30)))
			}
		}
		find(&c, 15)
		player, gm := twoPhones(t, d, c)
		player.share(gm)
		gm.edit(func(c *w2201.Character) {
			find(c, 5)
			for range 3 {
				c.Hurt(d, src.Roll(10), w2201.Shot)
			}
			c.SetRads(src.Roll(500))
		})
		sent, err := readHandBack(player.s, gm.code())
		gm.must(err)
		saved, _ := gm.s.Get(characterKind, hero)
		if got, _ := json.Marshal(sent.Now.Character); string(got) != saved.Body {
			t.Fatalf("seed %d:\n got %s\nwant %s", seed, got, saved.Body)
		}
	}
}
