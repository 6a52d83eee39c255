package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

// A source lists candidates. It reads only what is on this machine, never runs the app,
// and has nothing to say where it fails.
type source func(ctx context.Context) []string

// addCompletions tells the shell what each command's arguments and flags take.
func (c *cli) addCompletions(root *cobra.Command) {
	app, deployed := offer(c.appStacks), offer(c.deployedStacks)
	arguments := map[string]cobra.CompletionFunc{
		"synth": app, "ls": app, "plan": app, "diff": app, "deploy": app, "graph": byPosition(app),
		"status": deployed, "outputs": deployed, "destroy": deployed, "rollback": deployed, "drift": deployed, "events": byPosition(deployed),
		"local fail":       byPosition(oneOf("create", "update", "delete"), offer(c.deployedResources)),
		"local edit":       byPosition(offer(c.deployedResources)),
		"amplify override": byPosition(oneOf("api", "auth", "root", "storage")),
		"init":             byPosition(folders), "amplify eject": byPosition(folders),
	}
	values := map[string]cobra.CompletionFunc{
		"target": oneOf("local", "aws"), "format": oneOf("text", "markdown"), "graph format": oneOf(graphFormats...),
		"stack-name": deployed, "from-stack": deployed, "region": offer(c.knownRegions), "context": c.contextKeys,
		"app": folders, "source": folders, "from-assembly": folders,
	}
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		name := strings.TrimPrefix(cmd.CommandPath(), root.Name()+" ")
		if cmd.ValidArgsFunction == nil && cmd.ValidArgs == nil && !cmd.HasSubCommands() {
			cmd.ValidArgsFunction = firstOf(arguments[name], cobra.NoFileCompletions)
		}
		add := func(flag *pflag.Flag) {
			if flag.NoOptDefVal == "" {
				// The only error is that the flag has a completion of its own.
				_ = cmd.RegisterFlagCompletionFunc(flag.Name, firstOf(values[name+" "+flag.Name], values[flag.Name], byPlaceholder(flag)))
			}
		}
		cmd.Flags().VisitAll(add)
		cmd.PersistentFlags().VisitAll(add)
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(root)
}

var folders = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)

// byPlaceholder goes by what the flag's help calls its value.
func byPlaceholder(flag *pflag.Flag) cobra.CompletionFunc {
	switch placeholder, _ := pflag.UnquoteUsage(flag); strings.ToLower(placeholder) {
	case "folder", "dir":
		return folders
	case "file":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return cobra.NoFileCompletions
}

func firstOf(choices ...cobra.CompletionFunc) cobra.CompletionFunc {
	return choices[slices.IndexFunc(choices, func(f cobra.CompletionFunc) bool { return f != nil })]
}

func byPosition(each ...cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= len(each) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return each[len(args)](cmd, args, typed)
	}
}

func oneOf(words ...string) cobra.CompletionFunc {
	return offer(func(context.Context) []string { return slices.Clone(words) })
}

// offer gives the candidates that go on from what is typed and are not on the line yet.
func offer(list source) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		ctx, cancel := context.WithTimeout(cmd.Root().Context(), time.Second)
		defer cancel()
		words := slices.DeleteFunc(list(ctx), func(word string) bool {
			return word == "" || !strings.HasPrefix(word, typed) || slices.Contains(args, word) || !safeToInsert(word)
		})
		slices.Sort(words)
		return slices.Compact(words), cobra.ShellCompDirectiveNoFileComp
	}
}

// safeToInsert reports a word that no shell would run. Bash inserts what several candidates
// have in common without quoting it, and evaluates the line at the next Tab.
func safeToInsert(word string) bool {
	return termtext.Printable(word) == word && !strings.ContainsAny(word, "$`;&|<>()'\"\\!")
}

// lastStacks returns the stacks that the app wrote when it last ran.
func (c *cli) lastStacks() []*assembly.Stack {
	project, err := c.readProject()
	if err != nil {
		return nil
	}
	dir := project.Output
	if project.AppIsFolder() {
		dir = project.App
	}
	a, err := assembly.Read(dir)
	if err != nil {
		return nil
	}
	return a.Stacks
}

func (c *cli) appStacks(ctx context.Context) (names []string) {
	for _, s := range c.lastStacks() {
		names = append(names, s.DisplayName)
	}
	if len(names) == 0 {
		return c.deployedStacks(ctx)
	}
	return names
}

// deployedStacks takes the app's stacks for those on AWS, which it must not ask.
func (c *cli) deployedStacks(ctx context.Context) (names []string) {
	if !c.local() {
		for _, s := range c.lastStacks() {
			names = append(names, s.Name)
		}
	}
	for _, s := range c.peek(ctx) {
		names = append(names, s.Name)
	}
	return names
}

func (c *cli) deployedResources(ctx context.Context) (names []string) {
	for _, s := range c.peek(ctx) {
		resources, _ := s.Resources(ctx)
		for _, r := range resources {
			names = append(names, s.Name+"/"+r.LogicalID)
		}
	}
	return names
}

func (c *cli) knownRegions(ctx context.Context) []string {
	regions := []string{deploy.LocalDefaults("").Region}
	for _, s := range c.lastStacks() {
		regions = append(regions, s.Environment.Region)
	}
	for _, s := range c.peek(ctx) {
		regions = append(regions, s.Environment.Region)
	}
	return slices.DeleteFunc(regions, func(region string) bool { return !regionName().MatchString(region) })
}

// contextKeys offers the project's own keys, and not the feature flags or lookups.
func (c *cli) contextKeys(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	keys, directive := offer(func(context.Context) (keys []string) {
		if project, err := c.readProject(); err == nil {
			for key := range project.Context {
				if !strings.Contains(key, ":") {
					keys = append(keys, key+"=")
				}
			}
		}
		return keys
	})(cmd, nil, typed)
	return keys, directive | cobra.ShellCompDirectiveNoSpace
}

// peek lists the local target's stacks. It does not wait for the state, and its slow pace
// leaves an unfinished operation as it is.
func (c *cli) peek(ctx context.Context) []*deploy.Deployed {
	if !c.local() || c.stateless() {
		return nil
	}
	var target *deploy.Target
	if c.openEngine(engine.Options{LockWait: time.Millisecond, Pace: time.Hour}) == nil {
		target = deploy.Local(c.engine, c.region)
	} else if client := server.Connect(ctx, c.state); client != nil {
		target = deploy.Served(client, c.region)
	} else {
		return nil
	}
	stacks, _ := target.List(ctx, deploy.Query{Region: c.region})
	return stacks
}
