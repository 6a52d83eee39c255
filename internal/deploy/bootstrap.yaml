# Parameters, logical IDs, physical names and outputs are those of the CDK's bootstrap
# stack, so that either tool can use, or update, what the other made.
Description: What CDK apps need in an account and region, set up by cairn

Parameters:
  Qualifier:
    Description: Tells several bootstrap stacks in one account and region apart
    Type: String
    Default: hnb659fds
    AllowedPattern: "[A-Za-z0-9_-]{1,10}"
  TrustedAccounts:
    Description: Other accounts that may deploy here
    Type: CommaDelimitedList
    Default: ""
  TrustedAccountsForLookup:
    Description: Other accounts that may only read here
    Type: CommaDelimitedList
    Default: ""
  CloudFormationExecutionPolicies:
    Description: Managed policies that deployments run with; if none, and no account is trusted, AdministratorAccess
    Type: CommaDelimitedList
    Default: ""
  FileAssetsBucketName:
    Description: A name for the bucket, in place of the usual one
    Type: String
    Default: ""
  FileAssetsBucketKmsKeyId:
    Description: The bucket's key; AWS_MANAGED_KEY for that of S3, or empty to make one
    Type: String
    Default: AWS_MANAGED_KEY
  ContainerAssetsRepositoryName:
    Description: A name for the repository, in place of the usual one
    Type: String
    Default: ""
  PublicAccessBlockConfiguration:
    Description: Whether the bucket blocks public access itself
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  InputPermissionsBoundary:
    Description: The name of a policy that bounds the execution role
    Type: String
    Default: ""
  ApplyPermissionsBoundaryToAllRoles:
    Description: Whether that policy bounds the other roles too
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  UseExamplePermissionsBoundary:
    Description: Whether to make a boundary policy that only keeps itself in force
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  DenyExternalId:
    Description: Whether the roles refuse a caller that passes an external ID
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  BootstrapVariant:
    Description: Change this in a customised copy, and no tool overwrites it with the usual template
    Type: String
    Default: "AWS CDK: Default Resources"

Conditions:
  TrustsDeployers: !Not [!Equals [!Join ["", !Ref TrustedAccounts], ""]]
  TrustsReaders: !Not [!Equals [!Join ["", !Ref TrustedAccountsForLookup], ""]]
  HasPolicies: !Not [!Equals [!Join ["", !Ref CloudFormationExecutionPolicies], ""]]
  UsualBucketName: !Equals [!Ref FileAssetsBucketName, ""]
  UsualRepositoryName: !Equals [!Ref ContainerAssetsRepositoryName, ""]
  MakesKey: !Equals [!Ref FileAssetsBucketKmsKeyId, ""]
  UsesKeyOfS3: !Equals [!Ref FileAssetsBucketKmsKeyId, AWS_MANAGED_KEY]
  BlocksPublicAccess: !Equals [!Ref PublicAccessBlockConfiguration, "true"]
  HasBoundary: !Not [!Equals [!Ref InputPermissionsBoundary, ""]]
  BoundsEveryRole: !And
    - !Not [!Equals [!Ref InputPermissionsBoundary, ""]]
    - !Equals [!Ref ApplyPermissionsBoundaryToAllRoles, "true"]
  MakesBoundary: !Equals [!Ref UseExamplePermissionsBoundary, "true"]
  RefusesExternalId: !Equals [!Ref DenyExternalId, "true"]

