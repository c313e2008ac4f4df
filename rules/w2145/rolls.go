package w2145

import "wasteland/rules/random"

// BulletsThatHit is how many of a burst land, given the face of the d6.
func BulletsThatHit(face, fired int) int { return (face*fired + sides - 1) / sides }

// Roll is how many of the thing one body leaves, which may be none.
func (l *Loot) Roll(source random.Source) int {
	const percent = 100
	if l.Chance > 0 && source.Roll(percent) > l.Chance {
		return 0
	}
	if l.Quantity.IsZero() {
		return 1
	}
	return max(0, l.Quantity.Total(source))
}
