package cdk

import (
	"strconv"
	"strings"
)

// propertyPath is the way down to a value in an element's entry.
type propertyPath []step

// step is a key, or a list index if the key is "".
type step struct {
	key   string
	index int
}

func (s step) name() string {
	if s.key == "" {
		return strconv.Itoa(s.index)
	}
	return s.key
}

func (p *propertyPath) push(key string) { *p = append(*p, step{key: key}) }
func (p *propertyPath) pushIndex(i int) { *p = append(*p, step{index: i}) }
func (p *propertyPath) pop()            { *p = (*p)[:len(*p)-1] }

// String gives the path as the user's props have it: "Rules[0].Status".
func (p propertyPath) String() string {
	const mostSteps = 20
	if len(p) > 1 && p[0].key == "Properties" {
		p = p[1:]
	}
	var b strings.Builder
	for _, s := range p[:min(len(p), mostSteps)] {
		switch {
		case isIntrinsicName(s.key):
			return b.String()
		case s.key == "":
			b.WriteString("[" + s.name() + "]")
		case b.Len() == 0:
			b.WriteString(s.key)
		case keepOnly(s.key, "_") == s.key:
			b.WriteString("." + s.key)
		default:
			b.WriteString("[" + strconv.Quote(s.key) + "]")
		}
	}
	return b.String()
}
