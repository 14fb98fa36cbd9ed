package solver

// FollowFallWithin lets a test reach the sampling on a small board.
var FollowFallWithin = followFall
