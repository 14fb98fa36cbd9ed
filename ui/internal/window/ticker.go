package window

import (
	"time"

	"fyne.io/fyne/v2"
)

// ticker calls a function on each frame while something moves.
type ticker struct {
	animation *fyne.Animation // set only meanwhile, so that an idle window draws nothing
}

// tickWhile starts or stops the ticker, if need be. Tick is given the time since the last frame.
func (t *ticker) tickWhile(moving bool, tick func(elapsed time.Duration)) {
	if moving == (t.animation != nil) {
		return
	}
	if t.animation != nil {
		t.animation.Stop()
		t.animation = nil
		return
	}
	last := time.Now()
	t.animation = fyne.NewAnimation(time.Second, func(float32) {
		now := time.Now()
		tick(now.Sub(last))
		last = now
	})
	t.animation.RepeatCount = fyne.AnimationRepeatForever
	t.animation.Start()
}
