package cloudwatch

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// query is one row of the flat list that an alarm or a graph makes of nested expressions.
type query struct {
	series   Series
	identity string
	// id is "" unless an expression refers to the row.
	id string
	// depth is 0 for a series that was asked for, and grows with each expression around it.
	depth int
	// axis is "" for a row that only feeds an expression.
	axis string
	// rival is another series that claims the row's ID.
	rival Series
}

const leftAxis, rightAxis = "left", "right"

// queries holds each series once per ID, in the order in which they are met.
type queries []*query

// add lists series on an axis, each followed by all that it is computed from.
func (q *queries) add(axis string, series ...Series) {
	for _, s := range series {
		q.visit(query{series: s, axis: axis})
	}
}

func (q *queries) visit(wanted query) {
	if l2.IsNil(wanted.series) {
		return
	}
	wanted.identity = wanted.series.identity()
	switch row := q.find(wanted); {
	case row == nil:
		*q = append(*q, &wanted)
	case row.identity != wanted.identity:
		row.rival = wanted.series
	default:
		if row.id == "" {
			row.id = wanted.id
		}
		if row.axis == "" {
			row.axis = wanted.axis
		}
	}
	if e, ok := wanted.series.(*MathExpression); ok {
		for _, input := range e.props.UsingMetrics {
			q.visit(query{series: input.Metric, id: input.ID, depth: wanted.depth + 1})
		}
	}
}

// find returns the row that has the wanted ID, or else the latest with the same data if it can take that ID.
func (q *queries) find(wanted query) *query {
	var same *query
	for _, row := range *q {
		if wanted.id != "" && row.id == wanted.id {
			return row
		}
		if row.identity == wanted.identity {
			same = row
		}
	}
	if same != nil && same.id != "" && wanted.id != "" {
		return nil
	}
	return same
}

func (q *queries) checkIDs(scope cdk.Scope) {
	for _, row := range *q {
		if row.rival != nil {
			l2.Fail(scope, fmt.Sprintf("the ID %q stands for both %q and %q", row.id, row.series, row.rival),
				"Rename one: the expressions of an alarm or a widget share their IDs.")
		}
	}
}
