package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/sys/unix"
)

// These scripts need signals or a pseudo-terminal.
func TestLinuxScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/linux",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "await": await, "terminal": terminal},
	})
}

// await runs "await FILE PATTERN", which waits until the file matches.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?s)" + args[1])
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		text, _ := os.ReadFile(ts.MkAbs(args[0]))
		if pattern.Match(text) {
			return
		} else if time.Now().After(deadline) {
			ts.Fatalf("%s never matched:\n%s", args[0], text)
		}
	}
}

// terminal runs "terminal COLUMNS COMMAND...", and leaves what was shown in the file "screen".
func terminal(ts *testscript.TestScript, wantFailure bool, args []string) {
	columns, err := strconv.ParseUint(args[0], 10, 16)
	ts.Check(err)
	control, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	ts.Check(err)
	defer func() { ts.Check(control.Close()) }()
	fd := int(control.Fd())
	ts.Check(unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	ts.Check(unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: 50, Col: uint16(columns)}))
	number, err := unix.IoctlGetInt(fd, unix.TIOCGPTN)
	ts.Check(err)
	shown := make(chan []byte, 1)
	go func() {
		text, _ := io.ReadAll(control) // It ends with an error once the command has closed its side.
		shown <- bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}()
	err = ts.Exec("sh", append([]string{"-c", fmt.Sprintf(`exec "$@" >/dev/pts/%d 2>&1`, number), "sh"}, args[1:]...)...)
	text := <-shown
	if (err != nil) != wantFailure {
		ts.Fatalf("got %v, and:\n%s", err, text)
	}
	ts.Check(os.WriteFile(ts.MkAbs("screen"), text, 0o666))
}
