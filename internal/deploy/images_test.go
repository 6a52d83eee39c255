//go:build !windows

package deploy_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestImageIsPushedUnlessECRHasIt(t *testing.T) {
	f := newFixture(t, engine.Options{})
	log := f.write("log", "")
	program := f.write("docker", "#!/bin/sh\necho \"$* <$(cat)>\" >>'"+log+"'\n")
	must(t, os.Chmod(program, 0o700))
	t.Setenv("CDK_DOCKER", program)
	calls := func() string {
		text, _ := os.ReadFile(log)
		return regexp.MustCompile(`cairn-asset-\w+`).ReplaceAllString(string(text), "BUILT")
	}
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		switch action, _ := strings.CutPrefix(r.Header.Get("X-Amz-Target"), "AmazonEC2ContainerRegistry_V20150921."); {
		case action == "DescribeRepositories":
			fmt.Fprint(w, `{"repositories": [{"repositoryUri": "ecr.invalid/repo"}]}`)
		case action == "GetAuthorizationToken":
			fmt.Fprint(w, `{"authorizationData": [{"authorizationToken": "QVdTOnB3"}]}`)
		case action != "DescribeImages":
			return false
		case strings.Contains(calls(), "push"):
			fmt.Fprint(w, `{"imageDetails": [{}]}`)
		default:
			http.Error(w, `{"__type": "ImageNotFoundException"}`, http.StatusBadRequest)
		}
		return true
	})
	image := assembly.Image{ID: "web", Location: assembly.Location{Path: f.dir}}
	image.Source = assembly.DockerImageSource{
		DockerBuildArgs: map[string]string{"B": "$(x) y", "A": ""}, DockerBuildSecrets: map[string]string{"s": "env=S"},
		DockerBuildContexts: map[string]string{"lib": "../lib"}, DockerBuildSSH: "default", DockerBuildTarget: "final",
		DockerFile: "web.Dockerfile", NetworkMode: "none", Platform: "linux/arm64", DockerOutputs: []string{"type=docker", "out"},
		CacheFrom:     []assembly.DockerCacheOption{{Type: "gha"}, {Type: "local", Params: map[string]string{"src": "c"}}},
		CacheTo:       &assembly.DockerCacheOption{Type: "local", Params: map[string]string{"mode": "max", "dest": "c"}},
		CacheDisabled: true,
	}
	image.Destinations = map[string]assembly.DockerImageDestination{"here": {RepositoryName: "repo", ImageTag: "v1"}}
	for _, name := range []string{"A", "B"} {
		s := f.stack(name, topic)
		s.Images, s.Properties.Bootstrap = []assembly.Image{image}, assembly.Bootstrap{}
		f.deploy(deploy.Created, s)
	}
	equal(t, "calls", calls(), `login --username=AWS --password-stdin ecr.invalid <pw>
build --tag=BUILT --build-arg=A= --build-arg=B=$(x) y --build-context=lib=../lib --secret=id=s,env=S --ssh=default `+
		`--target=final --file=web.Dockerfile --network=none --platform=linux/arm64 --output=type=docker --output=out `+
		`--cache-from=type=gha --cache-from=type=local,src=c --cache-to=type=local,dest=c,mode=max --no-cache . <>
tag BUILT ecr.invalid/repo:v1 <>
push ecr.invalid/repo:v1 <>
`)
}
