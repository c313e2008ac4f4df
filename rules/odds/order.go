package odds

// merge visits each value of either Dist, lowest first, with its chance in each.
func (d Dist) merge(other Dist, visit func(value int, p, q float64)) {
	for i, j := 0, 0; i < d.Len() || j < other.Len(); {
		switch {
		case j == other.Len() || i < d.Len() && d.values[i] < other.values[j]:
			visit(d.values[i], d.chances[i], 0)
			i++
		case i == d.Len() || other.values[j] < d.values[i]:
			visit(other.values[j], 0, other.chances[j])
			j++
		default:
			visit(d.values[i], d.chances[i], other.chances[j])
			i, j = i+1, j+1
		}
	}
}

// Higher gives the odds of the higher of two independent values.
func (d Dist) Higher(other Dist) Dist {
	var higher Dist
	var below, otherBelow float64
	d.merge(other, func(value int, p, q float64) {
		if value >= max(d.Min(), other.Min()) {
			higher.values = append(higher.values, value)
			higher.chances = append(higher.chances, p*otherBelow+q*below+p*q)
		}
		below, otherBelow = below+p, otherBelow+q
	})
	return higher
}

// Lower gives the odds of the lower of two independent values.
func (d Dist) Lower(other Dist) Dist { return d.Scale(-1).Higher(other.Scale(-1)).Scale(-1) }

// Versus gives the chances that a value from d is under, equal to and over an
// independent one from other.
func (d Dist) Versus(other Dist) (under, equal, over float64) {
	var below, otherBelow float64
	d.merge(other, func(_ int, p, q float64) {
		under, equal, over = under+q*below, equal+p*q, over+p*otherBelow
		below, otherBelow = below+p, otherBelow+q
	})
	all := under + equal + over
	if all == 0 {
		return 0, 0, 0
	}
	return under / all, equal / all, over / all
}
