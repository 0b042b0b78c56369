/* Streaming gzip and zstd, in both directions. */
#ifndef TABIYA_IO_CODEC_H
#define TABIYA_IO_CODEC_H

#include "base/buffer.h"
#include "base/error.h"

enum codec_kind { CODEC_NONE, CODEC_GZIP, CODEC_ZSTD };
enum codec_direction { CODEC_UNPACK, CODEC_PACK };

struct codec;

enum codec_kind codec_from_content(struct text start);
enum codec_kind codec_from_name(const char *path);

/* `kind` is not CODEC_NONE. Fails for zstd in a build without libzstd. */
MUST_USE enum status codec_open(struct codec **codec, enum codec_kind kind,
                                enum codec_direction direction, struct error *err);
void codec_close(struct codec *codec);

/*
 * Consumes from `packed` and appends at most `most` bytes, perhaps none. Joined archives are read
 * as one. On STATUS_DAMAGED, what came before the damage has been appended.
 */
MUST_USE enum status codec_unpack(struct codec *codec, struct text *packed, struct buffer *out,
                                  size_t most, struct error *err);

/* At the end of the input: STATUS_END, or STATUS_DAMAGED if it ended inside an archive. */
MUST_USE enum status codec_end_of_input(const struct codec *codec, struct error *err);

/* Appends the packed form of `plain`, and with `last` the end of the archive. */
MUST_USE enum status codec_pack(struct codec *codec, struct text plain, bool last,
                                struct buffer *out, struct error *err);

#endif
