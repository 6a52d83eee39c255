package cdk

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path"

	"github.com/cairn-cdk/cairn/assembly"
)

// assetSet holds what must be published before a top-level stack is deployed.
type assetSet struct {
	files  map[string]assembly.FileAsset
	images map[string]assembly.DockerImageAsset
}

// stagedAsset puts an asset's content at a path in the cloud assembly.
type stagedAsset func(ctx context.Context, path string) error

// addFile has a file published before the stack is deployed, and says where to.
// The source's path is relative to the stack's folder in the cloud assembly.
func (s *Stack) addFile(hash string, source assembly.FileSource, displayName string) assembly.FileDestination {
	s = s.top()
	config := s.props.Synthesizer
	extension := path.Ext(source.Path)
	if source.Packaging == assembly.PackagingZip {
		extension = ".zip"
	}
	destination := assembly.FileDestination{
		BucketName: s.specialize(config.FileAssetsBucketName),
		ObjectKey:  config.BucketPrefix + hash + extension,
		Region:     s.env.Region,
		AssumeRole: s.assumeRole(config.FileAssetPublishingRoleARN, config.FileAssetPublishingExternalID),
	}
	if s.assets.files == nil {
		s.assets.files = map[string]assembly.FileAsset{}
	}
	if _, ok := s.assets.files[hash]; !ok {
		s.assets.files[hash] = assembly.FileAsset{DisplayName: displayName, Source: source,
			Destinations: map[string]assembly.FileDestination{s.destinationKey(destination): destination}}
	}
	return destination
}

// addImage has an image built and pushed before the stack is deployed, and says where to.
func (s *Stack) addImage(hash, assetName string, source assembly.DockerImageSource, displayName string) assembly.DockerImageDestination {
	s = s.top()
	config := s.props.Synthesizer
	destination := assembly.DockerImageDestination{
		RepositoryName: s.specialize(config.ImageAssetsRepositoryName),
		ImageTag:       config.DockerTagPrefix + hash,
		Region:         s.env.Region,
		AssumeRole:     s.assumeRole(config.ImageAssetPublishingRoleARN, config.ImageAssetPublishingExternalID),
	}
	id := hash
	if assetName != "" {
		id = assetName + "-" + hash
	}
	if s.assets.images == nil {
		s.assets.images = map[string]assembly.DockerImageAsset{}
	}
	if _, ok := s.assets.images[id]; !ok {
		s.assets.images[id] = assembly.DockerImageAsset{DisplayName: displayName, Source: source,
			Destinations: map[string]assembly.DockerImageDestination{s.destinationKey(destination): destination}}
	}
	return destination
}

// destinationKey names a destination as the CDK does.
func (s *Stack) destinationKey(destination any) string {
	text, _ := json.Marshal(destination) // strings alone cannot fail
	return cmp.Or(s.env.Account, "current_account") + "-" + cmp.Or(s.env.Region, "current_region") + "-" + hashHex(text)[:8]
}

func hashHex(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
