package settlements

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"wasteland/rules/markdown"
)

// Report is a town as plain, finished text and figures, for other programs.
type Report struct {
	Name         string         `json:"name"`
	Seed         string         `json:"seed"`
	Background   string         `json:"background"`
	Site         string         `json:"site"`
	Demographics string         `json:"demographics"`
	Traits       []string       `json:"traits"`
	Government   string         `json:"government"`
	Tolerance    string         `json:"tolerance"`
	Adults       int            `json:"adults"`
	Fertile      int            `json:"fertile"`
	Children     int            `json:"children"`
	Combatants   int            `json:"combatants"`
	Mutants      int            `json:"mutants"`
	Enslaved     int            `json:"enslaved"`
	Wealth       int            `json:"wealth"`
	Limit        int            `json:"limit"`
	ReadAloud    string         `json:"readAloud"`
	Custom       string         `json:"custom"`
	Trouble      string         `json:"trouble,omitempty"`
	Assets       []Entry        `json:"assets"`
	People       []PersonReport `json:"people"`
	Rumours      []Entry        `json:"rumours,omitempty"`
	Hooks        []string       `json:"hooks,omitempty"`
	Hideaways    []Entry        `json:"hideaways,omitempty"`
	Money        string         `json:"money,omitempty"`
	Rate         string         `json:"rate,omitempty"`
	Stock        []Ware         `json:"stock,omitempty"`
	Notes        string         `json:"notes,omitempty"`
	// Homebrew lists the parts that came from packs. A ware names its own pack.
	Homebrew []Brewed `json:"homebrew,omitempty"`
}

// Brewed is a part of a Report that came from a homebrew pack.
type Brewed struct {
	// Field is its place in the JSON, such as "government" or "assets.0".
	Field string `json:"field"`
	Pack  string `json:"pack"`
}

// Entry is a named thing in a Report.
type Entry struct {
	Name string `json:"name"`
	Kind string `json:"kind,omitempty"`
	Text string `json:"text,omitempty"`
}

// PersonReport is a notable person in a Report.
type PersonReport struct {
	Name    string `json:"name"`
	Calling string `json:"calling"`
	Mutant  bool   `json:"mutant"`
	Look    string `json:"look"`
	Want    string `json:"want,omitempty"`
	Secret  string `json:"secret,omitempty"`
}

// Tally says what an asset adds, and how often it was rolled: "Slaves ×2, 14 people".
func (t *Town) Tally(asset Asset) string {
	tally := asset.Kind.Name
	if count := t.Repeats(asset.Kind.Row); count > 1 {
		tally += fmt.Sprintf(" ×%d", count)
	}
	switch asset.Kind.Effect {
	case addsEnslaved:
		tally += fmt.Sprintf(", %d held here", asset.Gain.Value)
	case addsFamilies:
		tally += fmt.Sprintf(", +%d adults and children", asset.Gain.Value)
	}
	return tally
}

// Report finishes the town's text for an audience.
func (t *Town) Report(audience Audience) Report {
	r := Report{
		Name: t.Name.Name, Seed: t.Seed, Background: t.Background.Name, Site: t.Site.Name, Demographics: t.Demographics.Name,
		Government: t.Government.Name, Tolerance: t.Tolerance.Name, Adults: t.Adults.Value, Fertile: t.Fertile.Value,
		Children: t.Children.Value, Combatants: t.Combatants.Value, Mutants: t.Mutants.Value, Enslaved: t.Enslaved(),
		Wealth: t.Wealth.Value, Limit: t.Limit.Value, ReadAloud: t.ReadAloud(), Custom: t.Say(t.Custom.Name), Traits: []string{},
	}
	r.Homebrew = t.brewed(audience)
	if len(t.Shop.Stock) > 0 {
		r.Money, r.Rate, r.Stock = t.Shop.Money, t.Shop.RateText(), t.Shop.Stock
	}
	kept := func(text string) string {
		if audience == Players {
			return ""
		}
		return t.Say(text)
	}
	for _, trait := range t.Traits {
		r.Traits = append(r.Traits, t.Say(trait.Name))
	}
	// A place's description often tells what only its owners know.
	for _, asset := range t.Assets {
		r.Assets = append(r.Assets, Entry{t.Say(asset.Place.Name), t.Tally(asset), kept(asset.Place.Text)})
	}
	for _, p := range t.People {
		r.People = append(r.People, PersonReport{p.Name.Name, t.Say(p.Calling.Name), p.Mutant, t.Say(p.Look.Name), kept(p.Want.Name), kept(p.Secret.Name)})
	}
	if audience == Players {
		// The seed would give them the rest.
		r.Seed = ""
		return r
	}
	r.Trouble, r.Notes = t.Say(t.Trouble.Name), t.Notes
	for _, rumour := range t.Rumours {
		r.Rumours = append(r.Rumours, Entry{Name: t.Say(rumour.Name), Text: t.Say(rumour.Text)})
	}
	for _, hook := range t.Hooks {
		r.Hooks = append(r.Hooks, t.Say(hook.Name))
	}
	for _, hideaway := range t.Hideaways {
		r.Hideaways = append(r.Hideaways, Entry{Name: t.Say(hideaway.Name), Text: t.Say(hideaway.Text)})
	}
	return r
}

