package cloudwatch

import (
	"time"

	"github.com/cairn-cdk/cairn/cdk"
)

// SearchExpressionProps describes a [SearchExpression].
type SearchExpressionProps struct {
	// Expression is a call of SEARCH. It is required.
	Expression string
	// Period is the time that one data point covers. The default is 5 minutes.
	Period time.Duration
	// Label goes before the name of each line that is found.
	Label string
	// Color is the colour of the lines, such as "#d62728".
	Color string
	// Visible, if false, hides the lines.
	Visible *bool
	// SearchAccount and SearchRegion say where to look. They default to those of the dashboard.
	SearchAccount, SearchRegion string
}

// SearchExpressionOptions changes a [SearchExpression]. A field that is zero keeps the expression's value.
type SearchExpressionOptions = MathExpressionOptions

// SearchExpression finds metrics each time a graph is drawn. An alarm cannot watch one.
type SearchExpression struct{ math *MathExpression }

// NewSearchExpression describes a search. It creates nothing in AWS.
func NewSearchExpression(props SearchExpressionProps) *SearchExpression {
	return &SearchExpression{NewMathExpression(MathExpressionProps{
		Expression: props.Expression, Period: props.Period, Label: props.Label, Color: props.Color, Visible: props.Visible,
		SearchAccount: props.SearchAccount, SearchRegion: props.SearchRegion,
	})}
}

// With returns a copy of the search with the options that are set.
func (e *SearchExpression) With(options SearchExpressionOptions) *SearchExpression {
	return &SearchExpression{e.math.With(options)}
}

// Expression returns the call of SEARCH.
func (e *SearchExpression) Expression() string { return e.math.Expression() }

// Period returns the time that one data point covers.
func (e *SearchExpression) Period() time.Duration { return e.math.Period() }

// String returns the label, or else the expression.
func (e *SearchExpression) String() string { return e.math.String() }

// Validate reports the mistakes in the search on scope, and returns whether there are none.
func (e *SearchExpression) Validate(scope cdk.Scope) bool { return e.math.validateParts(scope) }

func (e *SearchExpression) withPeriod(period time.Duration) Series {
	return e.With(SearchExpressionOptions{Period: period})
}

func (e *SearchExpression) identity() string { return e.math.identity() }
