package lambdaeventsources

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

// mapped is the part of a source that Lambda polls.
type mapped struct {
	source  cdk.Scope
	mapping *lambda.EventSourceMapping
}

func (m *mapped) add(target lambda.Invocable, kind string, options lambda.EventSourceMappingOptions) {
	m.mapping = target.AddEventSourceMapping(kind+"EventSource:"+cdk.UniqueID(m.source), options)
}

// EventSourceMapping returns the mapping, or nil until the source is added to a function.
func (m *mapped) EventSourceMapping() *lambda.EventSourceMapping { return m.mapping }

// EventSourceMappingID returns the mapping's UUID. The source must have been added to a function.
func (m *mapped) EventSourceMappingID() string { return m.attribute((*lambda.EventSourceMapping).ID) }

// EventSourceMappingARN returns the mapping's ARN. The source must have been added to a function.
func (m *mapped) EventSourceMappingARN() string { return m.attribute((*lambda.EventSourceMapping).ARN) }

func (m *mapped) attribute(of func(*lambda.EventSourceMapping) string) string {
	if m.mapping != nil {
		return of(m.mapping)
	}
	if !l2.IsNil(m.source) {
		l2.Fail(m.source, "its event source has no mapping yet", "Add the source to a function first.")
	}
	return "missing"
}
