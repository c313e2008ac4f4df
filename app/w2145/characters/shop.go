package characters

import (
	"fmt"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145/character"
)

// shelfPage is how many wares of a long shelf are shown before more are asked for.
const shelfPage = 12

// shop lists what a character carries and what it could buy.
type shop struct {
	env     *book.Env
	shopper func() *character.Character
	change  func(label string, edit func(*character.Character) error)
	// refunds takes things back at full price, while a character is being made.
	refunds bool
	// carrying shows the character's own gear in place of the shelves. They are
	// never shown together, or each purchase would move the shelves under a thumb.
	carrying bool

	kind                character.Kind
	search              string
	affordable, skilled bool
	shown               int
	prices              prices
	// stock is every ware at its present price, as of one revision of the rules.
	stock    []character.Ware
	names    []string
	revision int
}

func newShop(env *book.Env, shopper func() *character.Character, change func(string, func(*character.Character) error)) *shop {
	return &shop{
		env: env, shopper: shopper, change: change,
		kind: character.Weapon, affordable: true, shown: shelfPage, prices: loadPrices(env),
	}
}

func (v *shop) Render() *ui.Node {
	r, c := Rules(v.env), v.shopper()
	if v.carrying {
		return ui.Div("shop", sheet.Section("Carried", ui.Tag("strong", "", caps(c.Caps)), v.carried(r, c)))
	}
	var kinds []ui.Option
	for _, shelf := range shelves {
		if !v.refunds || shelf.kind != character.Goods {
			kinds = append(kinds, ui.Option{Value: string(shelf.kind), Text: shelf.title})
		}
	}
	return ui.Div("shop",
		sheet.Section("Shop", ui.Tag("strong", "", caps(c.Caps)+" to spend"), ui.Div("stack",
			ui.Choices("Shelf", string(v.kind), kinds, func(kind string) { v.kind, v.search, v.shown = character.Kind(kind), "", shelfPage }).Static(),
			ui.Div("row shop-filters",
				ui.TextInput(v.search, func(text string) { v.search = text }).Label("Find in the shop").Attr("placeholder", "Find").Class("grow"),
				ui.Toggle("Affordable", v.affordable, func(on bool) { v.affordable = on }),
				ui.Toggle("Skilled", v.skilled, func(on bool) { v.skilled = on }),
			),
			v.pricesBanner(),
			v.shelf(r, c),
		)),
	)
}

func (v *shop) show(carrying bool) {
	v.carrying = carrying
	ui.Update(v)
}

// priced applies the GM's price, if there is one.
func (v *shop) priced(ware character.Ware) character.Ware {
	if at := v.prices.find(ware.Thing()); at >= 0 {
		ware.Cost, ware.Unpriced = v.prices[at].Caps, false
	}
	return ware
}

func (v *shop) reprice(changed prices) {
	v.prices, v.stock = changed, nil
	changed.save(v.env)
	ui.Update(v)
}

func (v *shop) pricesBanner() *ui.Node {
	return ui.If(len(v.prices) > 0, sheet.Banner("", "The GM has priced "+ui.Count(len(v.prices), "thing.", "things."),
		ui.Button("small", "Use the book's prices", func() { v.reprice(nil) })))
}

func (v *shop) stocked(r character.Rules) []character.Ware {
	if v.stock != nil && v.revision == v.env.RulesRevision() {
		return v.stock
	}
	v.stock, v.names, v.revision = nil, nil, v.env.RulesRevision()
	for _, shelf := range shelves {
		for _, ware := range r.Wares(shelf.kind) {
			if !v.refunds || !ware.Unpriced {
				v.stock, v.names = append(v.stock, v.priced(ware)), append(v.names, listing.Fold(ware.Name))
			}
		}
	}
	return v.stock
}

