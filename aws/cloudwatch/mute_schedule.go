package cloudwatch

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// CalendarDateTime is a minute on the calendar, in the time zone of a mute rule's schedule.
type CalendarDateTime struct{ Year, Month, Day, Hour, Minute int }

// format returns "" for the zero value, and reports a date that does not exist.
func (c CalendarDateTime) format(scope cdk.Scope, prop string) string {
	if c == (CalendarDateTime{}) {
		return ""
	}
	text := fmt.Sprintf("%04d-%02d-%02dT%02d:%02d", c.Year, c.Month, c.Day, c.Hour, c.Minute)
	if _, err := time.Parse("2006-01-02T15:04", text); err != nil {
		l2.Fail(scope, prop+" is "+text, "Give a date and a time that exist; months and days count from 1.")
	}
	return text
}

// ScheduleExpression says when an [AlarmMuteRule] begins to mute.
type ScheduleExpression struct {
	expression, timeZone string
	at                   CalendarDateTime
	bothDays             bool
}

// CronOptions holds the fields of a mute rule's cron expression. One that is empty matches every value.
type CronOptions struct {
	// Minute is required.
	Minute string
	Hour   string
	// Day is the day of the month. It excludes WeekDay.
	Day            string
	Month, WeekDay string
	// TimeZone is such as "Asia/Tokyo". If empty, it is UTC.
	TimeZone string
}

// ScheduleExpressionCron recurs whenever all the fields match.
func ScheduleExpressionCron(o CronOptions) ScheduleExpression {
	s := ScheduleExpression{timeZone: o.TimeZone, bothDays: o.Day != "" && o.WeekDay != ""}
	if o.Minute != "" {
		fields := l2.Map([]string{o.Minute, o.Hour, o.Day, o.Month, o.WeekDay}, func(field string) string { return cmp.Or(field, "*") })
		s.expression = "cron(" + strings.Join(fields, " ") + ")"
	}
	return s
}

// ScheduleExpressionAt happens once. An empty time zone is UTC.
func ScheduleExpressionAt(date CalendarDateTime, timeZone string) ScheduleExpression {
	return ScheduleExpression{at: date, timeZone: timeZone}
}

// ScheduleExpressionExpression is a schedule in CloudWatch's own syntax. An empty time zone is UTC.
func ScheduleExpressionExpression(expression, timeZone string) ScheduleExpression {
	return ScheduleExpression{expression: expression, timeZone: timeZone}
}

func (s ScheduleExpression) render(scope cdk.Scope) string {
	if moment := s.at.format(scope, "the date of Schedule"); moment != "" {
		return "at(" + moment + ")"
	}
	l2.NotBoth(scope, "Day", s.bothDays, "WeekDay", s.bothDays)
	l2.Required(scope, "Schedule, with a Minute if it is a cron schedule,", s.expression)
	return s.expression
}
