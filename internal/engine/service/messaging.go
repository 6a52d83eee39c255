package service

import "strings"

func messagingModels() map[string]model {
	return map[string]model{
		"AWS::SQS::Queue": {
			generated: "75", unique: "${name}",
			physicalID: func(r *Resource) string {
				nameFIFO(r, "FifoQueue")
				return r.expand("https://sqs.${region}.${domain}/${account}/${name}")
			},
		},
		"AWS::SNS::Topic": {
			generated: "250", unique: "${name}",
			physicalID: func(r *Resource) string {
				nameFIFO(r, "FifoTopic")
				return r.expand("${in:sns}:${name}")
			},
			attributes: map[string]string{"DisplayName": "${DisplayName}"},
		},
		"AWS::SNS::Subscription": {id: "${TopicArn}:${uuid}"},
		"AWS::Events::Rule": {
			unique:     "${id}",
			physicalID: func(r *Resource) string { return ruleName(r, "|") },
			attribute: func(r *Resource, name string) any {
				if name == "Arn" {
					return r.expand("${in:events}:rule/") + ruleName(r, "/")
				}
				return nil
			},
		},
		"AWS::Events::EventBusPolicy":      {id: "${EventBusName|=default}|${StatementId}"},
		"AWS::StepFunctions::StateMachine": {generated: "${logical}-${upper:12}"},
	}
}

// nameFIFO gives a generated name the ending that a FIFO queue or topic must have.
func nameFIFO(r *Resource, flag string) {
	if !r.CustomNamed() && strings.EqualFold(r.text(flag), "true") {
		r.Name += ".fifo"
	}
}

func ruleName(r *Resource, separator string) string {
	if bus := r.expand("${tail:EventBusName|=default}"); bus != "default" {
		return bus + separator + r.Name
	}
	return r.Name
}
