package apigatewayv2

import "maps"

// ParameterMapping changes a request on its way to the backend. Its methods return a
// changed copy, and work on nil:
//
//	apigatewayv2.ParameterMapping{}.AppendHeader("X-Path", apigatewayv2.MappingValueRequestPath)
type ParameterMapping map[string]string

// Custom sets any key, such as a parameter of an AWS action.
func (m ParameterMapping) Custom(key, value string) ParameterMapping {
	changed := ParameterMapping{}
	maps.Copy(changed, m)
	changed[key] = value
	return changed
}

// AppendHeader adds a value to a header.
func (m ParameterMapping) AppendHeader(name string, value MappingValue) ParameterMapping {
	return m.Custom("append:header."+name, string(value))
}

// OverwriteHeader sets a header.
func (m ParameterMapping) OverwriteHeader(name string, value MappingValue) ParameterMapping {
	return m.Custom("overwrite:header."+name, string(value))
}

// RemoveHeader drops a header.
func (m ParameterMapping) RemoveHeader(name string) ParameterMapping {
	return m.Custom("remove:header."+name, "")
}

// AppendQueryString adds a value to a query string parameter.
func (m ParameterMapping) AppendQueryString(name string, value MappingValue) ParameterMapping {
	return m.Custom("append:querystring."+name, string(value))
}

// OverwriteQueryString sets a query string parameter.
func (m ParameterMapping) OverwriteQueryString(name string, value MappingValue) ParameterMapping {
	return m.Custom("overwrite:querystring."+name, string(value))
}

// RemoveQueryString drops a query string parameter.
func (m ParameterMapping) RemoveQueryString(name string) ParameterMapping {
	return m.Custom("remove:querystring."+name, "")
}

// OverwritePath sets the path.
func (m ParameterMapping) OverwritePath(value MappingValue) ParameterMapping {
	return m.Custom("overwrite:path", string(value))
}

// MappingValue is fixed text, or names a part of the request.
type MappingValue string

// MappingValueRequestPath is the request's path, without the stage.
const MappingValueRequestPath MappingValue = "$request.path"

// MappingValueRequestHeader names a header of the request.
func MappingValueRequestHeader(name string) MappingValue {
	return MappingValue("$request.header." + name)
}

// MappingValueRequestQueryString names a query string parameter.
func MappingValueRequestQueryString(name string) MappingValue {
	return MappingValue("$request.querystring." + name)
}

// MappingValueRequestBody names a JSON path within the body.
func MappingValueRequestBody(name string) MappingValue { return MappingValue("$request.body." + name) }

// MappingValueRequestPathParam names a path parameter.
func MappingValueRequestPathParam(name string) MappingValue {
	return MappingValue("$request.path." + name)
}

// MappingValueContextVariable names a context variable.
func MappingValueContextVariable(name string) MappingValue { return MappingValue("$context." + name) }

// MappingValueStageVariable names a stage variable.
func MappingValueStageVariable(name string) MappingValue {
	return MappingValue("$stageVariables." + name)
}
