package service

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

func ssmModels() map[string]model {
	return map[string]model{
		"AWS::SSM::Parameter": {
			generated: "CFN-${logical}-${upper:12}",
			attribute: func(r *Resource, name string) any {
				if name == "Arn" {
					return ParameterARN(r.Account, r.Region, r.Name)
				}
				return nil
			},
			put: putParameter,
			delete: func(h Host, r *Resource) error {
				h.DeleteParameter(r.Region, r.Name)
				return nil
			},
		},
		"AWS::SSM::PatchBaseline": {id: "pb-0${hex:16}"},

		// The CDK passes values between regions through these two.
		"Custom::CrossRegionExportWriter": {put: writeExports, delete: func(h Host, r *Resource) error {
			return writeExports(h, r, r.With(nil))
		}},
		"Custom::CrossRegionExportReader": {attribute: func(r *Resource, name string) any {
			return r.object("ReaderProps/imports")[name]
		}},
	}
}

// ParameterARN returns the ARN of a Parameter Store parameter.
func ParameterARN(account, region, name string) string {
	partition, _ := intrinsic.Partition(region)
	return "arn:" + partition + ":ssm:" + region + ":" + account + ":parameter/" + strings.TrimPrefix(name, "/")
}

func putParameter(h Host, old, r *Resource) error {
	kind := r.text("Type")
	if kind == "SecureString" {
		return handlerError(cause.SecureString, "InvalidRequest", "SSM Parameters of type SecureString cannot be created using CloudFormation")
	}
	if _, isText := r.Properties["Value"].(string); !isText {
		return handlerError(cause.InvalidProperty, "InvalidRequest", "Model validation failed (#/Value: expected type: String)")
	}
	if err := h.PutParameter(r.Region, r.Name, kind, r.text("Value"), old != nil); err != nil {
		c := cause.Of(err, cause.InvalidProperty)
		if c.Kind == cause.NameCollision {
			return c
		}
		return handlerError(c.Kind, "InvalidRequest", c.Message)
	}
	return nil
}

func writeExports(h Host, old, r *Resource) error {
	exports := r.object("WriterProps/exports")
	for _, name := range slices.Sorted(maps.Keys(exports)) {
		value, isText := exports[name].(string)
		if !isText {
			value = intrinsic.JSON(exports[name])
		}
		if err := h.PutParameter(r.text("WriterProps/region"), name, "String", value, true); err != nil {
			return err
		}
	}
	if old == nil {
		return nil
	}
	for name := range old.object("WriterProps/exports") {
		if exports[name] == nil {
			h.DeleteParameter(old.text("WriterProps/region"), name)
		}
	}
	return nil
}

// PublicParameter makes up the value of one of AWS's own parameters, which are
// taken on trust.
func PublicParameter(region, name string) (string, bool) {
	if !strings.HasPrefix(name, "/aws/service/") {
		return "", false
	}
	seed := region + name
	if strings.Contains(name, "ami") || strings.Contains(name, "image") {
		return "ami-0" + madeUp(seed, alphabets["hex"], 16), true
	}
	return madeUp(seed, alphabets["lower"], 8) + "-" + intrinsic.Placeholder, true
}
