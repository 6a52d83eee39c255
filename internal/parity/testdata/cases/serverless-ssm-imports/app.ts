// The other props of parameters, and each way of importing one.
import { App, CfnOutput, CfnParameter, Fn, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as ssm from 'aws-cdk-lib/aws-ssm';

export function build(app: App): void {
  const stack = new Stack(app, 'Parameters');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.AccountRootPrincipal() });
  const name = new CfnParameter(stack, 'Name').valueAsString;
  const version = new CfnParameter(stack, 'Version', { type: 'Number' }).valueAsNumber;
  const strings = [
    new ssm.StringParameter(stack, 'Image', { parameterName: name, simpleName: false, description: 'Base image', dataType: ssm.ParameterDataType.AWS_EC2_IMAGE, stringValue: 'ami-12345678' }),
    ssm.StringParameter.fromStringParameterName(stack, 'ByName', 'plain'),
    ssm.StringParameter.fromStringParameterArn(stack, 'ByArn', 'arn:aws:ssm:eu-west-1:111122223333:parameter/shared/value'),
    ssm.StringParameter.fromStringParameterAttributes(stack, 'Typed', { parameterName: '/vpc', valueType: ssm.ParameterValueType.AWS_EC2_VPC_ID }),
    ssm.StringParameter.fromStringParameterAttributes(stack, 'Pinned', { parameterName: '/pinned', version }),
    ssm.StringParameter.fromStringParameterAttributes(stack, 'Forced', { parameterName: '/forced', forceDynamicReference: true }),
    ssm.StringParameter.fromStringParameterAttributes(stack, 'Late', { parameterName: Fn.importValue('name'), simpleName: true }),
    ssm.StringParameter.fromSecureStringParameterAttributes(stack, 'Secure', { parameterName: name, simpleName: true, version: 3, encryptionKey: new kms.Key(stack, 'Key') }),
    ssm.StringParameter.fromSecureStringParameterAttributes(stack, 'Latest', { parameterName: '/latest' }),
  ];
  strings.forEach((p, i) => {
    p.grantRead(role);
    p.grantWrite(role);
    new iam.CfnUser(stack, `String${i}`, { loginProfile: { password: [p.parameterName, p.parameterType, p.stringValue].join(' ') } });
  });
  const lists = [
    new ssm.StringListParameter(stack, 'List', { parameterName: 'zones', simpleName: true, description: 'Zones', allowedPattern: '[a-z]', tier: ssm.ParameterTier.INTELLIGENT_TIERING, stringListValue: ['b', 'a'] }),
    ssm.StringListParameter.fromStringListParameterName(stack, 'ListByName', '/list'),
    ssm.StringListParameter.fromListParameterAttributes(stack, 'Subnets', { parameterName: '/subnets', simpleName: false, elementType: ssm.ParameterValueType.AWS_EC2_SUBNET_ID }),
    ssm.StringListParameter.fromListParameterAttributes(stack, 'PinnedList', { parameterName: '/pinned-list', version: 2 }),
  ];
  lists.forEach((p, i) => new CfnOutput(stack, `List${i}`, { value: [p.parameterArn, p.parameterType, Fn.join('+', p.stringListValue)].join(' ') }));
  new CfnOutput(stack, 'Ami', { value: ssm.StringParameter.valueForTypedStringParameterV2(role, '/ami', ssm.ParameterValueType.AWS_EC2_IMAGE_ID) });
}
