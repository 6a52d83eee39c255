package storage

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const oldBucketTemplate = "s3-cloudformation-template.json"

// oldBucket is what a migration reads of the old parameters.json.
type oldBucket struct {
	BucketName      string   `json:"bucketName"`
	TriggerFunction string   `json:"triggerFunction"`
	PublicPolicy    string   `json:"s3PublicPolicy"`
	AuthActions     []string `json:"selectedAuthenticatedPermissions"`
	GuestActions    []string `json:"selectedGuestPermissions"`
	AuthPublic      string   `json:"s3PermissionsAuthenticatedPublic"`
	AuthProtected   string   `json:"s3PermissionsAuthenticatedProtected"`
	AuthPrivate     string   `json:"s3PermissionsAuthenticatedPrivate"`
	AuthUploads     string   `json:"s3PermissionsAuthenticatedUploads"`
	GuestPublic     string   `json:"s3PermissionsGuestPublic"`
	GuestUploads    string   `json:"s3PermissionsGuestUploads"`
}

// Migrate derives a bucket's inputs from its parameters and its groups' permissions.
func (S3) Migrate(_ context.Context, request category.Request) (*category.Migration, error) {
	r := request.Resource
	var old oldBucket
	if err := readOld(r, oldParametersFile, &old); err != nil {
		return nil, err
	}
	var settings struct {
		Groups map[string][]string `json:"groupPermissionMap"`
	}
	obsolete, err := readOldSettings(r, &settings)
	if err != nil {
		return nil, err
	}

	m := mistakesIn(r, oldParametersFile)
	m.require("bucketName", old.BucketName, "the start of the bucket's name")
	in := bucketInputs{
		ResourceName:    r.Name,
		BucketName:      old.BucketName,
		PolicyUUID:      old.policyUUID(),
		StorageAccess:   "auth",
		AuthAccess:      oldAccess(m, "selectedAuthenticatedPermissions", old.AuthActions, old.AuthPublic, old.AuthProtected, old.AuthPrivate, old.AuthUploads),
		GuestAccess:     oldAccess(m, "selectedGuestPermissions", old.GuestActions, old.GuestPublic, old.GuestUploads),
		TriggerFunction: cmp.Or(old.TriggerFunction, none),
	}
	if err := m.err(); err != nil {
		return nil, err
	}
	if len(in.GuestAccess) > 0 {
		in.StorageAccess = "authAndGuest"
	}
	if in.GroupAccess, err = oldGroupAccess(mistakesIn(r, oldSettingsFile), settings.Groups); err != nil {
		return nil, err
	}
	inputs, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	return &category.Migration{Inputs: inputs, OldTemplate: oldBucketTemplate, Obsolete: append(obsolete, oldParametersFile, oldBucketTemplate)}, nil
}

// policyUUID keeps the suffix of the old policies' names, so that they need no renaming.
func (old oldBucket) policyUUID() string {
	suffix := strings.TrimPrefix(old.PublicPolicy, "Public_policy_")
	if digits, err := hex.DecodeString(suffix); err == nil && len(digits) == 4 {
		return hex.EncodeToString(digits)
	}
	sum := sha256.Sum256([]byte(old.BucketName))
	return hex.EncodeToString(sum[:4])
}

// oldAccess reads the actions that were selected for a role. They were written even for a
// role without access, so they count only if one of its folders was open to it.
func oldAccess(m *mistakes, at string, actions []string, folders ...string) access {
	var granted access
	if !slices.ContainsFunc(folders, func(allowed string) bool { return allowed != "" && allowed != disallow }) {
		return access{}
	}
	all := access{write, read, remove}
	for i, action := range actions {
		if found := slices.IndexFunc(all, func(p permission) bool { return slices.Contains(p.actions(), action) }); found >= 0 {
			granted = append(granted, all[found])
		} else {
			m.add(fmt.Sprintf("%s[%d]", at, i), "is %q, which the new layout cannot say; remove it, and grant it in override.ts afterwards", action)
		}
	}
	return unique(granted)
}

func oldGroupAccess(m *mistakes, groups map[string][]string) (map[string]access, error) {
	if groups == nil {
		return nil, nil
	}
	byWord := map[string]permission{"create/update": write, "read": read, "delete": remove}
	migrated := map[string]access{}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		migrated[group] = access{}
		for i, word := range groups[group] {
			if byWord[word] == "" {
				m.add(fmt.Sprintf("groupPermissionMap.%s[%d]", group, i), "is %q; use create/update, read or delete", word)
			}
			migrated[group] = append(migrated[group], byWord[word])
		}
	}
	return migrated, m.err()
}
