package program

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// processorTime adds up that of the group's processes, and of the children that they have waited for.
func (g group) processorTime() (total time.Duration) {
	// The fields of proc_pid_stat(5), counted from after the name, which may hold spaces.
	const groupField, firstTime, lastTime, unit = 2, 11, 14, 10 * time.Millisecond
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // The process may have ended.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) <= lastTime || fields[groupField] != strconv.Itoa(g.leader.Pid) {
			continue
		}
		for _, field := range fields[firstTime : lastTime+1] {
			units, _ := strconv.Atoi(field)
			total += time.Duration(units) * unit
		}
	}
	return total
}
