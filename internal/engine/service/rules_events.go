package service

import (
	"strings"
)

func eventsRules() map[string]rules {
	return map[string]rules{
		"AWS::Events::Rule": {check: checkEventRule, lengths: map[string]int{"Name": 64}},
	}
}

func checkEventRule(_ Host, r *Resource) error {
	v := r.values()
	switch {
	case len(v.all("Targets")) > 5:
		return rejected("A rule can have at most 5 targets")
	case v.has("ScheduleExpression") && v.seen("EventBusName") && r.expand("${tail:EventBusName|=default}") != "default":
		return rejected("ScheduleExpression is supported only on the default event bus")
	}
	for _, target := range v.objects("Targets") {
		if isFIFOQueue(target.text("Arn")) && !target.has("SqsParameters/MessageGroupId") {
			return rejected("The target %s is a FIFO queue, and needs SqsParameters with a MessageGroupId", target.text("Id"))
		}
	}
	return checkCron(v.text("ScheduleExpression"))
}

func checkCron(expression string) error {
	inner, isCron := strings.CutPrefix(expression, "cron(")
	if fields := strings.Fields(inner); isCron && (len(fields) != 6 || fields[2] != "?" && fields[4] != "?") {
		return rejected("ScheduleExpression is not valid: cron takes six fields, with ? for the day of the month or of the week")
	}
	return nil
}
