package mutate

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"rockpool/model"
	"rockpool/solver/program"
)

// What is left out of the checks is harmless on any judge.
const (
	harmless = "-fno-sanitize=alignment,nonnull-attribute,shift-base,vptr,vla-bound,pointer-overflow " +
		"-fno-sanitize-recover=all -fsanitize-recover=bounds"
	sanitizerOptions = `#ifdef __cplusplus
extern "C" {
#endif
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:handle_sigill=1:malloc_context_size=0:quarantine_size_mb=16:print_legend=0:"
           "detect_stack_use_after_return=0:detect_odr_violation=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0";
}
const char *__ubsan_default_options(void) { return "print_stacktrace=1"; }
#ifdef __cplusplus
}
#endif
#line 1 "` + listingName + `"
`
)

// checks are tried in turn, as not every system has the libraries.
var checks = []string{"-fsanitize=address,undefined " + harmless, "-fsanitize=undefined " + harmless, ""}

// sanitizer is the build with checks, which is made at its first use.
type sanitizer struct {
	mu      sync.Mutex
	level   int              // in checks
	batches []*program.Batch // the last is that of the level, if there is one
	built   bool
}

// Sanitize runs the program itself with checks for overflows and bad accesses. It returns
// what they found, with its line, and false if they found nothing or the language has none.
func (l *Lab) Sanitize(ctx context.Context, input []byte) (fault model.Message, found bool, err error) {
	if language := l.subject.Builder.LanguageOf(l.subject.Path); language != "c" && language != "cpp" {
		return model.Message{}, false, nil
	}
	var unfit *program.Batch
	for {
		batch, err := l.sanitizer.batch(ctx, l.subject, unfit)
		if batch == nil {
			return model.Message{}, false, err
		}
		r, err := batch.Try(ctx, program.Call{Input: input})
		if err != nil || !cannotStart().MatchString(r.Errors) {
			fault, found = faultIn(r.Errors, l.Lines)
			return fault, found, err
		}
		unfit = batch
	}
}

// batch runs the build with the most checks that work here. It is nil if none do.
func (z *sanitizer) batch(ctx context.Context, s Subject, unfit *program.Batch) (*program.Batch, error) {
	z.mu.Lock()
	defer z.mu.Unlock()
	if z.built && z.batches[len(z.batches)-1] == unfit {
		z.built = false
		z.level++
	}
	for !z.built && z.level < len(checks) {
		built, err := s.Builder.BuildVariant(ctx, s.Path, program.Variant{
			Text:    slices.Concat([]byte(sanitizerOptions), s.Text),
			Flags:   strings.Fields("-O1 -g1 -w -D_GLIBCXX_ASSERTIONS " + checks[z.level]),
			IsFinal: func(complaint string) bool { return !strings.Contains(complaint, listingName+":") },
		})
		if _, refused := errors.AsType[*program.BuildError](err); refused {
			z.level++
			continue
		}
		if err != nil {
			return nil, err
		}
		limits := roomier(roomier(s.Limits))
		limits.MemoryMiB += 512
		batch := built.NewBatch(limits)
		batch.KeptErrors = keptErrors
		z.batches = append(z.batches, batch)
		z.built = true
	}
	if !z.built {
		return nil, nil
	}
	return z.batches[len(z.batches)-1], nil
}

func (z *sanitizer) close() {
	for _, batch := range z.batches {
		batch.Close()
	}
}

var (
	cannotStart = model.Pattern(`ReserveShadowMemoryRange failed|Shadow memory range interleaves|` +
		`runtime does not come first|error while loading shared libraries`)
	startOfReport = model.Pattern(`(?m)^.*(?:runtime error: |ERROR: AddressSanitizer: |Assertion '.*' failed).*$`)
	ownLine       = model.Pattern(`lab\.source:(\d+)`)
	// endOfArray is as in fill(&a[0][0], &a[n][0], 0), which reads nothing there.
	endOfArray = model.Pattern(`[(,]\s*&\s*\w+\s*\[[^;]*,\s*&\s*\w+\s*\[`)
	badIndex   = model.Pattern(`index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\]`)
	overflow   = model.Pattern(`signed integer overflow: (.*) cannot be represented in type '([^']*)'`)
)

// faultIn words the first report that is the program's fault. Running out of stack or memory
// is not: the checks need several times as much.
func faultIn(errors string, lines []string) (model.Message, bool) {
	for _, at := range startOfReport().FindAllStringIndex(errors, -1) {
		report, line := errors[at[0]:at[1]], 0
		if found := ownLine().FindStringSubmatch(errors[at[0]:]); found != nil {
			line, _ = strconv.Atoi(found[1])
		}
		what, known := wordFault(report)
		switch hasLine := line >= 1 && line <= len(lines); {
		case !known, hasLine && badIndex().MatchString(report) && endOfArray().MatchString(lines[line-1]):
		case hasLine:
			return model.Say("mutate.fault", model.Int(line), what), true
		case !strings.Contains(report, "SEGV"): // which may be the sanitizer's own
			return what, true
		}
	}
	return model.Message{}, false
}

func wordFault(report string) (model.Message, bool) {
	has := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(report, phrase) })
	}
	if found := badIndex().FindStringSubmatch(report); found != nil {
		return model.Say("mutate.fault.index", model.Text(found[1]), model.Text(found[2])), true
	}
	if found := overflow().FindStringSubmatch(report); found != nil {
		return model.Say("mutate.fault.overflow", model.Excerpt(found[1]), model.Excerpt(found[2])), true
	}
	_, detail, isUndefined := strings.Cut(report, "runtime error: ")
	switch {
	case has("empty()"):
		return model.Say("mutate.fault.empty"), true
	case has("buffer-overflow", "buffer-underflow", "size()", "insufficient space", "out of bounds"):
		return model.Say("mutate.fault.outside"), true
	case has("use-after", "double-free"):
		return model.Say("mutate.fault.freed"), true
	case has("division by zero", "FPE"):
		return model.Say("mutate.fault.division"), true
	case has("SEGV", "null pointer"):
		return model.Say("mutate.fault.address"), true
	case has("without returning a value"):
		return model.Say("mutate.fault.return"), true
	case isUndefined:
		return model.Say("mutate.fault.other", model.Text(program.Complaint(detail))), true
	}
	return model.Message{}, false
}
