package cli

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/internal/termtext"
)

// commandGroups order the root's help. A command that is in none joins the last.
var commandGroups = []struct {
	title    string
	commands []string
}{
	{"Write an app", []string{"init", "synth", "ls", "context"}},
	{"Look before you deploy", []string{"plan", "diff", "graph"}},
	{"Change stacks", []string{"deploy", "rollback", "destroy", "bootstrap"}},
	{"See what is deployed", []string{"status", "outputs", "events", "drift"}},
	{"Use the local engine", []string{"serve", "local"}},
	{"More", []string{"amplify", "completion", "help"}},
}

// addHelp sets the layout of help, and gives examples to the commands that cobra adds.
func addHelp(root *cobra.Command) {
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { fmt.Print(helpText(cmd, newScreen(os.Stdout))) })
	root.SetHelpCommand(&cobra.Command{
		Use: "help [COMMAND]", Short: "Explain a command", Example: "  cairn help deploy\n  cairn help amplify push",
		ValidArgsFunction: func(_ *cobra.Command, path []string, typed string) (names []string, _ cobra.ShellCompDirective) {
			if parent, rest, err := root.Find(path); err == nil && len(rest) == 0 {
				for _, sub := range parent.Commands() {
					if sub.IsAvailableCommand() && strings.HasPrefix(sub.Name(), typed) {
						names = append(names, sub.Name())
					}
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, path []string) error {
			cmd, rest, err := root.Find(path)
			if err != nil || len(rest) > 0 {
				return badInput(fmt.Errorf("there is no command %q\nSee: cairn --help", strings.Join(path, " ")))
			}
			cmd.InitDefaultHelpFlag()
			cmd.InitDefaultVersionFlag()
			return cmd.Help()
		},
	})
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Short = "Print the script with which a shell completes commands"
	completion.Long = "Print the script with which a shell completes commands, flags and stack names. Load it from the shell's start-up file. " +
		"Names come from the app's last run and from the local state; completion never runs the app or reaches AWS."
	completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	loads := map[string]string{
		"bash": "source <(cairn completion bash)", "zsh": "source <(cairn completion zsh)", "fish": "cairn completion fish | source",
		"powershell": "cairn completion powershell | Out-String | Invoke-Expression",
	}
	needs := map[string]string{"bash": " It needs the bash-completion package.", "zsh": " Load it after compinit."}
	for _, shell := range completion.Commands() {
		shell.Short = "Print the script for " + shell.Name()
		shell.Long, shell.Example = shell.Short+"."+needs[shell.Name()], "  "+loads[shell.Name()]
		completion.Example += shell.Example + "\n"
	}
}

// A helpPage is laid out for a width.
type helpPage struct {
	strings.Builder
	screen *screen
	width  int
}

func helpText(cmd *cobra.Command, s *screen) string {
	const widest = 100
	p := &helpPage{screen: s, width: min(cmp.Or(s.width(), widest), widest)}
	for i, paragraph := range strings.Split(cmp.Or(cmd.Long, cmd.Short+"."), "\n\n") {
		if i > 0 {
			p.WriteString("\n")
		}
		if !strings.Contains("\n"+paragraph, "\n ") {
			paragraph = termtext.Hang(strings.ReplaceAll(paragraph, "\n", " "), "", p.width)
		}
		p.WriteString(paragraph + "\n")
	}
	usage := cmd.UseLine()
	if cmd.HasAvailableSubCommands() {
		usage = cmd.CommandPath() + " COMMAND [flags]"
	}
	p.section("Usage", termtext.Hang("  "+usage, "      ", p.width)+"\n")
	if len(cmd.Aliases) > 0 {
		p.section("Aliases", "  "+cmd.NameAndAliases()+"\n")
	}
	p.section("Examples", p.examples(cmd.Example))
	p.commands(cmd)
	p.section("Flags", p.flags(cmd.LocalFlags()))
	p.section("Shared flags", p.flags(cmd.InheritedFlags()))
	if cmd.HasAvailableSubCommands() {
		p.WriteString("\nFor more: " + cmd.CommandPath() + " COMMAND --help\n")
	}
	return p.String()
}

func (p *helpPage) section(title, body string) {
	if body != "" {
		p.WriteString("\n" + p.screen.paint(bold, title+":") + "\n" + body)
	}
}

// examples breaks a long command as a shell would read it.
func (p *helpPage) examples(text string) (body string) {
	shellWord := regexp.MustCompile(`(?:--?\w\S* )?(?:'[^']*'|"[^"]*"|\S)+`) // A flag stays with its value.
	for example := range strings.Lines(text) {
		command, remark, _ := strings.Cut(strings.TrimSpace(example), "   ")
		if remark = strings.TrimLeft(remark, " #"); remark != "" {
			body += p.screen.paint(dim, termtext.Hang("  # "+remark, "  # ", p.width)) + "\n"
		}
		body += "  " + strings.ReplaceAll(termtext.Fill(shellWord.FindAllString(command, -1), " ", "    ", p.width-6), "\n", " \\\n  ") + "\n"
	}
	return body
}

func (p *helpPage) commands(parent *cobra.Command) {
	rest := slices.DeleteFunc(slices.Clone(parent.Commands()), func(cmd *cobra.Command) bool { return cmd.Hidden })
	nameWidth := 0
	for _, cmd := range rest {
		nameWidth = max(nameWidth, len(cmd.Name()))
	}
	entries := func(commands []*cobra.Command) (body string) {
		for _, cmd := range commands {
			body += p.entry(cmd.Name(), nameWidth, cmd.Short)
		}
		return body
	}
	if parent.HasParent() {
		p.section("Commands", entries(rest))
		return
	}
	for i, group := range commandGroups {
		var members []*cobra.Command
		for _, name := range group.commands {
			if at := slices.IndexFunc(rest, func(cmd *cobra.Command) bool { return cmd.Name() == name }); at >= 0 {
				members, rest = append(members, rest[at]), slices.Delete(rest, at, at+1)
			}
		}
		if i == len(commandGroups)-1 {
			members = append(members, rest...)
		}
		p.section(group.title, entries(members))
	}
}

func (p *helpPage) flags(flags *pflag.FlagSet) (body string) {
	const nameWidth, narrow = 28, 72
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		placeholder, usage := pflag.UnquoteUsage(flag)
		name := strings.TrimSpace("--" + flag.Name + " " + strings.ToUpper(placeholder))
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "false", "0", "0s", "[]"}, flag.DefValue) {
			usage += " (default " + flag.DefValue + ")"
		}
		switch {
		case p.width < narrow:
			body += p.entry(name, 2, usage)
		case flag.Shorthand == "":
			body += p.entry("    "+name, nameWidth, usage)
		default:
			body += p.entry(name, nameWidth, usage)
		}
	})
	return body
}

// entry puts text beside a name, or below one that is too long.
func (p *helpPage) entry(name string, nameWidth int, text string) string {
	indent := strings.Repeat(" ", nameWidth+4)
	text = termtext.Hang(indent+text, indent, p.width) + "\n"
	if len(name) > nameWidth {
		return "  " + name + "\n" + text
	}
	return "  " + name + text[len(name)+2:]
}
