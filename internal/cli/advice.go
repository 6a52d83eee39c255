package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

// advise adds to each failed result the commands that can help, ready to paste,
// and returns the failures.
func (c *cli) advise(results []deploy.Result) error {
	var failures []error
	for i := range results {
		r := &results[i]
		if advice, ok := errors.AsType[*deploy.Advice](r.Err); ok {
			for _, remedy := range advice.Remedies {
				r.Err = fmt.Errorf("%w\n%s, run: %s", r.Err, remedy.Purpose, commandLine(slices.Concat(remedy.Args, c.flagsToReach(r.Environment))))
			}
		}
		if r.Err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.Stack, r.Err))
		}
	}
	return errors.Join(failures...)
}

// flagsToReach gives the flags with which another command finds a stack in env.
func (c *cli) flagsToReach(env assembly.Environment) []string {
	var flags []string
	add := func(needed bool, flag, value string) {
		if needed {
			flags = append(flags, flag, value)
		}
	}
	defaults := deploy.LocalDefaults("")
	if c.aws != nil {
		defaults = c.aws.Defaults()
	}
	add(!c.local(), "--target", c.target)
	add(c.state != ".cairn", "--state", c.state)
	add(c.profile != "", "--profile", c.profile)
	add(c.region != "" || env.Region != defaults.Region, "--region", env.Region)
	// Only the app knows the role that leads to another account.
	if env.Account != defaults.Account && c.project != nil && c.project.App != "" {
		add(true, "--app", c.project.App)
		for _, pair := range c.context {
			add(true, "--context", pair)
		}
	}
	return flags
}

var shellSafe = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

func commandLine(args []string) string {
	line := "cairn"
	for _, arg := range args {
		if !shellSafe.MatchString(arg) {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		line += " " + arg
	}
	return line
}
