package w2201

// The scale of an attribute.
const (
	LowestScore  = 1
	HighestScore = 10
)

// Attribute names one of the six attributes.
type Attribute string

// The six attributes.
const (
	Allure       Attribute = "allure"
	Constitution Attribute = "constitution"
	Dexterity    Attribute = "dexterity"
	Intelligence Attribute = "intelligence"
	Perception   Attribute = "perception"
	Strength     Attribute = "strength"
)

// AllAttributes lists them in the book's order.
var AllAttributes = [...]Attribute{Allure, Constitution, Dexterity, Intelligence, Perception, Strength}

// Attributes holds a score for each attribute.
type Attributes struct {
	Allure       int `json:"allure" min:"1" max:"10" doc:"Allure"`
	Constitution int `json:"constitution" min:"1" max:"10" doc:"Constitution"`
	Dexterity    int `json:"dexterity" min:"1" max:"10" doc:"Dexterity"`
	Intelligence int `json:"intelligence" min:"1" max:"10" doc:"Intelligence"`
	Perception   int `json:"perception" min:"1" max:"10" doc:"Perception"`
	Strength     int `json:"strength" min:"1" max:"10" doc:"Strength"`
}

// Even gives every attribute the same score.
func Even(score int) Attributes { return Attributes{score, score, score, score, score, score} }

func (a *Attributes) field(name Attribute) *int {
	switch name {
	case Allure:
		return &a.Allure
	case Constitution:
		return &a.Constitution
	case Dexterity:
		return &a.Dexterity
	case Intelligence:
		return &a.Intelligence
	case Perception:
		return &a.Perception
	case Strength:
		return &a.Strength
	}
	return nil
}

// Score reads one attribute; it is 0 for an unknown name.
func (a Attributes) Score(name Attribute) int { return valueOf(a.field(name)) }

// With returns the attributes with one changed, kept on the scale.
func (a Attributes) With(name Attribute, score int) Attributes {
	if field := a.field(name); field != nil {
		*field = onScale(score)
	}
	return a
}

// Total is the points that the scores cost.
func (a Attributes) Total() int {
	return a.Allure + a.Constitution + a.Dexterity + a.Intelligence + a.Perception + a.Strength
}

// Traits are the seventeen values that the attributes give.
type Traits struct {
	Reaction     int `json:"reaction" doc:"Reaction adjustment"`
	Markup       int `json:"markup" min:"0" max:"1000" doc:"Barter adjustment. The other trader's mark-up, in percent"`
	Coerce       int `json:"coerce" doc:"Coerce adjustment"`
	Life         int `json:"life" min:"1" max:"9999" doc:"Maximum life"`
	Stamina      int `json:"stamina" min:"1" max:"9999" doc:"Maximum stamina"`
	Regeneration int `json:"regeneration" min:"1" doc:"Hours of rest for one life"`
	Healing      int `json:"healing" min:"-100" max:"1000" doc:"Healing rate. Percent change to a wound's healing time"`
	Dodge        int `json:"dodge" doc:"To-hit adjustment. Added to what attackers need"`
	Acrobat      int `json:"acrobat" doc:"Acrobat adjustment"`
	Speed        int `json:"speed" doc:"Speed adjustment"`
	Points       int `json:"points" min:"0" max:"999" doc:"Starting skill points"`
	Languages    int `json:"languages" min:"1" doc:"Maximum languages"`
	Surprise     int `json:"surprise" doc:"Surprise adjustment"`
	Detect       int `json:"detect" doc:"Detect hidden adjustment"`
	Damage       int `json:"damage" doc:"Damage adjustment"`
	Capacity     int `json:"capacity" min:"0" doc:"Carrying capacity. In kilograms"`
	Feat         int `json:"feat" doc:"Feat adjustment"`
}

