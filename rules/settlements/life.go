package settlements

import (
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/data"
)

const maxTraits = 6

// storyteller chooses a town's lines. A line stays for as long as it suits
// the town's facts; only blank and unsuitable ones are chosen afresh.
type storyteller struct {
	settler
	known facts
	used  map[string]bool
}

func (s settler) bringToLife(shunned ...string) {
	s.People = resized(s.People, s.notableCount())
	teller := storyteller{s, s.facts(), map[string]bool{}}
	for _, slot := range s.Slots() {
		teller.used[slot.Row] = true
	}
	for _, row := range shunned {
		teller.used[row] = true
	}
	teller.tellPlaces()
	teller.tellPeople()
	teller.tellTrouble()
}

func (s settler) notableCount() int {
	count := 4 + s.Rolled/70
	for i, person := range s.People {
		if person.Name.Locked {
			count = max(count, i+1)
		}
	}
	return min(count, MaxPeople, s.Adults.Value)
}

// needs adds to a condition the people whom its texts mention.
func needs(when string, texts ...string) string {
	var mentioned [MaxPeople]bool
	for _, text := range texts {
		for open := strings.IndexByte(text, '{'); open >= 0; open = strings.IndexByte(text, '{') {
			for i, tag := range personTags {
				mentioned[i] = mentioned[i] || strings.HasPrefix(text[open:], tag)
			}
			text = text[open+1:]
		}
	}
	for i := range mentioned {
		if mentioned[i] {
			when += " " + Nth("person", i)
		}
	}
	return strings.TrimSpace(when)
}

func (s storyteller) suits(part *Part) bool {
	return part.held() || part.Name != "" && s.known.allow(part.When)
}

// tell fills a part from a table, unless it already suits the town. A topic,
// if given, is a fact that the phrase must ask for; it is true for this part alone.
func (s storyteller) tell(id string, part *Part, phrases []Phrase, topic string) {
	if topic != "" {
		defer func(was bool) { s.known[topic] = was }(s.known[topic])
		s.known[topic] = true
	}
	if s.suits(part) {
		return
	}
	// A QR code names a line by its row alone.
	var phrase *Phrase
	if part.Row != "" && part.Name == "" {
		phrase = data.Find(phrases, part.Row)
	}
	if phrase == nil {
		phrase = s.choose(id, part, phrases, topic)
	}
	*part = Part{Again: part.Again}
	if phrase == nil {
		return
	}
	source := s.fresh(id+".words", part)
	part.Row, part.When, part.Symbol = phrase.ID, needs(phrase.When, phrase.Name, phrase.Text), phrase.Symbol
	part.Name, part.Text = s.data.fill(phrase.Name, source), s.data.fill(phrase.Text, source)
	part.Pack, s.used[phrase.ID] = phrase.Pack, true
}

// choose draws a phrase that suits, repeating one only when it must.
func (s storyteller) choose(id string, part *Part, phrases []Phrase, topic string) *Phrase {
	unused := make([]*Phrase, 0, 128)
	var repeats []*Phrase
	for i := range phrases {
		phrase := &phrases[i]
		if topic != "" && !asksFor(phrase.When, topic) || !s.known.allow(phrase.When) || !s.known.allow(needs("", phrase.Name, phrase.Text)) {
			continue
		}
		if s.used[phrase.ID] {
			repeats = append(repeats, phrase)
			continue
		}
		for range weight(phrase.When) {
			unused = append(unused, phrase)
		}
	}
	if len(unused) == 0 {
		unused = repeats
	}
	if len(unused) == 0 {
		return nil
	}
	return unused[s.fresh(id, part).Roll(len(unused))-1]
}

// asksFor reports whether a condition starts with the topic.
func asksFor(when, topic string) bool {
	first, _, _ := strings.Cut(when, " ")
	return first == topic
}

func (s storyteller) tellPlaces() {
	s.tell("name", &s.Name, s.data.Names, "")
	if s.Name.Name == "" {
		s.Name.Name = "Nameless"
	}
	// People go on using a name after its reason has gone.
	s.Name.When = ""
	s.tell("hall", &s.Hall, s.data.Halls, "")
	s.tell("custom", &s.Custom, s.data.Customs, "")

	traits := 0
	if s.Demographics.Effect == sharesTraits {
		traits = s.data.Step("traits").Dice.Total(s.fresh("traits", &s.Demographics))
	}
	s.Traits = resized(s.Traits, min(max(traits, 0), maxTraits))
	for i := range s.Traits {
		s.tell(Nth("trait", i), &s.Traits[i], s.data.Traits, "")
	}
	for i := range s.Assets {
		asset := &s.Assets[i]
		s.tell(Nth("asset", i)+".place", &asset.Place, s.data.Places, asset.Kind.Row)
		if asset.Place.Name == "" {
			asset.Place.Name, asset.Place.Text = asset.Kind.Name, asset.Kind.Text
		}
	}
	s.tell("hideaway-1", &s.Hideaways[0], s.data.Hideaways, "cache")
	s.tell("hideaway-2", &s.Hideaways[1], s.data.Hideaways, "passage")
}

