# Physical names, outputs and logical IDs are those of the CDK's bootstrap stack,
# so that either tool can use, or update, what the other made.
Description: What CDK apps need in an account and region, set up by cairn

Parameters:
  Qualifier:
    Description: Tells several bootstrap stacks in one account and region apart
    Type: String
    Default: hnb659fds
    AllowedPattern: "[A-Za-z0-9_-]{1,10}"

Resources:
  CdkBootstrapVersion:
    Type: AWS::SSM::Parameter
    Properties:
      Name: !Sub /cdk-bootstrap/${Qualifier}/version
      Type: String
      Value: "34"

  StagingBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !Sub cdk-${Qualifier}-assets-${AWS::AccountId}-${AWS::Region}
      VersioningConfiguration: {Status: Enabled}
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: "aws:kms"}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - Id: DropLeftovers
            Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}
            NoncurrentVersionExpiration: {NoncurrentDays: 30}

  StagingBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref StagingBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt StagingBucket.Arn, !Sub "${StagingBucket.Arn}/*"]
            Condition:
              Bool: {"aws:SecureTransport": "false"}

  ContainerAssetsRepository:
    Type: AWS::ECR::Repository
    Properties:
      RepositoryName: !Sub cdk-${Qualifier}-container-assets-${AWS::AccountId}-${AWS::Region}
      ImageTagMutability: IMMUTABLE
      RepositoryPolicyText:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: [lambda.amazonaws.com, emr-serverless.amazonaws.com]
            Action: ["ecr:BatchGetImage", "ecr:DescribeImages", "ecr:GetDownloadUrlForLayer"]
            Condition:
              StringLike:
                aws:SourceArn: !Sub arn:${AWS::Partition}:*:${AWS::Region}:${AWS::AccountId}:*

  FilePublishingRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-file-publishing-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: file-publishing}]
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {AWS: !Ref "AWS::AccountId"}
            Action: ["sts:AssumeRole", "sts:TagSession"]
      Policies:
        - PolicyName: publish-files
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - s3:Abort*
                  - s3:DeleteObject*
                  - s3:GetBucket*
                  - s3:GetEncryptionConfiguration
                  - s3:GetObject*
                  - s3:List*
                  - s3:PutObject*
                Resource: [!GetAtt StagingBucket.Arn, !Sub "${StagingBucket.Arn}/*"]

  ImagePublishingRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-image-publishing-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: image-publishing}]
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {AWS: !Ref "AWS::AccountId"}
            Action: ["sts:AssumeRole", "sts:TagSession"]
      Policies:
        - PolicyName: publish-images
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - ecr:GetAuthorizationToken
                Resource: "*"
              - Effect: Allow
                Action:
                  - ecr:BatchCheckLayerAvailability
                  - ecr:BatchGetImage
                  - ecr:CompleteLayerUpload
                  - ecr:DescribeImages
                  - ecr:DescribeRepositories
                  - ecr:GetDownloadUrlForLayer
                  - ecr:InitiateLayerUpload
                  - ecr:PutImage
                  - ecr:UploadLayerPart
                Resource: !GetAtt ContainerAssetsRepository.Arn

  LookupRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-lookup-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: lookup}]
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {AWS: !Ref "AWS::AccountId"}
            Action: ["sts:AssumeRole", "sts:TagSession"]
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/ReadOnlyAccess
      Policies:
        - PolicyName: no-secrets
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Deny
                Action:
                  - kms:Decrypt
                Resource: "*"

  DeploymentActionRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-deploy-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: deploy}]
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {AWS: !Ref "AWS::AccountId"}
            Action: ["sts:AssumeRole", "sts:TagSession"]
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/AWSCloudFormationReadOnlyAccess
      Policies:
        - PolicyName: deploy
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - cloudformation:ContinueUpdateRollback
                  - cloudformation:CreateChangeSet
                  - cloudformation:CreateStack
                  - cloudformation:CreateStackRefactor
                  - cloudformation:DeleteChangeSet
                  - cloudformation:DeleteStack
                  - cloudformation:ExecuteChangeSet
                  - cloudformation:ExecuteStackRefactor
                  - cloudformation:RollbackStack
                  - cloudformation:UpdateStack
                  - cloudformation:UpdateTerminationProtection
                Resource: "*"
              - Effect: Allow
                Action:
                  - iam:PassRole
                Resource: !GetAtt CloudFormationExecutionRole.Arn
              - Effect: Allow
                Action:
                  - s3:GetBucket*
                  - s3:GetObject*
                  - s3:List*
                Resource: [!GetAtt StagingBucket.Arn, !Sub "${StagingBucket.Arn}/*"]
              - Effect: Allow
                Action:
                  - ssm:GetParameter
                  - ssm:GetParameters
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${CdkBootstrapVersion}

  CloudFormationExecutionRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-cfn-exec-role-${AWS::AccountId}-${AWS::Region}
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudformation.amazonaws.com}
            Action: sts:AssumeRole
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/AdministratorAccess

Outputs:
  BootstrapVersion:
    Value: "34"
  BucketName:
    Value: !Ref StagingBucket
  BucketDomainName:
    Value: !GetAtt StagingBucket.RegionalDomainName
  ImageRepositoryName:
    Value: !Ref ContainerAssetsRepository
  FileAssetKeyArn:
    Value: AWS_MANAGED_KEY
    Export:
      Name: !Sub CdkBootstrap-${Qualifier}-FileAssetKeyArn
