// Package parking prices a stay in a car park, in cents.
package parking

const (
	freeMinutes = 15
	firstHour   = 800
	furtherHour = 400
	maxFee      = 3000
)

func Fee(minutes int) int {
	if minutes <= freeMinutes {
		return 0
	}
	furtherHours := (minutes - 1) / 60
	return min(firstHour+furtherHours*furtherHour, maxFee)
}
