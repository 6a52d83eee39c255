package engine

import (
	"cmp"
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

const (
	ssmParameterType = "AWS::SSM::Parameter"
	secureString     = "SecureString"

	maxParameterVersions = 100
	maxParameterValue    = 8192 // of the advanced tier
	maxNamesPerCall      = 10
)

type parameterVersion struct {
	Number                int
	Type, Value, DataType string
	Time                  time.Time
}

// parameters holds each parameter's versions, oldest first.
func (t *txn) parameters() store.Table[[]parameterVersion] {
	return store.In[[]parameterVersion](t.Tx, t.scope("parameter"))
}

func ssmError(code, format string, args ...any) error {
	return apiError(statusBadRequest, code, format, args...)
}

var parameterName = regexp.MustCompile(`^[a-zA-Z0-9_.-]+$|^(/[a-zA-Z0-9_.-]+)+$`)

func (t *txn) putParameter(in PutParameterInput) (out PutParameterOutput, _ error) {
	versions := cmp.Or(t.parameters().Get(in.Name), new([]parameterVersion))
	var last parameterVersion
	if n := len(*versions); n > 0 {
		last = (*versions)[n-1]
	}
	next := parameterVersion{last.Number + 1, cmp.Or(in.Type, last.Type), in.Value, cmp.Or(in.DataType, last.DataType, "text"), t.now}
	switch {
	case !parameterName.MatchString(in.Name):
		return out, ssmError("ValidationException", "Parameter name must be a fully qualified name, made of letters, numbers and the symbols .-_ with / before each level.")
	case last.Number > 0 && !in.Overwrite:
		return out, ssmError("ParameterAlreadyExists", "The parameter already exists. To overwrite this value, set the overwrite option in the request to true.")
	case !slices.Contains([]string{"String", "StringList", secureString}, next.Type):
		return out, ssmError("ValidationException", "A parameter type is required, and must be String, StringList or SecureString.")
	case in.Value == "" || len(in.Value) > maxParameterValue:
		return out, ssmError("ValidationException", "A parameter value must have a length from 1 to %d.", maxParameterValue)
	}
	*versions = append((*versions)[max(0, len(*versions)+1-maxParameterVersions):], next)
	t.parameters().Put(in.Name, versions)
	return PutParameterOutput{next.Number, cmp.Or(in.Tier, "Standard")}, nil
}

// getParameter takes a name or ARN, with or without a version. It decrypts.
func (t *txn) getParameter(selector string) (SSMParameter, error) {
	name, number := intrinsic.SplitVersion(selector)
	home := t
	if parts := strings.SplitN(name, ":", 6); len(parts) == 6 && parts[0] == "arn" {
		home, name = t.in(parts[4], parts[3]), strings.TrimPrefix(parts[5], "parameter")
	}
	versions := home.parameters().Get(name)
	// At the top level, a name is the same with and without its slash.
	if bare := strings.TrimPrefix(name, "/"); versions == nil && !strings.Contains(bare, "/") {
		if name == bare {
			bare = "/" + bare
		}
		name, versions = bare, home.parameters().Get(bare)
	}
	if value, public := service.PublicParameter(home.region, name); public {
		versions = &[]parameterVersion{{max(1, number), "String", value, "text", t.now}}
	}
	if versions == nil {
		return SSMParameter{}, ssmError("ParameterNotFound", "Parameter %s not found.", selector)
	}
	i, suffix := len(*versions)-1, ""
	if number > 0 {
		i, suffix = number-(*versions)[0].Number, ":"+strconv.Itoa(number)
	}
	if i < 0 || i >= len(*versions) {
		return SSMParameter{}, ssmError("ParameterVersionNotFound", "Systems Manager could not find version %d of %s.", number, name)
	}
	v := (*versions)[i]
	return SSMParameter{
		Name: name, Type: v.Type, Value: v.Value, Version: v.Number, Selector: suffix, LastModifiedDate: v.Time,
		ARN: service.ParameterARN(home.account, home.region, name), DataType: v.DataType,
	}, nil
}

// shown gives a stand-in for the cipher text of a secure value that is not to be decrypted.
func (p SSMParameter) shown(withDecryption bool) SSMParameter {
	if p.Type == secureString && !withDecryption {
		p.Value = base64.StdEncoding.EncodeToString([]byte(digest(p.ARN + strconv.Itoa(p.Version))))
	}
	return p
}

func (t *txn) deleteParameter(name string) bool {
	if t.parameters().Get(name) == nil {
		return false
	}
	t.parameters().Delete(name)
	t.forget(ssmParameterType, name)
	return true
}

func checkNames(names []string) error {
	if len(names) == 0 || len(names) > maxNamesPerCall {
		return ssmError("ValidationException", "Names must have from 1 to %d members.", maxNamesPerCall)
	}
	return nil
}

// PutParameter creates a Parameter Store parameter, or a new version of one.
func (env *Environment) PutParameter(in PutParameterInput) (PutParameterOutput, error) {
	return update(env, func(t *txn) (PutParameterOutput, error) {
		if record := t.named(ssmParameterType, in.Name); record != nil {
			// A stack's parameter drifts.
			if record.Properties["Value"] = in.Value; in.Type == secureString || t.isSecure(in.Name) {
				record.Properties["Value"] = masked
			}
			t.resources().Put(record.Seed, record)
		}
		return t.putParameter(in)
	})
}

func (t *txn) isSecure(name string) bool {
	p, _ := t.getParameter(name)
	return p.Type == secureString
}

// GetParameter reads a parameter. Those under /aws/service/ all exist, with made-up values.
func (env *Environment) GetParameter(in GetParameterInput) (GetParameterOutput, error) {
	return view(env, func(t *txn) (GetParameterOutput, error) {
		p, err := t.getParameter(in.Name)
		return GetParameterOutput{p.shown(in.WithDecryption)}, err
	})
}

// GetParameters reads up to ten parameters.
func (env *Environment) GetParameters(in GetParametersInput) (GetParametersOutput, error) {
	return view(env, func(t *txn) (GetParametersOutput, error) {
		out := GetParametersOutput{Parameters: []SSMParameter{}, InvalidParameters: []string{}}
		for _, name := range in.Names {
			if p, err := t.getParameter(name); err == nil {
				out.Parameters = append(out.Parameters, p.shown(in.WithDecryption))
			} else {
				out.InvalidParameters = append(out.InvalidParameters, name)
			}
		}
		return out, checkNames(in.Names)
	})
}

// GetParametersByPath reads the parameters under a path, by name.
func (env *Environment) GetParametersByPath(in GetParametersByPathInput) (GetParametersByPathOutput, error) {
	return view(env, func(t *txn) (out GetParametersByPathOutput, _ error) {
		if !strings.HasPrefix(in.Path, "/") || in.MaxResults < 0 || in.MaxResults > maxNamesPerCall {
			return out, ssmError("ValidationException", "Path must begin with /, and MaxResults must be from 1 to %d.", maxNamesPerCall)
		}
		names := slices.DeleteFunc(t.parameters().Names(), func(name string) bool {
			rest, under := strings.CutPrefix("/"+strings.TrimPrefix(name, "/"), strings.TrimSuffix(in.Path, "/")+"/")
			return !under || !in.Recursive && strings.Contains(rest, "/")
		})
		names, next, err := page(names, in.NextToken, cmp.Or(in.MaxResults, maxNamesPerCall))
		if err != nil {
			return out, ssmError("InvalidNextToken", "%s", err)
		}
		out = GetParametersByPathOutput{Parameters: []SSMParameter{}, NextToken: next}
		for _, name := range names {
			p, _ := t.getParameter(name)
			out.Parameters = append(out.Parameters, p.shown(in.WithDecryption))
		}
		return out, nil
	})
}

// DeleteParameter deletes a parameter with all its versions.
func (env *Environment) DeleteParameter(in DeleteParameterInput) (Empty, error) {
	return update(env, func(t *txn) (out Empty, _ error) {
		if !t.deleteParameter(in.Name) {
			return out, ssmError("ParameterNotFound", "Parameter %s not found.", in.Name)
		}
		return out, nil
	})
}

// DeleteParameters deletes up to ten parameters.
func (env *Environment) DeleteParameters(in DeleteParametersInput) (DeleteParametersOutput, error) {
	return update(env, func(t *txn) (DeleteParametersOutput, error) {
		out := DeleteParametersOutput{DeletedParameters: []string{}, InvalidParameters: []string{}}
		for _, name := range in.Names {
			if t.deleteParameter(name) {
				out.DeletedParameters = append(out.DeletedParameters, name)
			} else {
				out.InvalidParameters = append(out.InvalidParameters, name)
			}
		}
		return out, checkNames(in.Names)
	})
}
