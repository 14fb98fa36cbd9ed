//go:build unix && !linux && !darwin

package levels

import "os"

func keepAttributes(*os.File, string) error { return nil }
