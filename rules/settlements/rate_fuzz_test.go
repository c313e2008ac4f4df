package settlements

import "testing"

func FuzzParseRate(f *testing.F) {
	for _, text := range []string{"1", "0.25", "1,5", "-1", "1e9", "NaN"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if rate, err := ParseRate(text); err == nil && rate < 1 {
			t.Errorf("%q gives the rate %d", text, rate)
		}
	})
}
