package deploy

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

// maxDockerLines is how much of a failed command's output its error shows.
const maxDockerLines = 20

func dockerProgram() string { return cmp.Or(os.Getenv("CDK_DOCKER"), "docker") }

// docker runs a command in dir. Its error leaves out the arguments, which may hold
// secrets.
func docker(ctx context.Context, dir, stdin string, args ...string) error {
	cmd := exec.CommandContext(ctx, dockerProgram(), args...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(stdin)
	// Attestations turn an image into an index, which Lambda does not take.
	cmd.Env = append([]string{"BUILDX_NO_DEFAULT_ATTESTATIONS=1"}, cmd.Environ()...)
	out, err := cmd.CombinedOutput()
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	lines := strings.Split(string(bytes.TrimSpace(out)), "\n")
	lines = lines[max(0, len(lines)-maxDockerLines):]
	return fmt.Errorf("%s %s: %w\n%s", dockerProgram(), args[0], err, strings.Join(lines, "\n"))
}

// buildArguments are to be run in the image's folder. Each value is joined to its
// flag, so that none can be taken for a flag itself.
func buildArguments(src assembly.DockerImageSource, tag string) []string {
	args := []string{"build", "--tag=" + tag}
	add := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				args = append(args, flag+"="+value)
			}
		}
	}
	add("--build-arg", pairs(src.DockerBuildArgs, "=")...)
	add("--build-context", pairs(src.DockerBuildContexts, "=")...)
	for _, secret := range pairs(src.DockerBuildSecrets, ",") {
		add("--secret", "id="+secret)
	}
	add("--ssh", src.DockerBuildSSH)
	add("--target", src.DockerBuildTarget)
	add("--file", src.DockerFile)
	add("--network", src.NetworkMode)
	add("--platform", src.Platform)
	add("--output", src.DockerOutputs...)
	for _, cache := range src.CacheFrom {
		add("--cache-from", cacheArgument(cache))
	}
	if src.CacheTo != nil {
		add("--cache-to", cacheArgument(*src.CacheTo))
	}
	if src.CacheDisabled {
		args = append(args, "--no-cache")
	}
	return append(args, ".")
}

func cacheArgument(cache assembly.DockerCacheOption) string {
	return strings.Join(append([]string{"type=" + cache.Type}, pairs(cache.Params, "=")...), ",")
}

func pairs(values map[string]string, separator string) []string {
	var joined []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		joined = append(joined, key+separator+values[key])
	}
	return joined
}