// JSON writes the report for other programs.
func (r Report) JSON() ([]byte, error) { return json.MarshalIndent(r, "", "  ") }

// Markdown writes the report for a GM's notes.
func (r Report) Markdown() string {
	var out strings.Builder
	line := func(format string, args ...any) {
		for i, arg := range args {
			if text, ok := arg.(string); ok {
				args[i] = markdown.Escape(text)
			}
		}
		out.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
	}
	marked := func(text, field string) string {
		return strings.TrimSpace(text + homebrewMark(slices.ContainsFunc(r.Homebrew, func(b Brewed) bool { return b.Field == field })))
	}
	traits := []string{marked(r.Demographics, "demographics")}
	for i, trait := range r.Traits {
		traits = append(traits, marked(trait, item("traits", i)))
	}
	heading := func(title string, items int) {
		if items > 0 {
			line("\n## %s\n", title)
		}
	}
	line("# %s\n\n> %s\n", marked(r.Name, "name"), marked(r.ReadAloud, "readAloud"))
	line("- **Background:** %s\n- **Type:** %s", marked(r.Background, "background"), marked(r.Site, "site"))
	line("- **Demographics:** %s", strings.Join(traits, "; "))
	line("- **Government:** %s\n- **Tolerance:** %s\n- **Custom:** %s\n", marked(r.Government, "government"), marked(r.Tolerance, "tolerance"), marked(r.Custom, "custom"))
	line("| Adults | Fertile | Children | Combatants | Mutants | Enslaved | Wealth | Sale limit |\n|---|---|---|---|---|---|---|---|")
	line("| %d | %d | %d | %d | %d | %d | %d cp | %d cp |", r.Adults, r.Fertile, r.Children, r.Combatants, r.Mutants, r.Enslaved, r.Wealth, r.Limit)
	heading("Places", len(r.Assets))
	for i, asset := range r.Assets {
		line("%d. **%s** (%s). %s", i+1, asset.Name, asset.Kind, marked(asset.Text, item("assets", i)))
	}
	heading("People", len(r.People))
	for i, person := range r.People {
		line("- **%s.** %s. %s", person.Name, person.Calling, marked(person.Look, item("people", i)))
		if person.Want+person.Secret != "" {
			line("  - Wants: %s\n  - Secret: %s", person.Want, person.Secret)
		}
	}
	if r.Trouble != "" {
		line("\n## Trouble\n\n%s", marked(r.Trouble, "trouble"))
	}
	heading("Rumours", len(r.Rumours))
	for i, rumour := range r.Rumours {
		line("- “%s” %s", rumour.Name, marked(rumour.Text, item("rumours", i)))
	}
	heading("Hooks", len(r.Hooks))
	for i, hook := range r.Hooks {
		line("- %s", marked(hook, item("hooks", i)))
	}
	heading("Hidden places", len(r.Hideaways))
	for i, hideaway := range r.Hideaways {
		line("- **%s.** %s", hideaway.Name, marked(hideaway.Text, item("hideaways", i)))
	}
	if len(r.Stock) > 0 {
		line("\n## For sale\n\nAt %s %s to the cp.\n\n| Goods | In stock | Price |\n|---|---|---|", r.Rate, r.Money)
	}
	for _, ware := range r.Stock {
		line("| %s | %d | %d |", ware.Name+homebrewMark(ware.Pack != ""), ware.Count, ware.Price)
	}
	heading("Notes", len(r.Notes))
	for note := range strings.Lines(r.Notes) {
		line("%s\n", note)
	}
	return out.String()
}
