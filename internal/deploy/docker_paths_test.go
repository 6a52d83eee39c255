package deploy

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
)

func TestPathsOutsideAnImagesFolder(t *testing.T) {
	var image assembly.Image
	image.Path = t.TempDir()
	if err := os.Symlink(t.TempDir(), filepath.Join(image.Path, "link")); err != nil {
		t.Skip(err)
	}
	image.Source = assembly.DockerImageSource{
		DockerFile:          "link/Dockerfile",
		DockerBuildContexts: map[string]string{"a": "../shared", "b": "docker-image://base", "c": "inside"},
		DockerBuildSecrets:  map[string]string{"file": "src=../token", "variable": "env=TOKEN"},
		DockerOutputs:       []string{"type=local,dest=../out", "type=docker"},
	}
	if got, want := pathsOutside(image), []string{"../out", "../shared", "../token", "link/Dockerfile"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
