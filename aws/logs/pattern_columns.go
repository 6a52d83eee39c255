package logs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

const ellipsis = "..."

// SpaceDelimitedTextPattern is a [FilterPattern] for events that are columns with spaces between them.
type SpaceDelimitedTextPattern struct {
	columns []column
	mistake
}

type column struct{ name, condition string }

// FilterPatternSpaceDelimited matches events that have these columns. One of them may be
// "...", which stands for any number.
func FilterPatternSpaceDelimited(columns ...string) SpaceDelimitedTextPattern {
	p := SpaceDelimitedTextPattern{columns: l2.Map(columns, func(name string) column { return column{name: name} })}
	for i, name := range columns {
		if name == ellipsis && slices.Contains(columns[:i], ellipsis) {
			p.mistake = mistake{`has the column "..." twice`, "Name the columns that one of them stands for."}
		} else if name != ellipsis && !isColumnName(name) {
			p.mistake = mistake{fmt.Sprintf("has the column %q", name), "Use letters, digits, _ and - in a column's name."}
		}
	}
	return p
}

func isColumnName(name string) bool {
	return name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") == ""
}

// WhereString returns a pattern that also compares a column with text, by "=" or "!=".
func (p SpaceDelimitedTextPattern) WhereString(column, comparison, value string) SpaceDelimitedTextPattern {
	condition, m := compareText(column, comparison, value)
	return p.where(column, condition, m)
}

// WhereNumber returns a pattern that also compares a column with a number.
func (p SpaceDelimitedTextPattern) WhereNumber(column, comparison string, value float64) SpaceDelimitedTextPattern {
	condition, m := compareNumber(column, comparison, value)
	return p.where(column, condition, m)
}

func (p SpaceDelimitedTextPattern) where(name, condition string, m mistake) SpaceDelimitedTextPattern {
	i := slices.IndexFunc(p.columns, func(c column) bool { return c.name == name })
	if i < 0 || name == ellipsis {
		p.mistake = cmp.Or(p.mistake, mistake{fmt.Sprintf("has no column named %q", name), "Compare one of those given to FilterPatternSpaceDelimited."})
		return p
	}
	if earlier := p.columns[i].condition; earlier != "" {
		condition = earlier + " && " + condition
	}
	p.columns, p.mistake = slices.Clone(p.columns), cmp.Or(p.mistake, m)
	p.columns[i].condition = condition
	return p
}

// LogPatternString returns the pattern in the syntax of CloudWatch Logs.
func (p SpaceDelimitedTextPattern) LogPatternString() string {
	return "[" + strings.Join(l2.Map(p.columns, func(c column) string { return cmp.Or(c.condition, c.name) }), ", ") + "]"
}
