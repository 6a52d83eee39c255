package runner

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"syscall"
)

// shell passes the line on untouched, since cmd.exe does not undo the quoting
// that os/exec gives to arguments.
func shell(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, cmp.Or(os.Getenv("ComSpec"), "cmd.exe"))
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + line + `"`}
	return cmd
}
