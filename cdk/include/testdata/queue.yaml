Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: jobs