// tellTrouble ties the town together: the last line of the arrival, the first
// rumour and the first hook all come from its trouble.
func (s storyteller) tellTrouble() {
	if !s.suits(&s.Trouble) {
		troubles := make([]Phrase, len(s.data.Troubles))
		for i, t := range s.data.Troubles {
			troubles[i] = Phrase{Row: t.Row, When: needs(t.When, t.Sign, t.Rumour, t.Truth, t.Hook)}
		}
		s.tell("trouble", &s.Trouble, troubles, "")
	}
	var trouble Trouble
	if found := data.Find(s.data.Troubles, s.Trouble.Row); found != nil {
		trouble = *found
	}
	s.known[s.Trouble.Row] = true
	trace := func(id string, part *Part, line, truth string, others []Phrase) {
		// A trace that was rolled again by itself gives way to an ordinary line.
		if line != "" && (part.Again == 0 || others == nil) {
			others = []Phrase{{Row: data.Row{ID: trouble.ID, Name: line, Pack: trouble.Pack}, When: trouble.ID, Text: truth}}
		}
		s.tell(id, part, others, "")
	}
	s.tell("arrival.line-1", &s.Arrival[0], s.data.Approaches, "")
	s.tell("arrival.line-2", &s.Arrival[1], s.data.Greetings, "")
	s.tell("arrival.line-3", &s.Arrival[2], s.data.Scenes, "")
	trace("arrival.line-4", &s.Arrival[3], trouble.Sign, "", nil)
	trace("rumour-1", &s.Rumours[0], trouble.Rumour, trouble.Truth, s.data.Rumours)
	s.tell("rumour-2", &s.Rumours[1], s.data.Rumours, "")
	s.tell("rumour-3", &s.Rumours[2], s.data.Rumours, "")
	trace("hook-1", &s.Hooks[0], trouble.Hook, "", s.data.Hooks)
	s.tell("hook-2", &s.Hooks[1], s.data.Hooks, "")
}

func (s storyteller) tellPeople() {
	s.markMutants()
	posts := s.posts()
	for i := range s.People {
		person, id := &s.People[i], Nth("person", i)
		s.known["mutant"], s.known["human"], s.known["in-charge"] = person.Mutant, !person.Mutant, i == 0
		// Nobody's want or secret is about themselves.
		s.known[id] = false
		s.nameSomeone(id, person)
		if !person.Calling.held() && person.Calling.Name != "" && !asksFor(person.Calling.When, posts[i]) {
			person.Calling = Part{Again: person.Calling.Again}
		}
		s.tell(id+".calling", &person.Calling, s.data.Callings, posts[i])
		s.tell(id+".look", &person.Look, s.data.Looks, "")
		s.tell(id+".want", &person.Want, s.data.Wants, "")
		s.tell(id+".secret", &person.Secret, s.data.Secrets, "")
		s.known[id] = true
	}
}

// posts gives each notable the topic of their calling. Assets that are people
// take the last places, and a person who has such a post keeps it.
func (s storyteller) posts() []string {
	posts := resized([]string{"leads", "trades"}, len(s.People))
	var unfilled []string
	for _, asset := range s.Assets {
		if asset.Kind.Effect == addsNotable {
			unfilled = append(unfilled, asset.Kind.Row)
		}
	}
	for i := 2; i < len(posts); i++ {
		if at := slices.IndexFunc(unfilled, func(post string) bool { return asksFor(s.People[i].Calling.When, post) }); at >= 0 {
			posts[i] = unfilled[at]
			unfilled = slices.Delete(unfilled, at, at+1)
		}
	}
	for i := len(posts) - 1; i >= 2; i-- {
		if posts[i] == "" && len(unfilled) > 0 && !s.People[i].Calling.held() {
			posts[i], unfilled = unfilled[0], unfilled[1:]
		} else if posts[i] == "" {
			posts[i] = "works"
		}
	}
	return posts
}

// markMutants draws each notable from the town's people. Where the two kinds
// are not equals, the leader is of the majority.
func (s storyteller) markMutants() {
	mutants := min(s.Mutants.Value, s.Population())
	humans := s.Population() - mutants
	for i := range s.People {
		person := &s.People[i]
		if !person.Look.held() {
			// The share is taken in tenths, so that a few more people seldom change who anyone is.
			tenths := (10*s.Mutants.Value + s.Population()/2) / s.Population()
			person.Mutant = s.fresh(Nth("person", i)+".kind", &person.Name).Roll(10) <= tenths
			if i == 0 && s.known["intolerant"] {
				person.Mutant = s.mutantLed()
			}
			person.Mutant = mutants > 0 && (person.Mutant || humans <= 0)
		}
		if person.Mutant {
			mutants--
		} else {
			humans--
		}
	}
}

// nameSomeone finds a name that starts unlike the other notables', so that
// players can tell them apart.
func (s storyteller) nameSomeone(id string, person *Person) {
	source := s.fresh(id+".name", &person.Name)
	for try := 0; person.Name.Name == ""; try++ {
		name := s.data.fill("{person}", source)
		if name == "" || strings.Contains(name, "{") {
			name = "Stranger " + strconv.Itoa(source.Roll(99))
		}
		alike := slices.ContainsFunc(s.People, func(other Person) bool { return strings.HasPrefix(other.Name.Name, name[:1]) })
		if !alike || try == maxTries {
			person.Name.Name = name
		}
	}
}