Resources:
  CdkBootstrapVersion:
    Type: AWS::SSM::Parameter
    Properties:
      Name: !Sub /cdk-bootstrap/${Qualifier}/version
      Type: String
      Value: "34"

  FileAssetsBucketEncryptionKey:
    Type: AWS::KMS::Key
    Condition: MakesKey
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      KeyPolicy:
        Version: "2012-10-17"
        Statement:
          - Sid: Administer
            Effect: Allow
            Principal: {AWS: !Ref "AWS::AccountId"}
            Action: ["kms:CancelKeyDeletion", "kms:Create*", "kms:Delete*", "kms:Describe*", "kms:Disable*",
              "kms:Enable*", "kms:GenerateDataKey", "kms:Get*", "kms:List*", "kms:Put*", "kms:Revoke*",
              "kms:ScheduleKeyDeletion", "kms:TagResource", "kms:UntagResource", "kms:Update*"]
            Resource: "*"
          - Sid: UseThroughS3
            Effect: Allow
            Principal: {AWS: "*"}
            Action: ["kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:GenerateDataKey*", "kms:ReEncrypt*"]
            Resource: "*"
            Condition:
              StringEquals:
                kms:CallerAccount: !Ref AWS::AccountId
                kms:ViaService: !Sub s3.${AWS::Region}.amazonaws.com
          - Sid: Publish
            Effect: Allow
            Principal: {AWS: !GetAtt FilePublishingRole.Arn}
            Action: ["kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:GenerateDataKey*", "kms:ReEncrypt*"]
            Resource: "*"

  FileAssetsBucketEncryptionKeyAlias:
    Type: AWS::KMS::Alias
    Condition: MakesKey
    Properties:
      AliasName: !Sub alias/cdk-${Qualifier}-assets-key
      TargetKeyId: !Ref FileAssetsBucketEncryptionKey

  StagingBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !If
        - UsualBucketName
        - !Sub cdk-${Qualifier}-assets-${AWS::AccountId}-${AWS::Region}
        - !Ref FileAssetsBucketName
      VersioningConfiguration: {Status: Enabled}
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault:
              SSEAlgorithm: aws:kms
              KMSMasterKeyID: !If
                - MakesKey
                - !GetAtt FileAssetsBucketEncryptionKey.Arn
                - !If [UsesKeyOfS3, !Ref "AWS::NoValue", !Ref FileAssetsBucketKmsKeyId]
      PublicAccessBlockConfiguration: !If
        - BlocksPublicAccess
        - {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
        - !Ref AWS::NoValue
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
      RepositoryName: !If
        - UsualRepositoryName
        - !Sub cdk-${Qualifier}-container-assets-${AWS::AccountId}-${AWS::Region}
        - !Ref ContainerAssetsRepositoryName
      ImageTagMutability: IMMUTABLE
      LifecyclePolicy:
        LifecyclePolicyText: >-
          {"rules": [{"rulePriority": 1, "description": "Drop untagged images after a year", "action": {"type": "expire"},
          "selection": {"tagStatus": "untagged", "countType": "sinceImagePushed", "countUnit": "days", "countNumber": 365}}]}
      RepositoryPolicyText:
        Version: "2012-10-17"
        Statement:
          - Sid: LambdaPulls
            Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: ["ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"]
            Condition:
              StringLike:
                aws:SourceArn: !Sub arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:*
          - Sid: EmrServerlessPulls
            Effect: Allow
            Principal: {Service: emr-serverless.amazonaws.com}
            Action: ["ecr:BatchGetImage", "ecr:DescribeImages", "ecr:GetDownloadUrlForLayer"]
            Condition:
              StringLike:
                aws:SourceArn: !Sub arn:${AWS::Partition}:emr-serverless:${AWS::Region}:${AWS::AccountId}:/applications/*

  FilePublishingRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-file-publishing-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: file-publishing}]
      PermissionsBoundary: !If
        - BoundsEveryRole
        - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/${InputPermissionsBoundary}
        - !Ref AWS::NoValue
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal: {AWS: !Ref "AWS::AccountId"}
            Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
          - {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref "AWS::AccountId"}}
          - !If
            - TrustsDeployers
            - Effect: Allow
              Action: sts:AssumeRole
              Principal: {AWS: !Ref TrustedAccounts}
              Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
            - !Ref AWS::NoValue
          - !If [TrustsDeployers, {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref TrustedAccounts}}, !Ref "AWS::NoValue"]

  FilePublishingRoleDefaultPolicy:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: !Sub cdk-${Qualifier}-file-publishing-role-default-policy-${AWS::AccountId}-${AWS::Region}
      Roles: [!Ref FilePublishingRole]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: ["s3:Abort*", "s3:DeleteObject*", "s3:GetBucket*", "s3:GetEncryptionConfiguration",
              "s3:GetObject*", "s3:List*", "s3:PutObject*"]
            Resource: [!GetAtt StagingBucket.Arn, !Sub "${StagingBucket.Arn}/*"]
            Condition:
              StringEquals: {"aws:ResourceAccount": !Ref "AWS::AccountId"}
          - Effect: Allow
            Action: ["kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:GenerateDataKey*", "kms:ReEncrypt*"]
            Resource: !If
              - MakesKey
              - !GetAtt FileAssetsBucketEncryptionKey.Arn
              - !Sub arn:${AWS::Partition}:kms:${AWS::Region}:${AWS::AccountId}:key/${FileAssetsBucketKmsKeyId}

  ImagePublishingRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-image-publishing-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: image-publishing}]
      PermissionsBoundary: !If
        - BoundsEveryRole
        - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/${InputPermissionsBoundary}
        - !Ref AWS::NoValue
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal: {AWS: !Ref "AWS::AccountId"}
            Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
          - {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref "AWS::AccountId"}}
          - !If
            - TrustsDeployers
            - Effect: Allow
              Action: sts:AssumeRole
              Principal: {AWS: !Ref TrustedAccounts}
              Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
            - !Ref AWS::NoValue
          - !If [TrustsDeployers, {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref TrustedAccounts}}, !Ref "AWS::NoValue"]

  ImagePublishingRoleDefaultPolicy:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: !Sub cdk-${Qualifier}-image-publishing-role-default-policy-${AWS::AccountId}-${AWS::Region}
      Roles: [!Ref ImagePublishingRole]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "ecr:GetAuthorizationToken", Resource: "*"}
          - Effect: Allow
            Action: ["ecr:BatchCheckLayerAvailability", "ecr:BatchGetImage", "ecr:CompleteLayerUpload",
              "ecr:DescribeImages", "ecr:DescribeRepositories", "ecr:GetDownloadUrlForLayer",
              "ecr:InitiateLayerUpload", "ecr:PutImage", "ecr:UploadLayerPart"]
            Resource: !GetAtt ContainerAssetsRepository.Arn

  LookupRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-lookup-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: lookup}]
      PermissionsBoundary: !If
        - BoundsEveryRole
        - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/${InputPermissionsBoundary}
        - !Ref AWS::NoValue
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal: {AWS: !Ref "AWS::AccountId"}
            Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
          - {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref "AWS::AccountId"}}
          - !If
            - TrustsDeployers
            - Effect: Allow
              Action: sts:AssumeRole
              Principal: {AWS: !Ref TrustedAccounts}
              Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
            - !Ref AWS::NoValue
          - !If [TrustsDeployers, {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref TrustedAccounts}}, !Ref "AWS::NoValue"]
          - !If
            - TrustsReaders
            - Effect: Allow
              Action: sts:AssumeRole
              Principal: {AWS: !Ref TrustedAccountsForLookup}
              Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
            - !Ref AWS::NoValue
          - !If [TrustsReaders, {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref TrustedAccountsForLookup}}, !Ref "AWS::NoValue"]
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/ReadOnlyAccess
      Policies:
        - PolicyName: LookupRolePolicy
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Deny, Action: "kms:Decrypt", Resource: "*"}

  DeploymentActionRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-deploy-role-${AWS::AccountId}-${AWS::Region}
      Tags: [{Key: "aws-cdk:bootstrap-role", Value: deploy}]
      PermissionsBoundary: !If
        - BoundsEveryRole
        - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/${InputPermissionsBoundary}
        - !Ref AWS::NoValue
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal: {AWS: !Ref "AWS::AccountId"}
            Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
          - {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref "AWS::AccountId"}}
          - !If
            - TrustsDeployers
            - Effect: Allow
              Action: sts:AssumeRole
              Principal: {AWS: !Ref TrustedAccounts}
              Condition: !If [RefusesExternalId, {"Null": {"sts:ExternalId": "true"}}, !Ref "AWS::NoValue"]
            - !Ref AWS::NoValue
          - !If [TrustsDeployers, {Effect: Allow, Action: "sts:TagSession", Principal: {AWS: !Ref TrustedAccounts}}, !Ref "AWS::NoValue"]
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/AWSCloudFormationReadOnlyAccess
      Policies:
        - PolicyName: default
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
                Action: iam:PassRole
                Resource: !GetAtt CloudFormationExecutionRole.Arn
              - Effect: Allow
                Action: ["s3:GetBucket*", "s3:GetObject*", "s3:List*"]
                Resource: [!GetAtt StagingBucket.Arn, !Sub "${StagingBucket.Arn}/*"]
              - Effect: Allow
                Action: ["ssm:GetParameter", "ssm:GetParameters"]
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${CdkBootstrapVersion}
              # A pipeline in another account deploys with this role, from its own artifact bucket.
              - Effect: Allow
                Action: ["s3:Abort*", "s3:DeleteObject*", "s3:GetBucket*", "s3:GetObject*", "s3:List*", "s3:PutObject*"]
                Resource: "*"
                Condition:
                  StringNotEquals: {"s3:ResourceAccount": !Ref "AWS::AccountId"}
              - Effect: Allow
                Action: ["kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:GenerateDataKey*", "kms:ReEncrypt*"]
                Resource: "*"
                Condition:
                  StringEquals: {"kms:ViaService": !Sub "s3.${AWS::Region}.amazonaws.com"}

  CloudFormationExecutionRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: !Sub cdk-${Qualifier}-cfn-exec-role-${AWS::AccountId}-${AWS::Region}
      PermissionsBoundary: !If
        - HasBoundary
        - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/${InputPermissionsBoundary}
        - !Ref AWS::NoValue
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: cloudformation.amazonaws.com}}
      # Another account never becomes an administrator by default.
      ManagedPolicyArns: !If
        - HasPolicies
        - !Ref CloudFormationExecutionPolicies
        - !If [TrustsDeployers, !Ref "AWS::NoValue", [!Sub "arn:${AWS::Partition}:iam::aws:policy/AdministratorAccess"]]

  # The logical ID is spelt as the CDK spells it. Another Description or Path would replace the policy.
  CdkBoostrapPermissionsBoundaryPolicy:
    Type: AWS::IAM::ManagedPolicy
    Condition: MakesBoundary
    Properties:
      ManagedPolicyName: !Sub cdk-${Qualifier}-permissions-boundary-${AWS::AccountId}-${AWS::Region}
      Description: Bootstrap Permission Boundary
      Path: /
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "*", Resource: "*"}
          - {Effect: Deny, Action: ["iam:DeleteRolePermissionsBoundary", "iam:DeleteUserPermissionsBoundary"], Resource: "*"}
          - Effect: Deny
            Action: ["iam:CreateRole", "iam:CreateUser", "iam:PutRolePermissionsBoundary", "iam:PutUserPermissionsBoundary"]
            Resource: "*"
            Condition:
              StringNotEquals:
                iam:PermissionsBoundary: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/cdk-${Qualifier}-permissions-boundary-${AWS::AccountId}-${AWS::Region}
          - Effect: Deny
            Action: ["iam:CreatePolicyVersion", "iam:DeletePolicy", "iam:DeletePolicyVersion", "iam:SetDefaultPolicyVersion"]
            Resource: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/cdk-${Qualifier}-permissions-boundary-${AWS::AccountId}-${AWS::Region}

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
    Value: !If [MakesKey, !GetAtt FileAssetsBucketEncryptionKey.Arn, !Ref FileAssetsBucketKmsKeyId]
    Export:
      Name: !Sub CdkBootstrap-${Qualifier}-FileAssetKeyArn
