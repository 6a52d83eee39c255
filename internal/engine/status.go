package engine

// Status is the status of a stack or resource.
type Status string

// The statuses of stacks and resources.
const (
	ReviewInProgress                        Status = "REVIEW_IN_PROGRESS"
	CreateInProgress                        Status = "CREATE_IN_PROGRESS"
	CreateComplete                          Status = "CREATE_COMPLETE"
	CreateFailed                            Status = "CREATE_FAILED"
	RollbackInProgress                      Status = "ROLLBACK_IN_PROGRESS"
	RollbackComplete                        Status = "ROLLBACK_COMPLETE"
	RollbackFailed                          Status = "ROLLBACK_FAILED"
	UpdateInProgress                        Status = "UPDATE_IN_PROGRESS"
	UpdateCompleteCleanupInProgress         Status = "UPDATE_COMPLETE_CLEANUP_IN_PROGRESS"
	UpdateComplete                          Status = "UPDATE_COMPLETE"
	UpdateFailed                            Status = "UPDATE_FAILED"
	UpdateRollbackInProgress                Status = "UPDATE_ROLLBACK_IN_PROGRESS"
	UpdateRollbackCompleteCleanupInProgress Status = "UPDATE_ROLLBACK_COMPLETE_CLEANUP_IN_PROGRESS"
	UpdateRollbackComplete                  Status = "UPDATE_ROLLBACK_COMPLETE"
	UpdateRollbackFailed                    Status = "UPDATE_ROLLBACK_FAILED"
	ImportInProgress                        Status = "IMPORT_IN_PROGRESS"
	ImportComplete                          Status = "IMPORT_COMPLETE"
	ImportFailed                            Status = "IMPORT_FAILED"
	ImportRollbackInProgress                Status = "IMPORT_ROLLBACK_IN_PROGRESS"
	ImportRollbackComplete                  Status = "IMPORT_ROLLBACK_COMPLETE"
	ImportRollbackFailed                    Status = "IMPORT_ROLLBACK_FAILED"
	DeleteInProgress                        Status = "DELETE_IN_PROGRESS"
	DeleteComplete                          Status = "DELETE_COMPLETE"
	DeleteFailed                            Status = "DELETE_FAILED"
	DeleteSkipped                           Status = "DELETE_SKIPPED"
)

func (s Status) isStable() bool {
	return s == CreateComplete || s == UpdateComplete || s == UpdateRollbackComplete || s == ImportComplete || s == ImportRollbackComplete
}

// isHalted is true of a stack that failed with rollback disabled.
func (s Status) isHalted() bool { return s == CreateFailed || s == UpdateFailed }

func (s Status) isCleanup() bool {
	return s == UpdateCompleteCleanupInProgress || s == UpdateRollbackCompleteCleanupInProgress
}
