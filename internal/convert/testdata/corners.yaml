Parameters:
  type: {Type: String, NoEcho: false}
Mappings:
  Stack: {a: {b: [c]}}
Conditions:
  Stack: !Equals [!Ref type, true]
Resources:
  Default: {Type: AWS::SNS::Topic}
  Resource: {Type: AWS::SNS::Topic, DependsOn: [Default]}
  Stack: {Type: AWS::SNS::Topic, Condition: Stack, Properties: {Tags: []}}
  stack: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref Stack, Newer: {a.b: 1}}}
  Cfnsns: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref stack, Newer: {}}}
  New: {Type: Vendor::Unknown::Thing, Properties: {Of: !GetAtt Cfnsns.TopicArn, Version: 1.0}}
  2nd: {Type: AWS::SNS::Subscription, Properties: {TopicArn: !Ref Resource, Endpoint: !GetAtt New.Url}}
  Ping: {Type: AWS::SNS::Topic, Properties: {DisplayName: !If [Stack, !GetAtt Pong.TopicName, ping]}}
  Pong: {Type: AWS::SNS::Topic, Properties: {DisplayName: !If [Stack, pong, !GetAtt Ping.TopicName]}}
Outputs:
  Default: {Value: !Select [1, !Split [",", "a,b"]]}
  Fixed: {Value: !Select [0, [a, b]]}
  Missing: {Value: !If [Stack, !FindInMap [Stack, a, z], !Ref 2nd]}
