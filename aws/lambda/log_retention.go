package lambda

import (
	"github.com/cairn-cdk/cairn/aws/internal/logretention"
	"github.com/cairn-cdk/cairn/aws/logs"
)

// LogGroup returns where the function's logs go. If the stack does not hold that group,
// this adds a custom resource which makes it, and which removes any limit on its retention.
// For an imported function, it only names the default group.
func (f *Function) LogGroup() *logs.LogGroup {
	if f.logGroup != nil {
		return f.logGroup
	}
	name := logGroupPrefix + f.name
	if f.l1 != nil {
		name = logretention.New(f, "LogRetention", name, 0, nil)
	}
	f.logGroup = logs.LogGroupFromName(f, "LogGroup", name)
	return f.logGroup
}
