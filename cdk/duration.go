package cdk

import (
	"fmt"
	"strconv"
	"time"
)

// ISODuration writes d as ISO 8601 does, such as "PT1H30M", for the policies that
// take that form. It is a mistake to use the result if d is negative or finer
// than a millisecond.
func ISODuration(d time.Duration) string {
	if d < 0 || d%time.Millisecond != 0 {
		return mistake(fmt.Sprintf("the duration %v is negative or finer than a millisecond", d), "Give it a unit, as in 5 * time.Minute.")
	}
	if d == 0 {
		return "PT0S"
	}
	const day = 24 * time.Hour
	part := func(amount float64, unit string) string {
		if amount == 0 {
			return ""
		}
		return strconv.FormatFloat(amount, 'f', -1, 64) + unit
	}
	text := "P" + part(float64(d/day), "D")
	if d%day != 0 {
		text += "T" + part(float64(d%day/time.Hour), "H") + part(float64(d%time.Hour/time.Minute), "M") +
			part(float64(d%time.Minute/time.Millisecond)/1000, "S")
	}
	return text
}
