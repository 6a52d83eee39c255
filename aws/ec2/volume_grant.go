package ec2

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// GrantAttachVolume lets g attach the volume to the instances, or to any if none
// is given. If the volume has a KMS key, g may also let EC2 use that.
func (v *Volume) GrantAttachVolume(g iam.Grantee, instances ...*Instance) *iam.Grant {
	return v.grantAttach(g, instances, nil)
}

// GrantDetachVolume lets g detach the volume from the instances, or from any if none is given.
func (v *Volume) GrantDetachVolume(g iam.Grantee, instances ...*Instance) *iam.Grant {
	return v.grant(g, "ec2:DetachVolume", instances, nil)
}

// GrantAttachVolumeByResourceTag tags the volume and the constructs, and lets g attach it
// to instances with that tag. It serves an instance that attaches the volume to itself, for
// which [Volume.GrantAttachVolume] makes a cycle. An empty suffix for the tag's key is a hash.
func (v *Volume) GrantAttachVolumeByResourceTag(g iam.Grantee, constructs []cdk.Scope, tagKeySuffix string) *iam.Grant {
	return v.grantAttach(g, nil, v.tagTogether(constructs, "VolumeGrantAttach-", tagKeySuffix))
}

// GrantDetachVolumeByResourceTag is [Volume.GrantAttachVolumeByResourceTag] for detaching.
func (v *Volume) GrantDetachVolumeByResourceTag(g iam.Grantee, constructs []cdk.Scope, tagKeySuffix string) *iam.Grant {
	return v.grant(g, "ec2:DetachVolume", nil, v.tagTogether(constructs, "VolumeGrantDetach-", tagKeySuffix))
}

func (v *Volume) grantAttach(g iam.Grantee, instances []*Instance, conditions iam.Conditions) *iam.Grant {
	grant := v.grant(g, "ec2:AttachVolume", instances, conditions)
	if v.key != nil && !l2.IsNil(g) {
		iam.GrantOnPrincipalOrResource(v.key, iam.GrantOptions{
			Grantee: g, Actions: []string{"kms:CreateGrant"}, ResourceARNs: []string{v.key.ARN()}, ResourceSelfARNs: []string{"*"},
			Conditions: iam.Conditions{
				"Bool":         {"kms:GrantIsForAWSResource": true},
				"StringEquals": {"kms:ViaService": v.regionalService(), "kms:GrantConstraintType": "EncryptionContextSubset"},
			},
		})
	}
	return grant
}

func (v *Volume) grant(g iam.Grantee, action string, instances []*Instance, conditions iam.Conditions) *iam.Grant {
	stack := cdk.StackOf(v)
	arn := func(kind, id string) string {
		return "arn:" + stack.Partition() + ":ec2:" + stack.Region() + ":" + stack.Account() + ":" + kind + "/" + id
	}
	ids := []string{"*"}
	if len(instances) > 0 {
		ids = l2.MapRequired(v, "the instance", instances, (*Instance).ID)
	}
	arns := []string{arn("volume", v.id)}
	for _, id := range ids {
		arns = append(arns, arn("instance", id))
	}
	return iam.GrantOnPrincipal(v, iam.GrantOptions{Grantee: g, Actions: []string{action}, ResourceARNs: arns, Conditions: conditions})
}

// tagTogether gives the volume and the constructs one tag, and returns the condition that asks for it.
func (v *Volume) tagTogether(constructs []cdk.Scope, keyPrefix, keySuffix string) iam.Conditions {
	tagged := []cdk.Scope{v}
	for _, construct := range constructs {
		if l2.Required(v, "the construct to tag", construct) {
			tagged = append(tagged, construct)
		}
	}
	value := l2.MD5Hex([]byte(strings.Join(l2.Map(tagged, cdk.UniqueID), "")))
	key := keyPrefix + cmp.Or(keySuffix, strings.ToUpper(value[:10]))
	for _, construct := range tagged {
		cdk.TagsOf(construct).Add(key, value)
	}
	return iam.Conditions{"ForAnyValue:StringEquals": {"ec2:ResourceTag/" + key: value}}
}
