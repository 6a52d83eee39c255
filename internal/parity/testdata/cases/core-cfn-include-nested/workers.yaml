Parameters:
  Topic: { Type: String }
  Team: { Type: String }
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub "${Team}-${Topic}"
Outputs:
  Queue: { Value: !Ref Jobs }
