package service

import (
	"cmp"
	"slices"
	"strings"
)

func lambdaRules() map[string]rules {
	return map[string]rules{
		"AWS::Lambda::Function": {
			ranges:  map[string]span{"EphemeralStorage/Size": {512, 10240}},
			lengths: map[string]int{"FunctionName": 140, "Description": 256},
			check:   checkFunction,
		},
		"AWS::Lambda::EventSourceMapping": {
			ranges: map[string]span{"BatchSize": {1, 10000}, "MaximumBatchingWindowInSeconds": {0, 300}, "ParallelizationFactor": {1, 10}},
			claims: sourceMappingClaims, check: checkSourceMapping,
		},
		"AWS::Lambda::EventInvokeConfig": {ranges: map[string]span{"MaximumRetryAttempts": {0, 2}, "MaximumEventAgeInSeconds": {60, 21600}}},
		"AWS::Lambda::Url": {claims: func(r *Resource) []Claim {
			v := r.values()
			key := r.key("function URL", functionName(v.text("TargetFunctionArn")), v.textOr("Qualifier", "$LATEST"))
			return []Claim{{key, "The function already has a URL", true}}
		}},
	}
}

// functionName returns the name in a name or an ARN, with its qualifier.
func functionName(text string) string {
	if _, name, ok := strings.Cut(text, ":function:"); ok {
		return name
	}
	return text
}

var reservedVariables = []string{
	"AWS_ACCESS_KEY", "AWS_ACCESS_KEY_ID", "AWS_DEFAULT_REGION", "AWS_EXECUTION_ENV", "AWS_LAMBDA_FUNCTION_MEMORY_SIZE",
	"AWS_LAMBDA_FUNCTION_NAME", "AWS_LAMBDA_FUNCTION_VERSION", "AWS_LAMBDA_LOG_GROUP_NAME", "AWS_LAMBDA_LOG_STREAM_NAME",
	"AWS_LAMBDA_RUNTIME_API", "AWS_REGION", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "LAMBDA_RUNTIME_DIR", "LAMBDA_TASK_ROOT",
}

func checkFunction(_ Host, r *Resource) error {
	v := r.values()
	if len(v.all("Layers")) > 5 {
		return rejected("A function can have at most 5 layers")
	}
	// Functions on managed instances have larger limits.
	if !v.has("CapacityProviderConfig") {
		if err := cmp.Or(span{128, 10240}.check(v, "MemorySize"), span{1, 900}.check(v, "Timeout")); err != nil {
			return err
		}
	}
	return cmp.Or(checkVariables(r.object("Environment/Variables")), arnsIn(r.Region, "lambda", v, "Layers"))
}

func checkVariables(variables map[string]any) error {
	for _, name := range reservedVariables {
		if variables[name] != nil {
			return rejected("The environment variable %s is reserved by Lambda", name)
		}
	}
	size := 0
	for name, value := range variables {
		size += len(name)
		if text, _ := value.(string); !unseen(text) {
			size += len(text)
		}
	}
	if size > 4096 {
		return rejected("The environment variables exceed the limit of 4 KB")
	}
	return nil
}

// Other sources, such as Kafka, may be mapped to one function several times.
func sourceMappingClaims(r *Resource) []Claim {
	source, function := r.values().text("EventSourceArn"), functionName(r.values().text("FunctionName"))
	if !slices.Contains([]string{"sqs", "kinesis", "dynamodb"}, parseARN(source).service) {
		return nil
	}
	return claim(r.key("event source", source, function), "An event source mapping from %s to this function already exists", source)
}

func checkSourceMapping(h Host, r *Resource) error {
	v := r.values()
	switch source := parseARN(v.text("EventSourceArn")); source.service {
	case "kinesis", "dynamodb":
		if !v.has("StartingPosition") {
			return rejected("A stream needs a StartingPosition")
		}
	case "sqs":
		return cmp.Or(arnsIn(r.Region, "sqs", v, "EventSourceArn"), checkQueueBatches(v), checkVisibility(h, r, source))
	}
	return nil
}

func checkQueueBatches(v values) error {
	fifo, large := isFIFOQueue(v.text("EventSourceArn")), above(v.text("BatchSize"), "10")
	switch window := v.textOr("MaximumBatchingWindowInSeconds", "0"); {
	case fifo && (large || above(window, "0")):
		return rejected("A FIFO queue takes a BatchSize of at most 10, and no batching window")
	case large && window == "0":
		return rejected("MaximumBatchingWindowInSeconds must be greater than 0 if BatchSize is greater than 10")
	}
	return nil
}

// A version or alias keeps the timeout that it was published with, so it is not found here.
func checkVisibility(h Host, r *Resource, source arn) error {
	queue := h.Holder(identityKey("AWS::SQS::Queue", source.account, source.region, source.resource))
	function := h.Holder(identityKey("AWS::Lambda::Function", r.Account, r.Region, functionName(r.values().text("FunctionName"))))
	if queue == nil || function == nil {
		return nil
	}
	if visibility, timeout := queue.values().textOr("VisibilityTimeout", "30"), function.values().textOr("Timeout", "3"); above(timeout, visibility) {
		return rejected("Queue visibility timeout: %s seconds is less than Function timeout: %s seconds", visibility, timeout)
	}
	return nil
}
