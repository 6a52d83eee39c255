Transform: [AWS::LanguageExtensions, AWS::Serverless-2016-10-31]
Globals:
  Function: {Timeout: 10}
Parameters:
  Names: {Type: CommaDelimitedList}
Mappings:
  Memory: {eu-west-1: {Size: 512}}
Conditions:
  Many: !Not [!Equals [{Fn::Length: !Ref Names}, 1]]
Resources:
  Fn::ForEach::Topics:
    - Name
    - !Ref Names
    - Topic${Name}: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref Name}}
  Handler:
    Type: AWS::Serverless::Function
    DependsOn: TopicOrders
    DeletionPolicy: !If [Many, Retain, Delete]
    Properties:
      CodeUri: {Bucket: code, Key: handler.zip}
      MemorySize: !FindInMap [Memory, !Ref AWS::Region, Size, {DefaultValue: 128}]
      Environment:
        Variables:
          TOPIC: !Ref TopicOrders
          NAMES: !ToJsonString {names: !Ref Names}
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 1
      Fn::Transform: {Name: AWS::Include, Parameters: {Location: "s3://parts/queue.yaml"}}
Outputs:
  Role: {Value: !GetAtt HandlerRole.Arn}
