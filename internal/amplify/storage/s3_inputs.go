package storage

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// bucketInputs is a bucket's cli-inputs.json.
type bucketInputs struct {
	ResourceName string `json:"resourceName"`
	BucketName   string `json:"bucketName"`
	PolicyUUID   string `json:"policyUUID"`
	// StorageAccess records an answer. GuestAccess alone decides what guests may do.
	StorageAccess   string            `json:"storageAccess"`
	GuestAccess     access            `json:"guestAccess"`
	AuthAccess      access            `json:"authAccess"`
	TriggerFunction string            `json:"triggerFunction"`
	GroupAccess     map[string]access `json:"groupAccess,omitzero"`
	// AdminTrigger is set by the predictions category. Amplify generates nothing
	// from its sibling additionalTriggerFunctions, so that is not read.
	AdminTrigger *trigger `json:"adminTriggerFunction,omitempty"`
}

type permission string

const (
	write  permission = "CREATE_AND_UPDATE"
	read   permission = "READ"
	remove permission = "DELETE"
)

const (
	putObject    = "s3:PutObject"
	getObject    = "s3:GetObject"
	listBucket   = "s3:ListBucket"
	deleteObject = "s3:DeleteObject"
)

func (p permission) actions() []string {
	switch p {
	case write:
		return []string{putObject}
	case read:
		return []string{getObject, listBucket}
	case remove:
		return []string{deleteObject}
	}
	return nil
}

// access is what a role may do. Its order is that of the actions in the template.
type access []permission

func (a access) actions() []string {
	actions := []string{}
	for _, p := range a {
		actions = append(actions, p.actions()...)
	}
	return actions
}

func (a access) check(m *mistakes, at string) {
	for i, p := range a {
		if p.actions() == nil {
			m.add(fmt.Sprintf("%s[%d]", at, i), "is %q; use %s, %s or %s", p, write, read, remove)
		}
	}
}

func (in bucketInputs) groups() []string { return slices.Sorted(maps.Keys(in.GroupAccess)) }

func (in bucketInputs) check(request category.Request) error {
	m := mistakesIn(request.Resource, category.InputsFile)
	m.require("bucketName", in.BucketName, "the start of the bucket's name")
	m.require("policyUUID", in.PolicyUUID, "8 hex digits, which end the names of the bucket's policies")
	if !slices.Contains([]string{"", "auth", "authAndGuest"}, in.StorageAccess) {
		m.add("storageAccess", "is %q; use auth or authAndGuest", in.StorageAccess)
	}
	in.AuthAccess.check(m, "authAccess")
	in.GuestAccess.check(m, "guestAccess")
	byID := map[string]string{}
	for _, group := range in.groups() {
		in.GroupAccess[group].check(m, "groupAccess."+group)
		if other, taken := byID[category.Alphanumeric(group)]; taken {
			m.add("groupAccess", "has %q and %q, whose letters and digits are the same; rename one of them", other, group)
		}
		byID[category.Alphanumeric(group)] = group
	}
	if len(in.GroupAccess) > 0 && userPoolResource(request.Project) == "" {
		m.add("groupAccess", "names groups, but backend-config.json has no Cognito resource; add one, or remove the groups")
	}
	checkFunctionName(m, "triggerFunction", in.TriggerFunction)
	if in.AdminTrigger != nil {
		in.AdminTrigger.check(m, "adminTriggerFunction")
	}
	return m.err()
}

func userPoolResource(project category.Project) string {
	if found := project.Find("auth", "Cognito"); len(found) > 0 {
		return found[0].Name
	}
	return ""
}
