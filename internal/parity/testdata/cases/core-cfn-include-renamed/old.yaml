Description: Jobs and their alerts
Metadata:
  Owner: platform
Parameters:
  Team: { Type: String }
  Zones: { Type: CommaDelimitedList }
  Region: { Type: String }
  Delay: { Type: Number, Default: 5, MinValue: "0", AllowedValues: [0, 5], NoEcho: false }
  Suffix: { Type: String, Default: "" }
Rules:
  NoSuffixWithoutDelay:
    RuleCondition: !Equals [!Ref Delay, "0"]
    Assertions:
      - Assert: !Equals [!Ref Suffix, ""]
Mappings:
  Limits:
    queue: { Retention: 3600 }
Conditions:
  Plain: !Equals [!Ref Suffix, ""]
  Suffixed: !Not [!Condition Plain]
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub "${Team}-${Region}-jobs${Suffix}"
      DelaySeconds: !Ref Delay
      MessageRetentionPeriod: !FindInMap [Limits, queue, Retention]
      SqsManagedSseEnabled: !If [Plain, true, false]
  Alerts:
    Type: AWS::SNS::Topic
    Condition: Suffixed
    DependsOn: Jobs
    Metadata:
      Zone: !Select [1, !Ref Zones]
    Properties:
      DisplayName: !Sub "${Jobs.QueueName} ${!Literal}"
      Subscription:
        - { Protocol: sqs, Endpoint: !GetAtt [Jobs, Arn] }
Outputs:
  Alerts: { Condition: Suffixed, Value: !GetAtt Alerts.TopicName }