// wares applies the filters, and puts what suits the character first. A search
// looks on every shelf, past the filters.
func (v *shop) wares(r character.Rules, c *character.Character) (suited []*character.Ware, filtered int) {
	var rest []*character.Ware
	stock, search := v.stocked(r), listing.Fold(strings.TrimSpace(v.search))
	for i := range stock {
		switch ware := &stock[i]; {
		case search != "" && !strings.Contains(v.names[i], search):
		case search == "" && ware.Kind != v.kind:
		case search == "" && v.affordable && ware.Cost > c.Caps && c.Count(ware.Thing()) == 0:
			filtered++
		case c.Suits(r, ware):
			suited = append(suited, ware)
		case search != "" || !v.skilled:
			rest = append(rest, ware)
		default:
			filtered++
		}
	}
	return append(suited, rest...), filtered
}

func (v *shop) shelf(r character.Rules, c *character.Character) *ui.Node {
	wares, filtered := v.wares(r, c)
	if len(wares)+filtered == 0 {
		return ui.P("empty", "Nothing in the shop has that name. Try fewer letters.")
	}
	list, shown := ui.Div("lines wares"), wares
	if len(wares) > 2*v.shown {
		shown = wares[:ui.Listed(len(wares), v.shown)]
	}
	for _, ware := range shown {
		list.Add(v.wareLine(r, c, *ware))
	}
	more := ui.Button("", fmt.Sprintf("Show more (%d)", len(wares)-len(shown)), func() { v.shown *= 4 })
	if len(shown) == len(wares) {
		more = ui.If(filtered > 0, ui.Button("", fmt.Sprintf("Show the %d that the filters hide", filtered), func() { v.affordable, v.skilled = false, false }))
	}
	return ui.Group(list.Static(), more)
}

func homebrewMark(row data.Row) *ui.Node { return ui.If(row.Pack != "", book.Marks(bookID, row)) }

func lotSize(ware character.Ware) string {
	return ui.When(ware.Lot > 1, "box of "+strconv.Itoa(ware.Lot))
}

func (v *shop) wareLine(r character.Rules, c *character.Character, ware character.Ware) *ui.Node {
	detail := ui.Dotted(describeWare(r, c, ware), lotSize(ware))
	if ware.Weapon != nil {
		skill := character.Skill{ID: ware.Weapon.Skill}
		detail = ui.Dotted(detail, c.SkillName(r, skill)+" "+chance(r, c.SkillCheck(r, skill, 0)))
	}
	has := c.Count(ware.Thing())
	name := ui.Group(ui.Text(ware.Name+" "), homebrewMark(ware.Row), ui.Span("line-detail", ui.When(has > 0, "have "+strconv.Itoa(has))))
	action := ui.Button("small two-line", "Take", func() { v.take(ware, 1) }).Label("Take " + ware.Name)
	if has > 0 && ware.Weapon != nil && ware.Weapon.Ammo != "" {
		action = v.ammoButton(r, c, ware.Weapon)
	} else if !ware.Unpriced {
		action = priceButton("Buy", ware.Name, ware.Cost, func() { v.buy(ware, 1) }).Flag("disabled", ware.Cost > c.Caps)
	}
	return ui.Div("split-line", sheet.LineButton(name, detail, "", func() { v.openDeal(ware) }), action)
}

// priceButton shows a verb over a price, and tells screen readers the ware too.
func priceButton(verb, ware string, price int, tapped func()) *ui.Node {
	return ui.BareButton("button small two-line", tapped, ui.Span("", verb), ui.Span("unseen", " "+ware+" for "), ui.Tag("small", "", caps(price)))
}

func (v *shop) buy(ware character.Ware, lots int) {
	r := Rules(v.env)
	v.change("Buy "+ware.Name, func(c *character.Character) error { return c.BuyLoaded(r, ware, lots) })
}

func (v *shop) take(ware character.Ware, count int) {
	r := Rules(v.env)
	v.change("Take "+ware.Name, func(c *character.Character) error { c.Add(r, ware.Thing(), count); return nil })
}
