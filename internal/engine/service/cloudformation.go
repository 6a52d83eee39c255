package service

func cloudFormationModels() map[string]model {
	return map[string]model{
		"AWS::CDK::Metadata": {id: "${uuid}"},
		"AWS::CloudFormation::WaitConditionHandle": {
			id: "https://cloudformation-waitcondition-${region}.s3.${domain}/${uuid}",
		},
		"AWS::CloudFormation::WaitCondition": {attributes: map[string]string{"Data": `{"signal":"taken as received"}`}},
	}
}
