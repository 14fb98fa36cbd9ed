//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own, which its children inherit.
func startGroup(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	// These fail only if nothing is left to kill. The second is for a program that has changed its group.
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, nil
}
