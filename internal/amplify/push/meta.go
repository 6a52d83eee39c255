package push

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"time"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/root"
)

const (
	metaFile = "amplify-meta.json"
	provider = "awscloudformation"
)

// meta returns amplify-meta.json for a deployment with these outputs, by logical ID. What
// Amplify noted there and cairn knows nothing of is kept.
func (p *Push) meta(outputs map[string]map[string]string, now time.Time) (object, error) {
	// If the last one cannot be read, every resource counts as changed.
	previous, _ := decode(p.previous[metaFile].content)
	meta := object{}
	settings := ensure(meta, "providers", provider)
	maps.Copy(settings, at(previous, "providers", provider))
	maps.Copy(settings, p.project.Provider)
	for key, value := range outputs[""] {
		settings[key] = value
	}
	for _, s := range p.backend.Resources {
		r := s.Resource
		config, err := decode(r.Config)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.ID(), err)
		}
		before := at(previous, r.Category, r.Name)
		entry := ensure(meta, r.Category, r.Name)
		maps.Copy(entry, before)
		delete(entry, "dependsOn")
		if s.Source == amplify.NoStack {
			// Only `amplify import` knows the outputs of what it imported.
			maps.Copy(entry, at(p.known, r.Category, r.Name))
			maps.Copy(entry, config)
		} else {
			maps.Copy(entry, config)
			p.describe(entry, s, at(config, "output"), outputs[s.LogicalID])
		}
		if entry["lastPushTimeStamp"] == nil || !bytes.Equal(encode(entry), encode(before)) || p.pushed.below(r.ID()).digest() != p.previous.below(r.ID()).digest() {
			entry["lastPushTimeStamp"] = now.UTC().Format("2006-01-02T15:04:05.000Z")
			// These describe what Amplify last built and pushed, which this is not.
			for _, stale := range []string{"lastPushDirHash", "lastBuildTimeStamp", "lastBuildType", "lastPackageTimeStamp"} {
				delete(entry, stale)
			}
		}
	}
	return meta, nil
}

// describe notes a deployed stack in its entry. configured are outputs that backend-config.json holds.
func (p *Push) describe(entry object, s *amplify.Stack, configured object, outputs map[string]string) {
	output := object{}
	maps.Copy(output, configured)
	for key, value := range outputs {
		output[key] = value
	}
	entry["output"] = output
	bucket, key := p.project.DeploymentBucket, root.TemplateKey(s.Resource.Category, s.TemplateFile)
	entry["providerMetadata"] = object{"s3TemplateURL": "https://s3.amazonaws.com/" + bucket + "/" + key, "logicalId": s.LogicalID}
	if code, ok := p.code[s.Resource.ID()]; ok {
		entry["s3Bucket"] = object{"deploymentBucketName": bucket, "s3Key": code.key}
		entry["distZipFilename"] = path.Base(code.key)
	}
}
