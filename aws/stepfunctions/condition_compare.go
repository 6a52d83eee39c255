package stepfunctions

// ConditionBooleanEquals holds if the variable equals the value.
func ConditionBooleanEquals(variable string, value bool) Condition {
	return comparison(variable, "BooleanEquals", value)
}

// ConditionBooleanEqualsJSONPath holds if the variable equals what is at the path.
func ConditionBooleanEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "BooleanEqualsPath", path)
}

// ConditionStringEquals holds if the variable equals the value.
func ConditionStringEquals(variable string, value string) Condition {
	return comparison(variable, "StringEquals", value)
}

// ConditionStringEqualsJSONPath holds if the variable equals what is at the path.
func ConditionStringEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "StringEqualsPath", path)
}

// ConditionStringLessThan holds if the variable is less than the value.
func ConditionStringLessThan(variable string, value string) Condition {
	return comparison(variable, "StringLessThan", value)
}

// ConditionStringLessThanJSONPath holds if the variable is less than what is at the path.
func ConditionStringLessThanJSONPath(variable, path string) Condition {
	return comparison(variable, "StringLessThanPath", path)
}

// ConditionStringLessThanEquals holds if the variable is at most the value.
func ConditionStringLessThanEquals(variable string, value string) Condition {
	return comparison(variable, "StringLessThanEquals", value)
}

// ConditionStringLessThanEqualsJSONPath holds if the variable is at most what is at the path.
func ConditionStringLessThanEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "StringLessThanEqualsPath", path)
}

// ConditionStringGreaterThan holds if the variable is greater than the value.
func ConditionStringGreaterThan(variable string, value string) Condition {
	return comparison(variable, "StringGreaterThan", value)
}

// ConditionStringGreaterThanJSONPath holds if the variable is greater than what is at the path.
func ConditionStringGreaterThanJSONPath(variable, path string) Condition {
	return comparison(variable, "StringGreaterThanPath", path)
}

// ConditionStringGreaterThanEquals holds if the variable is at least the value.
func ConditionStringGreaterThanEquals(variable string, value string) Condition {
	return comparison(variable, "StringGreaterThanEquals", value)
}

// ConditionStringGreaterThanEqualsJSONPath holds if the variable is at least what is at the path.
func ConditionStringGreaterThanEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "StringGreaterThanEqualsPath", path)
}

// ConditionNumberEquals holds if the variable equals the value.
func ConditionNumberEquals(variable string, value float64) Condition {
	return comparison(variable, "NumericEquals", value)
}

// ConditionNumberEqualsJSONPath holds if the variable equals what is at the path.
func ConditionNumberEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "NumericEqualsPath", path)
}

// ConditionNumberLessThan holds if the variable is less than the value.
func ConditionNumberLessThan(variable string, value float64) Condition {
	return comparison(variable, "NumericLessThan", value)
}

// ConditionNumberLessThanJSONPath holds if the variable is less than what is at the path.
func ConditionNumberLessThanJSONPath(variable, path string) Condition {
	return comparison(variable, "NumericLessThanPath", path)
}

// ConditionNumberLessThanEquals holds if the variable is at most the value.
func ConditionNumberLessThanEquals(variable string, value float64) Condition {
	return comparison(variable, "NumericLessThanEquals", value)
}

// ConditionNumberLessThanEqualsJSONPath holds if the variable is at most what is at the path.
func ConditionNumberLessThanEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "NumericLessThanEqualsPath", path)
}

// ConditionNumberGreaterThan holds if the variable is greater than the value.
func ConditionNumberGreaterThan(variable string, value float64) Condition {
	return comparison(variable, "NumericGreaterThan", value)
}

// ConditionNumberGreaterThanJSONPath holds if the variable is greater than what is at the path.
func ConditionNumberGreaterThanJSONPath(variable, path string) Condition {
	return comparison(variable, "NumericGreaterThanPath", path)
}

// ConditionNumberGreaterThanEquals holds if the variable is at least the value.
func ConditionNumberGreaterThanEquals(variable string, value float64) Condition {
	return comparison(variable, "NumericGreaterThanEquals", value)
}

// ConditionNumberGreaterThanEqualsJSONPath holds if the variable is at least what is at the path.
func ConditionNumberGreaterThanEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "NumericGreaterThanEqualsPath", path)
}

// ConditionTimestampEquals holds if the variable equals the value.
func ConditionTimestampEquals(variable string, value string) Condition {
	return comparison(variable, "TimestampEquals", value)
}

// ConditionTimestampEqualsJSONPath holds if the variable equals what is at the path.
func ConditionTimestampEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "TimestampEqualsPath", path)
}

// ConditionTimestampLessThan holds if the variable is less than the value.
func ConditionTimestampLessThan(variable string, value string) Condition {
	return comparison(variable, "TimestampLessThan", value)
}

// ConditionTimestampLessThanJSONPath holds if the variable is less than what is at the path.
func ConditionTimestampLessThanJSONPath(variable, path string) Condition {
	return comparison(variable, "TimestampLessThanPath", path)
}

// ConditionTimestampLessThanEquals holds if the variable is at most the value.
func ConditionTimestampLessThanEquals(variable string, value string) Condition {
	return comparison(variable, "TimestampLessThanEquals", value)
}

// ConditionTimestampLessThanEqualsJSONPath holds if the variable is at most what is at the path.
func ConditionTimestampLessThanEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "TimestampLessThanEqualsPath", path)
}

// ConditionTimestampGreaterThan holds if the variable is greater than the value.
func ConditionTimestampGreaterThan(variable string, value string) Condition {
	return comparison(variable, "TimestampGreaterThan", value)
}

// ConditionTimestampGreaterThanJSONPath holds if the variable is greater than what is at the path.
func ConditionTimestampGreaterThanJSONPath(variable, path string) Condition {
	return comparison(variable, "TimestampGreaterThanPath", path)
}

// ConditionTimestampGreaterThanEquals holds if the variable is at least the value.
func ConditionTimestampGreaterThanEquals(variable string, value string) Condition {
	return comparison(variable, "TimestampGreaterThanEquals", value)
}

// ConditionTimestampGreaterThanEqualsJSONPath holds if the variable is at least what is at the path.
func ConditionTimestampGreaterThanEqualsJSONPath(variable, path string) Condition {
	return comparison(variable, "TimestampGreaterThanEqualsPath", path)
}
