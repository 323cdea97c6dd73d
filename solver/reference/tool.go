package reference

import (
	"context"
	"fmt"
	"sync"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/program"
)

// keptLog is enough standard error for a label in every cell of a large board.
const keptLog = 16 << 20

// tool is one state of one program's sources. It is built when it is first run.
type tool struct {
	name    string // as the description has it
	path    string
	refusal error  // why it cannot run, if that is known without building
	stamp   string // of its sources
	files   []string

	folder Folder
	limits program.Limits

	life context.Context // a build outlasts the run that asked for it, as the next will need it too
	end  context.CancelFunc
	busy sync.RWMutex // held for reading by the build and by each run

	building sync.Once
	built    chan struct{}
	batch    *program.Batch
	failure  error
}

// state changes whenever what the tool does might.
func (t *tool) state() string { return fmt.Sprint(t.stamp, " ", t.refusal) }

func (t *tool) build() {
	t.busy.RLock()
	defer t.busy.RUnlock()
	defer close(t.built)
	if !t.folder.Trusted() { // another set may have arrived since it was looked at
		t.failure = solver.ErrUntrusted
		return
	}
	built, err := t.folder.Build(t.life, t.path)
	if stamp, _ := t.folder.Stamp(t.path); stamp != t.stamp { // its answers would pass for the old sources'
		err = model.Say("reference.changed")
	}
	if err != nil {
		t.failure = &BuildFailure{Name: t.name, Err: err}
		return
	}
	t.batch = built.NewBatch(t.limits)
	t.batch.KeptErrors = keptLog
}

// ready waits for the build.
func (t *tool) ready(ctx context.Context) error {
	if t.refusal != nil {
		return t.refusal
	}
	t.building.Do(func() { go t.build() })
	select {
	case <-t.built:
		return t.failure
	case <-ctx.Done():
		return ctx.Err()
	}
}

// failedToBuild never waits.
func (t *tool) failedToBuild() bool {
	select {
	case <-t.built:
		return t.failure != nil
	default:
		return false
	}
}

// way is how a run is made: Batch.Call or Batch.Try.
type way func(*program.Batch, context.Context, program.Call) (program.Result, error)

var (
	afresh  way = (*program.Batch).Call
	quickly way = (*program.Batch).Try
)

func (t *tool) run(ctx context.Context, how way, call program.Call) (program.Result, error) {
	if err := t.ready(ctx); err != nil {
		return program.Result{}, err
	}
	t.busy.RLock()
	defer t.busy.RUnlock()
	if t.life.Err() != nil {
		return program.Result{}, t.life.Err()
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	forget := context.AfterFunc(t.life, cancel)
	defer forget()
	return how(t.batch, ctx, call)
}

// succeed is run for a program that must end well.
func (t *tool) succeed(ctx context.Context, how way, call program.Call) (program.Result, error) {
	run, err := t.run(ctx, how, call)
	if err == nil && run.Ending != program.Succeeded {
		err = t.failureOf(run)
	}
	return run, err
}

// failureOf words a run that did not end well.
func (t *tool) failureOf(run program.Result) model.Message {
	name := model.Text(t.name)
	limits := t.batch.Limits
	switch {
	case run.Ending == program.OverTime && run.Time < limits.Time:
		return model.Say("reference.stalled", name, run.Status)
	case run.Ending == program.OverTime:
		return model.Say("reference.time", name, limits.Time)
	case run.Ending == program.OverMemory:
		return model.Say("reference.memory", name, model.Int(limits.MemoryMiB))
	case run.Ending == program.OverOutput:
		return model.Say("reference.output", name, model.Int(limits.OutputMiB))
	}
	if complaint := complaintOf(run); complaint != "" {
		return model.Say("reference.crash.words", name, run.Status, complaint)
	}
	return model.Say("reference.crash", name, run.Status)
}

// close stops the build and the runs, and removes what they left.
func (t *tool) close() {
	t.end()
	t.busy.Lock()
	defer t.busy.Unlock()
	if t.batch != nil {
		t.batch.Close()
	}
}
