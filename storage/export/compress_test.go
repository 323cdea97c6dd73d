package export

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"io/fs"
	"math/rand/v2"
	"testing"
)

func TestALargeZipInsideAZipIsNotKept(t *testing.T) {
	noise := make([]byte, mostKeptBytes+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	inner := File{Path: "data.zip", Stream: func(ctx context.Context, w io.Writer) error {
		return streamZip(ctx, w, []File{{Path: "1.in", Content: func() []byte { return noise }}}, nil)
	}}
	if entry := compress(t.Context(), inner); entry.body != nil || entry.err != nil {
		t.Errorf("kept %d bytes: %v", len(entry.body), entry.err)
	}
	var outer bytes.Buffer
	must(streamZip(t.Context(), &outer, []File{inner}, nil))
	content := outer.Bytes()
	for _, name := range []string{"data.zip", "1.in"} {
		archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		must(err)
		content, err = fs.ReadFile(archive, name)
		must(err)
	}
	if !bytes.Equal(content, noise) {
		t.Error("the case came back changed")
	}
}
