AWSTemplateFormatVersion: "2010-09-09"
Description: A fleet that works off a queue.
Metadata:
  AWS::CloudFormation::Interface:
    ParameterGroups:
      - Label: {default: Network}
        Parameters: [VPCId, Subnets]
Parameters:
  Stage: {Type: String, Default: test, AllowedValues: [test, prod]}
  VPCId: {Type: AWS::EC2::VPC::Id}
  Subnets: {Type: "List<AWS::EC2::Subnet::Id>"}
  Port: {Type: Number, Default: 8080, MinValue: "1", MaxValue: 65535}
  Fifo: {Type: String, Default: "", NoEcho: "true"}
  Image: {Type: "AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>"}
Mappings:
  Sizes:
    test: {Instance: t3.micro, Most: 2}
    prod: {Instance: m7g.large, Most: 20}
Conditions:
  NeedsAlarm: !And [!Condition IsProd, !Not [!Equals [!Ref AWS::Region, eu-west-3]]]
  IsProd: !Equals [!Ref Stage, prod]
Rules:
  ProdPort:
    RuleCondition: !Equals [!Ref Stage, prod]
    Assertions:
      - Assert: {Fn::Contains: [["443", "8443"], !Ref Port]}
        AssertDescription: Production speaks TLS.
Resources:
  Fleet:
    Type: AWS::AutoScaling::AutoScalingGroup
    DependsOn: Access
    Properties:
      MinSize: 1
      MaxSize: !FindInMap [Sizes, !Ref Stage, Most]
      VPCZoneIdentifier: !Ref Subnets
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
      Tags:
        - {Key: Name, Value: !Join ["-", [!Ref AWS::StackName, worker]], PropagateAtLaunch: "true"}
    CreationPolicy:
      ResourceSignal: {Count: "1", Timeout: PT15M}
    UpdatePolicy:
      AutoScalingRollingUpdate: {MaxBatchSize: 1, WaitOnResourceSignals: true}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
        InstanceType: !FindInMap [Sizes, !Ref Stage, Instance]
        SecurityGroupIds: [!GetAtt Firewall.GroupId]
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            set -eu
            dnf install -y worker
            echo "QUEUE=${Jobs}" >/etc/worker.env
            systemctl start worker
            cfn-signal --stack ${AWS::StackName} --resource Fleet
  Firewall:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: ""
      VpcId: !Ref VPCId
      SecurityGroupEgress: []
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: !Ref Port, ToPort: !Ref Port, CidrIp: !Select [0, !Cidr [10.0.0.0/16, 4, 8]]}
        - !If [IsProd, !Ref AWS::NoValue, {IpProtocol: tcp, FromPort: "22", ToPort: "22", CidrIp: 10.0.0.0/8}]
  Jobs:
    Type: AWS::SQS::Queue
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      FifoQueue: !Ref Fifo
      DelaySeconds: !If [IsProd, 0, 30]
      Tags: [{Key: team, Value: ""}, {Key: stage, Value: !Ref Stage}]
  Access:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [sqs:ReceiveMessage, sqs:DeleteMessage]
            Resource: !GetAtt Jobs.Arn
  Backlog:
    Type: AWS::CloudWatch::Alarm
    Condition: NeedsAlarm
    Properties:
      ComparisonOperator: GreaterThanThreshold
      EvaluationPeriods: 1
      Threshold: 100
      Dimensions: [{Name: QueueName, Value: !GetAtt Jobs.QueueName}]
  Seed:
    Type: Custom::Seed
    DeletionPolicy: RetainExceptOnCreate
    Properties:
      ServiceToken: !ImportValue seeder
      Queue: !Ref Jobs
Outputs:
  Jobs:
    Value: !Ref Jobs
    Export: {Name: !Sub "${AWS::StackName}-jobs"}
  Address:
    Condition: IsProd
    Value: !Join ["", ["https://", !GetAtt Seed.Host, ":", !Ref Port]]
