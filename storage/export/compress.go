package export

import (
	"archive/zip"
	"compress/flate"
	"context"
	"hash/crc32"
	"io"
	"path"
	"sync"
)

var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed)
	return w
}}

// mostKeptBytes bounds the memory for a file that holds every case.
const mostKeptBytes = 16 << 20

// compress makes an entry, whose header must give the size and the checksum ahead of the body.
// A body that is too large to keep is only measured, and made again when its turn comes.
func compress(ctx context.Context, f File) zipEntry {
	const worthCompressing = 64
	header := headerOf(f.Path, 0o644)
	if f.Executable {
		header.SetMode(0o755)
	}
	var packed spool
	write := func(w io.Writer) error { return f.WriteContent(ctx, w) }
	if f.Stream == nil {
		content := f.Content()
		if len(content) < worthCompressing || path.Ext(f.Path) == ".png" { // which is compressed already
			header.CRC32 = crc32.ChecksumIEEE(content)
			header.UncompressedSize64 = uint64(len(content))
			header.CompressedSize64 = header.UncompressedSize64
			return zipEntry{header: &header, body: content}
		}
		write = func(w io.Writer) error {
			_, err := w.Write(content)
			return err
		}
	}
	var plain byteCount
	sum := crc32.NewIEEE()
	err := deflate(&packed, func(w io.Writer) error { return write(io.MultiWriter(w, sum, &plain)) })
	header.Method = zip.Deflate
	header.CRC32 = sum.Sum32()
	header.UncompressedSize64 = uint64(plain)
	header.CompressedSize64 = packed.size
	entry := zipEntry{header: &header, body: packed.kept, err: err}
	if packed.size > mostKeptBytes {
		entry.again = func(w io.Writer) error {
			return deflate(w, func(w io.Writer) error { return f.WriteContent(ctx, w) })
		}
	}
	return entry
}

func deflate(to io.Writer, write func(io.Writer) error) error {
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(to)
	if err := write(w); err != nil {
		return err
	}
	return w.Close()
}

type byteCount uint64

func (c *byteCount) Write(data []byte) (int, error) {
	*c += byteCount(len(data))
	return len(data), nil
}

// spool keeps what is written to it, or only its size once that passes mostKeptBytes.
type spool struct {
	kept []byte
	size uint64
}

func (s *spool) Write(data []byte) (int, error) {
	s.size += uint64(len(data))
	if s.size > mostKeptBytes {
		s.kept = nil
	} else {
		s.kept = append(s.kept, data...)
	}
	return len(data), nil
}
