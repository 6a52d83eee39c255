package stepfunctions

import (
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// WaitTime says how long a [Wait] lasts.
type WaitTime struct {
	field, text string
	duration    time.Duration
}

// WaitTimeDuration waits for that many whole seconds.
func WaitTimeDuration(duration time.Duration) WaitTime {
	return WaitTime{field: "Seconds", duration: duration}
}

// WaitTimeSeconds waits for as many seconds as a JSONata expression gives.
func WaitTimeSeconds(expression string) WaitTime { return textWait("Seconds", expression) }

// WaitTimeSecondsPath waits for as many seconds as are at a path.
func WaitTimeSecondsPath(path string) WaitTime { return textWait("SecondsPath", path) }

// WaitTimeTimestamp waits until a time such as "2030-01-01T00:00:00Z", or one that a JSONata expression gives.
func WaitTimeTimestamp(timestamp string) WaitTime { return textWait("Timestamp", timestamp) }

// WaitTimeTimestampPath waits until the time that is at a path.
func WaitTimeTimestampPath(path string) WaitTime { return textWait("TimestampPath", path) }

func textWait(field, text string) WaitTime {
	if text == "" {
		return WaitTime{}
	}
	return WaitTime{field: field, text: text}
}

// WaitProps configures a [Wait].
type WaitProps struct {
	// Time is required.
	Time WaitTime
	// StateName is the name in the definition. If empty, it is the construct's ID.
	StateName string
	// Comment describes the state.
	Comment string
	// QueryLanguage is the state machine's if empty.
	QueryLanguage QueryLanguage
	// Assign sets variables for the states that follow.
	Assign cdk.Object
}

// Wait is a state that lets time pass.
type Wait struct {
	step
	time cdk.Object
}

// NewWait adds a Wait state.
func NewWait(scope cdk.Scope, id string, props WaitProps) *Wait {
	w := &Wait{}
	register(w, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	w.setData("", "", nil, props.Assign)
	l2.Required(w, "Time", props.Time.field)
	if w.time = asl.Fields(props.Time.field, props.Time.text); props.Time.text == "" {
		w.time = asl.Fields("Seconds", new(seconds.Count(w, "Time", props.Time.duration)))
	}
	return w
}

// WaitJSONata is [NewWait] for a state that speaks JSONata.
func WaitJSONata(scope cdk.Scope, id string, props WaitProps) *Wait {
	props.QueryLanguage = QueryLanguageJSONata
	return NewWait(scope, id, props)
}

func (w *Wait) render(inherited QueryLanguage) cdk.Object {
	return slices.Concat(w.head("Wait", inherited), w.time, w.nextOrEnd(), asl.Fields("Assign", w.assign))
}
