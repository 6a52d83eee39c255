package logs

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// RetentionDays is how long events are kept. CloudWatch Logs takes only the periods named here.
type RetentionDays int

// The retention periods.
const (
	RetentionDaysOneDay         RetentionDays = 1
	RetentionDaysThreeDays      RetentionDays = 3
	RetentionDaysFiveDays       RetentionDays = 5
	RetentionDaysOneWeek        RetentionDays = 7
	RetentionDaysTwoWeeks       RetentionDays = 14
	RetentionDaysOneMonth       RetentionDays = 30
	RetentionDaysTwoMonths      RetentionDays = 60
	RetentionDaysThreeMonths    RetentionDays = 90
	RetentionDaysFourMonths     RetentionDays = 120
	RetentionDaysFiveMonths     RetentionDays = 150
	RetentionDaysSixMonths      RetentionDays = 180
	RetentionDaysOneYear        RetentionDays = 365
	RetentionDaysThirteenMonths RetentionDays = 400
	RetentionDaysEighteenMonths RetentionDays = 545
	RetentionDaysTwoYears       RetentionDays = 731
	RetentionDaysThreeYears     RetentionDays = 1096
	RetentionDaysFiveYears      RetentionDays = 1827
	RetentionDaysSixYears       RetentionDays = 2192
	RetentionDaysSevenYears     RetentionDays = 2557
	RetentionDaysEightYears     RetentionDays = 2922
	RetentionDaysNineYears      RetentionDays = 3288
	RetentionDaysTenYears       RetentionDays = 3653
	RetentionDaysInfinite       RetentionDays = 9999
)

// days returns the period as an L1 takes it, which is nil for ever.
func (r RetentionDays) days(scope cdk.Scope) *int {
	if r == 0 || r == RetentionDaysInfinite {
		return nil
	}
	periods := []int{1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653}
	if !slices.Contains(periods, int(r)) && !cdk.IsUnresolved(int(r)) {
		l2.Fail(scope, fmt.Sprintf("Retention is %d days, which CloudWatch Logs does not offer", r), "Use one of the RetentionDays constants.")
	}
	return new(int(r))
}
