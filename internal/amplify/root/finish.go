package root

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// Nested is a built stack that the root deploys.
type Nested struct {
	Resource  category.Resource
	LogicalID string
	// TemplateFile is the template's path or name. Only the name matters.
	TemplateFile string
	Template     json.RawMessage
	// Parameters is the object of its parameters.json, or nil.
	Parameters json.RawMessage
	// Files are its other files in build/. The template of auth's triggers becomes a stack too.
	Files map[string]json.RawMessage
}

// TemplateKey is where in the deployment bucket the root looks for a category's template.
func TemplateKey(categoryName, file string) string {
	return "amplify-cfn-templates/" + categoryName + "/" + filepath.Base(file)
}

// backend is what the root's additions are made from.
type backend struct {
	project category.Project
	bucket  string
	nested  []Nested
}

// Finish completes the root's template after its override: it adds the nested stacks and,
// for an identity pool, what opens the roles to it. Every bucket gets encryption.
func Finish(template json.RawMessage, project category.Project, deploymentBucket string, nested []Nested) (json.RawMessage, error) {
	sections, err := category.Fields(template)
	if err != nil {
		return nil, fmt.Errorf("the root stack's template: %w", err)
	}
	resources, err := member(sections, "Resources")
	if err == nil {
		err = encryptBuckets(resources)
	}
	if err != nil {
		return nil, fmt.Errorf("the root stack's template: %w", err)
	}
	b := backend{project, deploymentBucket, nested}
	for _, n := range nested {
		added, err := b.resourcesFor(n)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", n.Resource.ID(), err)
		}
		for _, resource := range added {
			if resources.Get(resource.Key) != nil {
				return nil, fmt.Errorf("%s needs the logical ID %s, which the root stack has already\nRename the resource that has it, in awscloudformation/override.ts if that adds it.", n.Resource.ID(), resource.Key)
			}
			resources = append(resources, resource)
		}
	}
	return json.Marshal(sections.With("Resources", resources))
}

// resourcesFor returns n's nested stack, and what else the root holds on its behalf.
func (b backend) resourcesFor(n Nested) (cdk.Object, error) {
	if n.Resource.Service == "ElasticContainer" {
		return nil, fmt.Errorf("the service %s is not supported, since cairn does not generate its network stack\nUse Amplify for this backend.", n.Resource.Service)
	}
	parameters, err := b.parameters(n)
	if err != nil {
		return nil, err
	}
	resources := cdk.Object{{Key: n.LogicalID, Value: b.stack(n.Resource.Category, n.TemplateFile, parameters)}}
	if !isCognito(n.Resource) {
		return resources, nil
	}
	if template := n.Files[triggerTemplateFile]; template != nil && b.separatesTriggers() {
		triggers, err := b.triggerStack(n, template)
		if err != nil {
			return nil, err
		}
		resources = resources.With(triggerStackID, triggers)
	}
	if isSet(parameters.Get("identityPoolName")) {
		updater, err := roleUpdater(n.LogicalID)
		return slices.Concat(resources, updater), err
	}
	return resources, nil
}

func (b backend) stack(categoryName, file string, parameters cdk.Object) cdk.Object {
	return cdk.Object{
		{Key: "Type", Value: "AWS::CloudFormation::Stack"},
		{Key: "Properties", Value: cdk.Object{
			{Key: "TemplateURL", Value: "https://s3.amazonaws.com/" + b.bucket + "/" + TemplateKey(categoryName, file)},
			{Key: "Parameters", Value: parameters},
		}},
	}
}

func isCognito(r category.Resource) bool { return r.Category == "auth" && r.Service == "Cognito" }

// member returns the fields of an object within one that [category.Fields] gave, or none if it is absent.
func member(object cdk.Object, key string) (cdk.Object, error) {
	value, _ := object.Get(key).(json.RawMessage)
	fields, err := category.Fields(value)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", key, err)
	}
	return fields, nil
}
