package ec2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/token"
)

// UserData is the script that an instance runs when it first starts. It can be
// added to until synthesis, and a mistake in it is reported where it is used.
type UserData interface {
	// AddCommands appends lines.
	AddCommands(commands ...string)
	// AddOnExitCommands appends lines that run when the script ends, even after a failure.
	AddOnExitCommands(commands ...string)
	// AddS3DownloadCommand fetches an object, and returns the file's path. The instance needs leave to read it.
	AddS3DownloadCommand(options S3DownloadOptions) string
	// AddExecuteFileCommand runs a file, and stops the script if that fails.
	AddExecuteFileCommand(options ExecuteFileOptions)
	// AddSignalOnExitCommand tells CloudFormation how the script ended, for a resource that waits for that.
	AddSignalOnExitCommand(resource cdk.Scope)
	// Render returns the script as it is now.
	Render() string
}

// S3DownloadOptions names an object to fetch.
type S3DownloadOptions struct {
	// Bucket is required, and is usually an *s3.Bucket.
	Bucket interface{ Name() string }
	// BucketKey is required.
	BucketKey string
	// LocalFile is the key under /tmp or C:/temp if empty.
	LocalFile string
	// Region is the bucket's, which is needed to reach it through a VPC endpoint.
	Region string
}

// ExecuteFileOptions names a file to run.
type ExecuteFileOptions struct {
	// FilePath is required.
	FilePath string
	// Arguments follow the path as they are, so the shell splits and expands them.
	Arguments string
}

// LinuxUserDataOptions configures [UserDataForLinuxWith].
type LinuxUserDataOptions struct {
	// Shebang is the first line. If empty, it is "#!/bin/bash".
	Shebang string
}

// WindowsUserDataOptions configures [UserDataForWindowsWith].
type WindowsUserDataOptions struct {
	// Persist runs the script at every start.
	Persist bool
}

// UserDataForLinux returns an empty Bash script.
func UserDataForLinux() UserData { return UserDataForLinuxWith(LinuxUserDataOptions{}) }

// UserDataForLinuxWith is [UserDataForLinux] with options.
func UserDataForLinuxWith(options LinuxUserDataOptions) UserData {
	return &linuxScript{shebang: cmp.Or(options.Shebang, "#!/bin/bash")}
}

// UserDataForWindows returns an empty PowerShell script.
func UserDataForWindows() UserData { return &windowsScript{} }

// UserDataForWindowsWith is [UserDataForWindows] with options.
func UserDataForWindowsWith(options WindowsUserDataOptions) UserData {
	return &windowsScript{persist: options.Persist}
}

// UserDataCustom returns user data in any language. Only AddCommands can add to it.
func UserDataCustom(content string) UserData { return &customScript{script{lines: []string{content}}} }

// UserDataForOperatingSystem returns an empty script for Linux or Windows.
func UserDataForOperatingSystem(os OperatingSystemType) UserData {
	switch os {
	case OperatingSystemTypeLinux:
		return UserDataForLinux()
	case OperatingSystemTypeWindows:
		return UserDataForWindows()
	default:
		return UserDataCustom(userDataMistake(fmt.Sprintf("there is no default user data for the operating system %q", os), "Give UserData."))
	}
}

// userDataMistake returns a line that fails synthesis, since user data has no construct to report on.
func userDataMistake(message, fix string) string {
	return token.Make(token.Mistake, token.Escape(message+"\n"+fix))
}

type script struct{ lines, onExit []string }

func (s *script) AddCommands(commands ...string)       { s.lines = append(s.lines, commands...) }
func (s *script) AddOnExitCommands(commands ...string) { s.onExit = append(s.onExit, commands...) }

func (s *script) require(what string, given bool) bool {
	if !given {
		s.AddCommands(userDataMistake("a command of the user data needs "+what, "Set it."))
	}
	return given
}

func (s *script) canDownload(o S3DownloadOptions) bool {
	return s.require("Bucket", !l2.IsNil(o.Bucket)) && s.require("BucketKey", o.BucketKey != "")
}

// signalArguments returns what cfn-signal needs to find a resource.
func (s *script) signalArguments(scope cdk.Scope) (string, bool) {
	for !l2.IsNil(scope) && cdk.ResourceOf(scope) == nil {
		scope = scope.Node().DefaultChild()
	}
	if !s.require("a resource to signal", !l2.IsNil(scope)) {
		return "", false
	}
	stack := cdk.StackOf(scope)
	return fmt.Sprintf("--stack %s --resource %s --region %s", stack.Name(), cdk.ResourceOf(scope).LogicalID(), stack.Region()), true
}

