package w2201

// Forecast is what a plan leads to if each Medic check passes on its LikelyTry.
type Forecast struct {
	// Life holds each character's life at the start and after every hour.
	Life   [][]int
	Events []Event
	After  Party
	// Faces are the assumed dice: Advance gives this very result with them.
	Faces []int
}

// LikelyTry is the first try by which a check has more likely passed than not,
// counting an even chance as passed. It is 0 if the check cannot pass.
func (c Check) LikelyTry() int {
	if c.Percent() == 0 {
		return 0
	}
	try := 1
	for failing, all := 100-c.Percent(), 100; failing*2 > all; try++ {
		failing, all = failing*(100-c.Percent()), all*100
	}
	return try
}

// Forecast plays the plan out on a copy of the party.
func (p Party) Forecast(d *Data, plan Plan) Forecast {
	forecast := Forecast{After: p.Clone(), Life: make([][]int, len(p))}
	for i := range p {
		forecast.Life[i] = make([]int, 0, min(max(plan.Hours, 0), MaxHours)+1)
	}
	record := func() {
		for i := range forecast.After {
			forecast.Life[i] = append(forecast.Life[i], forecast.After[i].Life)
		}
	}
	assumed := func(_ string, check Check, failed int) int {
		face := 1
		if failed+1 >= check.LikelyTry() {
			face = Die
		}
		forecast.Faces = append(forecast.Faces, face)
		return face
	}
	record()
	forecast.Events = forecast.After.advance(d, plan, assumed, record)
	return forecast
}

// AsKnown returns the party and the plan as the characters know them: without
// a working Geiger counter, there seems to be no radiation at all.
func (p Party) AsKnown(plan Plan) (Party, Plan) {
	if p.HasGeiger() {
		return p, plan
	}
	known := p.Clone()
	for i := range known {
		known[i].Dose, known[i].Sickening = 0, 0
	}
	plan.Rads = 0
	return known, plan
}

// OtherCare is the plan to compare with, to show what a medic changes: no care
// if the party has some, and a visiting medic if it has none.
func (p Party) OtherCare(d *Data, plan Plan) Plan {
	if p.Carer(d, plan).Level > 0 {
		plan.Untended = true
	} else {
		plan.Untended, plan.Visitor = false, d.Core().VisitorMedic
	}
	return plan
}

// Turns lists the hours at which one character's state changes.
func (f Forecast) Turns(who int) []Event {
	var turns []Event
	for _, event := range f.Events {
		if event.Who == who && event.What == StateMoved {
			turns = append(turns, event)
		}
	}
	return turns
}
