package applicationautoscaling

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Schedule says when something happens. A mistake in one is reported where it is used.
type Schedule struct {
	expression   string
	mistake, fix string
	// minuteUnset is whether a cron schedule fires every minute without saying so.
	minuteUnset bool
}

// CronOptions holds the fields of a cron expression. One that is empty matches every value, Minute too.
type CronOptions struct {
	Minute, Hour string
	// Day is the day of the month. It excludes WeekDay.
	Day                  string
	Month, WeekDay, Year string
}

// ScheduleExpression is a schedule in the service's own syntax, such as "rate(2 hours)".
func ScheduleExpression(expression string) Schedule { return Schedule{expression: expression} }

// ScheduleAt fires once, at a moment that is written in UTC.
func ScheduleAt(moment time.Time) Schedule {
	return ScheduleExpression("at(" + moment.UTC().Format("2006-01-02T15:04:05") + ")")
}

// ScheduleRate fires at an interval of whole minutes.
func ScheduleRate(interval time.Duration) Schedule {
	unit, name := time.Minute, "minute"
	switch {
	case interval <= 0 || interval%time.Minute != 0:
		return Schedule{mistake: fmt.Sprintf("the schedule's rate is %v", interval), fix: "Give whole minutes, as in 5 * time.Minute."}
	case interval%l2.Day == 0:
		unit, name = l2.Day, "day"
	case interval%time.Hour == 0:
		unit, name = time.Hour, "hour"
	}
	if interval != unit {
		name += "s"
	}
	return ScheduleExpression(fmt.Sprintf("rate(%d %s)", interval/unit, name))
}

// ScheduleCron fires whenever all the fields match.
func ScheduleCron(options CronOptions) Schedule {
	day, weekDay := cmp.Or(options.Day, "*"), "?"
	if options.WeekDay != "" {
		if options.Day != "" {
			return Schedule{mistake: "the schedule has both Day and WeekDay", fix: "Keep one of them."}
		}
		day, weekDay = "?", options.WeekDay
	}
	fields := []string{cmp.Or(options.Minute, "*"), cmp.Or(options.Hour, "*"), day, cmp.Or(options.Month, "*"), weekDay, cmp.Or(options.Year, "*")}
	return Schedule{expression: "cron(" + strings.Join(fields, " ") + ")", minuteUnset: options.Minute == ""}
}

// ExpressionString returns the schedule in the service's syntax, or "" if it has a mistake.
func (s Schedule) ExpressionString() string { return s.expression }

// Bind is [Schedule.ExpressionString] for a construct that uses the schedule, on which it reports mistakes.
func (s Schedule) Bind(scope cdk.Scope) string {
	switch {
	case s.mistake != "":
		l2.Fail(scope, s.mistake, s.fix)
	case s.minuteUnset:
		cdk.AnnotationsOf(scope).AddWarning("@aws-cdk/aws-applicationautoscaling:defaultRunEveryMinute",
			`the cron schedule has no Minute, so it fires every minute; set it to "0" for once an hour, or to "*" to confirm`)
	default:
		l2.Required(scope, "Schedule", s.expression)
	}
	return s.expression
}