// withPrefix returns an optional part of a command.
func withPrefix(prefix, value string) string {
	if value == "" {
		return ""
	}
	return prefix + value
}

type linuxScript struct {
	script
	shebang string
}

func bashQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func (s *linuxScript) AddS3DownloadCommand(o S3DownloadOptions) string {
	file := cmp.Or(o.LocalFile, "/tmp/"+o.BucketKey)
	if s.canDownload(o) {
		s.AddCommands("mkdir -p $(dirname "+bashQuote(file)+")",
			"aws s3 cp "+bashQuote("s3://"+o.Bucket.Name()+"/"+o.BucketKey)+" "+bashQuote(file)+withPrefix(" --region ", o.Region))
	}
	return file
}

func (s *linuxScript) AddExecuteFileCommand(o ExecuteFileOptions) {
	if s.require("FilePath", o.FilePath != "") {
		s.AddCommands("set -e", "chmod +x "+bashQuote(o.FilePath), bashQuote(o.FilePath)+withPrefix(" ", o.Arguments))
	}
}

func (s *linuxScript) AddSignalOnExitCommand(resource cdk.Scope) {
	if arguments, ok := s.signalArguments(resource); ok {
		s.AddOnExitCommands("/opt/aws/bin/cfn-signal " + arguments + " -e $exitCode || echo 'Failed to send Cloudformation Signal'")
	}
}

func (s *linuxScript) Render() string {
	lines := []string{s.shebang}
	if len(s.onExit) > 0 {
		lines = slices.Concat(lines, []string{"function exitTrap(){", "exitCode=$?"}, s.onExit, []string{"}", "trap exitTrap EXIT"})
	}
	return strings.Join(append(lines, s.lines...), "\n")
}

type windowsScript struct {
	script
	persist bool
}

func powerShellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

func (s *windowsScript) AddS3DownloadCommand(o S3DownloadOptions) string {
	file := cmp.Or(o.LocalFile, "C:/temp/"+o.BucketKey)
	if s.canDownload(o) {
		s.AddCommands("mkdir (Split-Path -Path "+powerShellQuote(file)+" ) -ea 0",
			fmt.Sprintf("Read-S3Object -BucketName %s -key %s -file %s -ErrorAction Stop%s",
				powerShellQuote(o.Bucket.Name()), powerShellQuote(o.BucketKey), powerShellQuote(file), withPrefix(" -Region ", o.Region)))
	}
	return file
}

func (s *windowsScript) AddExecuteFileCommand(o ExecuteFileOptions) {
	if s.require("FilePath", o.FilePath != "") {
		s.AddCommands("&"+powerShellQuote(o.FilePath)+withPrefix(" ", o.Arguments),
			"if (!$?) { Write-Error "+powerShellQuote(`Failed to execute the file "`+o.FilePath+`"`)+" -ErrorAction Stop }")
	}
}

func (s *windowsScript) AddSignalOnExitCommand(resource cdk.Scope) {
	if arguments, ok := s.signalArguments(resource); ok {
		s.AddOnExitCommands("cfn-signal " + arguments + " --success ($success.ToString().ToLower())")
	}
}

func (s *windowsScript) Render() string {
	lines := s.lines
	if len(s.onExit) > 0 { // PowerShell traps only errors, so success is thrown too
		lines = slices.Concat([]string{"trap {", `$success=($PSItem.Exception.Message -eq "Success")`}, s.onExit,
			[]string{"break", "}"}, s.lines, []string{`throw "Success"`})
	}
	text := "<powershell>" + strings.Join(lines, "\n") + "</powershell>"
	if s.persist {
		text += "<persist>true</persist>"
	}
	return text
}

type customScript struct{ script }

func (s *customScript) refuse(method string) {
	s.AddCommands(userDataMistake(method+" does not know the language of custom user data", "Use UserDataForLinux or UserDataForWindows, or write the lines with AddCommands."))
}

func (s *customScript) AddOnExitCommands(...string)              { s.refuse("AddOnExitCommands") }
func (s *customScript) AddExecuteFileCommand(ExecuteFileOptions) { s.refuse("AddExecuteFileCommand") }
func (s *customScript) AddSignalOnExitCommand(cdk.Scope)         { s.refuse("AddSignalOnExitCommand") }
func (s *customScript) Render() string                           { return strings.Join(s.lines, "\n") }

func (s *customScript) AddS3DownloadCommand(o S3DownloadOptions) string {
	s.refuse("AddS3DownloadCommand")
	return o.LocalFile
}
