package ec2

// regionalEndpointPrefix returns what some services' endpoint names start with in a
// region outside the commercial partition, and those services.
func regionalEndpointPrefix(region string) (prefix, services string) {
	switch region {
	case "cn-north-1":
		return "cn.com.amazonaws", `application-autoscaling appmesh-envoy-management athena autoscaling awsconnector backup batch cassandra
			cloudcontrolapi cloudformation codedeploy-commands-secure databrew dms ebs ec2 ecr.api ecr.dkr eks elasticache
			elasticbeanstalk elasticfilesystem elasticfilesystem-fips emr-containers execute-api fsx imagebuilder iot.data
			iotsitewise.api iotsitewise.data kinesis-streams lambda license-manager monitoring rds redshift redshift-data
			s3 sagemaker.api sagemaker.featurestore-runtime sagemaker.runtime securityhub servicecatalog sms sqs states
			sts sync-states synthetics transcribe transcribestreaming transfer xray`
	case "cn-northwest-1":
		return "cn.com.amazonaws", `account application-autoscaling appmesh-envoy-management athena autoscaling awsconnector backup batch
			cassandra cloudcontrolapi cloudformation codedeploy-commands-secure databrew dms ebs ec2 ecr.api ecr.dkr eks
			elasticache elasticbeanstalk elasticfilesystem elasticfilesystem-fips emr-containers execute-api fsx
			imagebuilder iot.data kinesis-streams lambda license-manager monitoring polly rds redshift redshift-data s3
			sagemaker.api sagemaker.featurestore-runtime sagemaker.runtime securityhub servicecatalog sms sqs states sts
			sync-states synthetics transcribe transcribestreaming transfer workspaces xray`
	case "us-iso-east-1":
		return "gov.ic.c2s", `application-autoscaling athena autoscaling comprehend ebs ec2 ecr.api ecr.dkr elasticfilesystem
			elasticfilesystem-fips execute-api sagemaker.api sagemaker.runtime sns sqs textract textract-fips transcribe
			workspaces`
	case "us-iso-west-1":
		return "gov.ic.c2s", `autoscaling ebs ec2 ecr.api ecr.dkr elasticfilesystem elasticfilesystem-fips execute-api monitoring sns sqs
			workspaces`
	case "us-isob-east-1":
		return "gov.sgov.sc2s", `application-autoscaling autoscaling ebs ec2 ecr.api ecr.dkr elasticfilesystem elasticfilesystem-fips
			execute-api sagemaker.api sagemaker.runtime sns sqs workspaces`
	case "us-isof-south-1":
		return "gov.ic.hci.csp", `ebs ecr.api ecr.dkr execute-api`
	case "eu-isoe-west-1":
		return "uk.adc-e.cloud", `ebs ecr.api ecr.dkr execute-api`
	case "eusc-de-east-1":
		return "eu.amazonaws", `ecr.api ecr.dkr execute-api securityhub`
	}
	return "", ""
}
