package fight

import (
	"encoding/json"

	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// draft is the attack that the GM has begun to choose. It outlasts a reload.
type draft struct {
	// Fight is the record's key, and is empty when nothing has been chosen.
	Fight  string       `json:"fight"`
	Attack fight.Action `json:"attack"`
}

func (s *screen) setDraft(d draft) {
	if d.Fight == "" && s.draft.Fight == "" {
		return
	}
	s.draft = d
	encoded, _ := json.Marshal(d) // An attack is strings and numbers.
	prefer(s.env, draftKey, string(encoded))
}

func (s *screen) restoreDraft() {
	s.draft = draft{}
	if encoded, _ := s.env.Device.Get(draftKey); json.Unmarshal([]byte(encoded), &s.draft) != nil {
		s.draft = draft{}
	}
}

// attack is what the main button would do: the draft, or the acting fighter's
// likeliest attack. There is none between turns.
func (s *screen) attack() (action fight.Action, exists bool) {
	fighters, chosen := s.record.Now.Fighters, s.draft.Attack
	fits := func(i int) bool { return i >= 0 && i < len(fighters) && fighters[i].Present() }
	if s.record.Simulated && s.record.Undone > 0 {
		return action, false // The replay has already chosen.
	}

	if s.draft.Fight == s.record.Key && s.draft.Fight != "" && fits(chosen.By) && fits(chosen.On) && fighters[chosen.By].Up() {
		return chosen, true
	}
	if current := s.view().Current(); current != combat.Nobody {
		return s.record.Suggest(tables(s.env), current), true
	}
	return action, false
}

// choose changes one part of the attack.
func (s *screen) choose(change func(attack *fight.Action)) {
	if attack, exists := s.attack(); exists {
		change(&attack)
		s.setDraft(draft{s.record.Key, attack})
	}
}
