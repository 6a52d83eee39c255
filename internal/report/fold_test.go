package report_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/report"
)

func TestFoldSumsUpOnlyLargeNewStacks(t *testing.T) {
	for name, test := range map[string]struct {
		queues          int
		isNew, fold, ok bool
	}{
		"large and new": {50, true, true, true},
		"small":         {5, true, true, false},
		"deployed":      {50, false, true, false},
		"not asked to":  {50, true, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			template := one("AWS::IAM::Role", "{ManagedPolicyArns: [admin]}")
			for i := range test.queues {
				template += fmt.Sprintf("  Q%d: {Type: 'AWS::SQS::Queue'}\n", i)
			}
			p := planOf(t, one("AWS::IAM::Role", "{}"), template)
			if test.isNew {
				p.Before = nil
			}
			got := render(t, report.Text, p, report.Options{Fold: test.fold})
			if !test.ok {
				wantInOrder(t, got, "Q4  AWS::SQS::Queue", "IAM changes", "admin")
				return
			}
			wantInOrder(t, got, "51 resources: SQS×50, IAM×1", "1 IAM statement", "--verbose")
			if strings.Contains(got, "Q4") || strings.Contains(got, "IAM changes") {
				t.Errorf("got the details too:\n%s", got)
			}
		})
	}
}

func TestVerdictStaysInSight(t *testing.T) {
	for height, want := range map[int]int{0: 1, 10: 2, 100: 1} {
		if got := strings.Count(render(t, report.Text, failing(t, "Thing"), report.Options{Height: height}), "would fail"); got != want {
			t.Errorf("in %d lines, the verdict comes %d times, want %d", height, got, want)
		}
	}
}
