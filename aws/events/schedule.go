package events

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Schedule says when a rule fires. The zero value is no schedule.
type Schedule struct {
	expression string
	// mistake and fix are reported by the rule, since a schedule has no scope.
	mistake, fix string
	everyMinute  bool
}

// CronOptions are the fields of a cron expression, in UTC. An empty one matches always.
type CronOptions struct {
	Minute, Hour, Month, Year string
	// Day is the day of the month. It cannot be set together with WeekDay.
	Day, WeekDay string
}

// ScheduleExpression is a schedule in EventBridge's own syntax, such as "rate(5 minutes)".
func ScheduleExpression(expression string) Schedule { return Schedule{expression: expression} }

// ScheduleRate fires at an interval, which is a whole number of minutes.
func ScheduleRate(interval time.Duration) Schedule {
	if interval <= 0 || interval%time.Minute != 0 {
		return Schedule{expression: "rate(1 minute)", mistake: "the schedule's rate is " + interval.String(), fix: "Give a whole number of minutes, as in 5 * time.Minute."}
	}
	count, unit := interval/time.Minute, "minute"
	if interval%l2.Day == 0 {
		count, unit = interval/l2.Day, "day"
	} else if interval%time.Hour == 0 {
		count, unit = interval/time.Hour, "hour"
	}
	if count > 1 {
		unit += "s"
	}
	return Schedule{expression: "rate(" + strconv.Itoa(int(count)) + " " + unit + ")"}
}

// ScheduleCron fires at the times that match. Without a Minute, that is every minute.
func ScheduleCron(o CronOptions) Schedule {
	s := Schedule{everyMinute: o.Minute == ""}
	day := cmp.Or(o.Day, "*")
	if o.WeekDay != "" {
		if day = "?"; o.Day != "" {
			s.mistake, s.fix = "the schedule has both Day and WeekDay", "Keep one of them."
		}
	}
	fields := []string{cmp.Or(o.Minute, "*"), cmp.Or(o.Hour, "*"), day, cmp.Or(o.Month, "*"), cmp.Or(o.WeekDay, "?"), cmp.Or(o.Year, "*")}
	s.expression = "cron(" + strings.Join(fields, " ") + ")"
	return s
}

// ExpressionString returns the schedule in EventBridge's syntax.
func (s Schedule) ExpressionString() string { return s.expression }

func (s Schedule) check(scope cdk.Scope) {
	if s.mistake != "" {
		l2.Fail(scope, s.mistake, s.fix)
	}
	if s.everyMinute {
		cdk.AnnotationsOf(scope).AddWarning("@aws-cdk/aws-events:scheduleWillRunEveryMinute",
			`the cron schedule has no Minute, so it fires every minute; set Minute to "*" if that is meant`)
	}
}
