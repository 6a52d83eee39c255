package push

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/amplify"
)

// writer writes the cloud assembly of a root stack.
type writer struct {
	project  *amplify.Project
	dir      string
	files    map[string]assembly.FileAsset
	metadata assembly.Metadata
}

// asset is a file of the assembly, with its key in the deployment bucket.
type asset struct{ file, key string }

func newWriter(project *amplify.Project, dir string) *writer {
	return &writer{project, dir, map[string]assembly.FileAsset{}, assembly.Metadata{}}
}

// digest names content in a key.
func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:10])
}

func (w *writer) write(name string, content []byte) error {
	if err := os.MkdirAll(w.dir, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(w.dir, name), content, 0o666)
}

// add makes content an asset. An object that exists is never replaced, so key must change with it.
func (w *writer) add(displayName, name, key string, content []byte) (asset, error) {
	w.files[fmt.Sprintf("%x", sha256.Sum256([]byte(key)))] = assembly.FileAsset{
		DisplayName:  displayName,
		Source:       assembly.FileSource{Path: name, Packaging: assembly.PackagingFile},
		Destinations: map[string]assembly.FileDestination{"deployment-bucket": {BucketName: w.project.DeploymentBucket, ObjectKey: key}},
	}
	return asset{filepath.Join(w.dir, name), key}, w.write(name, content)
}

// nameNested gives a nested stack and its resources the construct paths that the CDK
// would, so that a plan calls them by their folder: storage/orders/DynamoDBTable.
func (w *writer) nameNested(scope, logicalID string, template object) {
	w.name(scope+".NestedStack/"+path.Base(scope)+".NestedStackResource", logicalID)
	for id := range at(template, "Resources") {
		w.name(scope+"/"+id, id)
	}
}

func (w *writer) name(constructPath, logicalID string) {
	w.metadata["/"+constructPath] = []assembly.MetadataEntry{{Type: assembly.MetadataLogicalID, Data: logicalID}}
}

// finish writes the root's template and the manifests.
func (w *writer) finish(root object) (*assembly.Assembly, error) {
	const templateFile, assetsFile = "root.template.json", "root.assets.json"
	tags, err := readTags(w.project)
	if err != nil {
		return nil, err
	}
	body := encode(root)
	if _, err := w.add("root", templateFile, templatesFolder+digest(body)+".json", body); err != nil {
		return nil, err
	}
	for id := range at(root, "Resources") {
		if at(root, "Resources", id)["Type"] != "AWS::CloudFormation::Stack" {
			w.name("root/"+id, id)
		}
	}
	manifest := assembly.Manifest{Version: assembly.SchemaVersion, Artifacts: map[string]assembly.Artifact{
		"root.assets": {Type: assembly.ArtifactAssetManifest, Properties: assembly.ArtifactProperties{File: assetsFile}},
		w.project.StackName: {
			Type:         assembly.ArtifactStack,
			Environment:  Environment(w.project).String(),
			Properties:   assembly.ArtifactProperties{TemplateFile: templateFile, Parameters: rootParameters(w.project), Tags: tags},
			Dependencies: []string{"root.assets"},
			Metadata:     w.metadata,
		},
	}}
	if err := w.write(assetsFile, encode(assembly.AssetManifest{Version: assembly.SchemaVersion, Files: w.files})); err != nil {
		return nil, err
	}
	if err := w.write(assembly.ManifestFile, encode(manifest)); err != nil {
		return nil, err
	}
	return assembly.Read(w.dir)
}
