package cli_test

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func startServer(t *testing.T, dir string, args ...string) (server *exec.Cmd, url string) {
	t.Helper()
	server = exec.CommandContext(t.Context(), "cairn", append([]string{"serve", "--listen", ":0"}, args...)...)
	server.Dir = dir
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	first, _ := bufio.NewReader(stdout).ReadString('\n')
	url = strings.TrimPrefix(strings.TrimSpace(first), "export AWS_ENDPOINT_URL=")
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("first line = %q, want the export of an endpoint on loopback", first)
	}
	return server, url
}

func TestCommandsGoThroughTheServer(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "t.yaml"), []byte("Resources: {News: {Type: AWS::SNS::Topic}}"), 0o600); err != nil {
		t.Fatal(err)
	}
	expect := func(command string, wantStatus int, want string) {
		t.Helper()
		if output, status := cairnIn(t, dir, strings.Fields(command)...); status != wantStatus || !strings.Contains(output, want) {
			t.Fatalf("cairn %s: exit status %d and\n%s\nwant %d and %q", command, status, output, wantStatus, want)
		}
	}
	server, url := startServer(t, dir)
	expect("deploy --template t.yaml --stack-name Site --region eu-west-1", 0, "through cairn serve")
	expect("status", 0, "eu-west-1")
	expect("local edit Site/News --set DisplayName=x", 0, "is changed")
	expect("local fail delete Site/News --message Stuck", 0, "will fail")
	expect("destroy Site --yes", 1, "Stuck")
	listen := "serve --listen " + strings.TrimPrefix(url, "http://")
	expect(listen+" --state other", 2, "Pass another --listen")

	// Another state's server takes the port of one that was killed.
	_, _ = server.Process.Kill(), server.Wait()
	other, _ := startServer(t, dir, append(strings.Fields(listen)[1:], "--state", "other")...)
	expect("status", 0, "DELETE_FAILED")
	expect("status --state other", 0, "No stacks")

	if runtime.GOOS == "windows" {
		return // It cannot send an interrupt.
	}
	if err := other.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := other.Wait(); err != nil {
		t.Errorf("after an interrupt: %v, want exit status 0", err)
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "*", "server.json")); len(left) > 0 {
		t.Errorf("addresses left = %v, want none", left)
	}
}

func TestServerRefusesWebPages(t *testing.T) {
	t.Parallel()
	_, url := startServer(t, t.TempDir(), "--allow-host", "engine.test")
	for name, c := range map[string]struct {
		host, header, value string
		want                int
	}{
		"localhost":         {"localhost", "Accept", "*/*", http.StatusOK},
		"allowed host":      {"engine.test", "Accept", "*/*", http.StatusOK},
		"foreign host":      {"page.test", "Accept", "*/*", http.StatusForbidden},
		"origin":            {"localhost", "Origin", "http://page.test", http.StatusForbidden},
		"an earlier server": {"localhost", "Cairn-Instance", "gone", http.StatusMisdirectedRequest},
	} {
		r, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
		if err != nil {
			t.Fatal(err)
		}
		r.Host = c.host
		r.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential=any/20260101/us-east-1/s3/aws4_request")
		r.Header.Set(c.header, c.value)
		response, err := http.DefaultClient.Do(r)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		if response.StatusCode != c.want {
			t.Errorf("%s: status = %d, want %d", name, response.StatusCode, c.want)
		}
	}
}