func (t *Traits) field(id string) *int {
	switch id {
	case "reaction":
		return &t.Reaction
	case "markup":
		return &t.Markup
	case "coerce":
		return &t.Coerce
	case "life":
		return &t.Life
	case "stamina":
		return &t.Stamina
	case "regeneration":
		return &t.Regeneration
	case "healing":
		return &t.Healing
	case "dodge":
		return &t.Dodge
	case "acrobat":
		return &t.Acrobat
	case "speed":
		return &t.Speed
	case "points":
		return &t.Points
	case "languages":
		return &t.Languages
	case "surprise":
		return &t.Surprise
	case "detect":
		return &t.Detect
	case "damage":
		return &t.Damage
	case "capacity":
		return &t.Capacity
	case "feat":
		return &t.Feat
	}
	return nil
}

// Value reads a trait by the id of its row; it is 0 for an unknown id.
func (t Traits) Value(id string) int { return valueOf(t.field(id)) }

// TraitsOf looks each attribute up in its own sub-tables.
func (d *Data) TraitsOf(a Attributes) Traits {
	row := func(score int) *Traits { return &d.Scores[onScale(score)-LowestScore].Traits }
	allure, constitution, dexterity := row(a.Allure), row(a.Constitution), row(a.Dexterity)
	intelligence, perception, strength := row(a.Intelligence), row(a.Perception), row(a.Strength)
	return Traits{
		Reaction: allure.Reaction, Markup: allure.Markup, Coerce: allure.Coerce,
		Life: constitution.Life, Stamina: constitution.Stamina,
		Regeneration: constitution.Regeneration, Healing: constitution.Healing,
		Dodge: dexterity.Dodge, Acrobat: dexterity.Acrobat, Speed: dexterity.Speed,
		Points: intelligence.Points, Languages: intelligence.Languages,
		Surprise: perception.Surprise, Detect: perception.Detect,
		Damage: strength.Damage, Capacity: strength.Capacity, Feat: strength.Feat,
	}
}

// Attributes returns the scores in play: those bought, shifted by mutations.
func (c *Character) Attributes() Attributes {
	scores := c.Bought
	for i := range c.Mutations {
		for _, effect := range c.Mutations[i].Effects {
			if field := scores.field(Attribute(effect.On)); field != nil {
				*field += effect.By
			}
		}
	}
	for _, field := range [...]*int{&scores.Allure, &scores.Constitution, &scores.Dexterity, &scores.Intelligence, &scores.Perception, &scores.Strength} {
		*field = onScale(*field)
	}
	return scores
}

// Traits returns the derived values in play, mutations included.
func (c *Character) Traits(d *Data) Traits {
	traits := d.TraitsOf(c.Attributes())
	for i := range c.Mutations {
		for _, effect := range c.Mutations[i].Effects {
			if field := traits.field(effect.On); field != nil {
				*field += effect.By
			}
		}
	}
	// A mark-up below nothing would let a character trade in circles for profit.
	traits.Markup = max(traits.Markup, 0)
	traits.Life, traits.Stamina = max(traits.Life, 1), max(traits.Stamina, 1)
	traits.Regeneration, traits.Languages = max(traits.Regeneration, 1), max(traits.Languages, 1)
	traits.Points, traits.Capacity = max(traits.Points, 0), max(traits.Capacity, 0)
	return traits
}

// Resistance is the percentage of radiation that the body shrugs off.
func (c *Character) Resistance(d *Data) int {
	return min(max(c.Attributes().Constitution*d.Core().Resistance+c.effect("resistance", ""), 0), 100)
}

func (c *Character) effect(on, skill string) int {
	total := 0
	for i := range c.Mutations {
		for _, effect := range c.Mutations[i].Effects {
			if effect.On == on && (skill == "" || effect.Skill == skill) {
				total += effect.By
			}
		}
	}
	return total
}

func onScale(score int) int { return min(max(score, LowestScore), HighestScore) }

func valueOf(field *int) int {
	if field == nil {
		return 0
	}
	return *field
}
