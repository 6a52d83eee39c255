package engine_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

func TestClientsDeployAtOnce(t *testing.T) {
	const clients = 32
	for name, pace := range map[string]time.Duration{"at once": 0, "paced": time.Millisecond} {
		t.Run(name, func(t *testing.T) {
			e := simOpen(t, t.TempDir(), engine.Options{Pace: pace})
			h := server.New(e)
			var group errgroup.Group
			for i := range clients {
				group.Go(func() error { return simClient(h, simEnv(e), fmt.Sprint("S", i)) })
			}
			simCheck(t, group.Wait())
			if got, want := len(simSnapshot(t, simEnv(e)).Resources), clients*3; got != want {
				t.Errorf("resources = %d, want %d", got, want)
			}
		})
	}
}

// simClient creates a stack, updates it to three resources, and fails to add a fourth.
func simClient(h http.Handler, env *engine.Environment, stack string) error {
	if err := env.InjectFault(engine.Fault{StackName: stack, LogicalID: "R3", Action: engine.ActionCreate}); err != nil {
		return err
	}
	kind := "CREATE"
	for i, want := range []string{">CREATE_COMPLETE<", ">UPDATE_COMPLETE<", ">UPDATE_ROLLBACK_COMPLETE<"} {
		got, err := simDeploy(h, kind, stack, simChain(i+2))
		for err == nil && strings.Contains(got, "_IN_PROGRESS</StackStatus>") {
			time.Sleep(20 * time.Millisecond)
			got, err = simCall(h, "DescribeStacks", "StackName", stack)
		}
		if err != nil {
			return err
		}
		if !strings.Contains(got, want) {
			return fmt.Errorf("got %s, want %s", got, want)
		}
		kind = "UPDATE"
	}
	_, err := simCall(h, "ListStacks")
	return err
}
