#include "io/codec.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>
#ifdef HAVE_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

enum { GZIP_WINDOW = 15 + 16, PACK_STEP = 64 * 1024, ZLIB_MOST = 1 << 30 };

struct codec {
    enum codec_kind kind;
    enum codec_direction direction;
    bool inside_archive;
    z_stream gzip;
#ifdef HAVE_ZSTD
    ZSTD_DCtx *zstd_unpacker;
    ZSTD_CCtx *zstd_packer;
#endif
};

/* One call into a compression library: what it may read and write, and whether it is done. */
struct step {
    struct text input;
    char *output;
    size_t room;
    bool last;
    bool needs_long; /* as zstd itself, we take no larger window than its default limit */
    bool finished;
};

enum codec_kind codec_from_content(struct text start)
{
    if (text_starts(start, "\x1f\x8b"))
        return CODEC_GZIP;
    /* Parallel zstd, which Lichess uses, starts with a frame that is there to be skipped. */
    const bool skippable = start.size >= 4 && (start.data[0] & 0xf0) == 0x50 &&
                           text_starts(text_after(start, 1), "\x2a\x4d\x18");
    return skippable || text_starts(start, "\x28\xb5\x2f\xfd") ? CODEC_ZSTD : CODEC_NONE;
}

enum codec_kind codec_from_name(const char *path)
{
    if (text_ends(text_of(path), ".gz"))
        return CODEC_GZIP;
    return text_ends(text_of(path), ".zst") ? CODEC_ZSTD : CODEC_NONE;
}

static enum status start_gzip(struct codec *codec, struct error *err)
{
    const int result = codec->direction == CODEC_UNPACK
                           ? inflateInit2(&codec->gzip, GZIP_WINDOW)
                           : deflateInit2(&codec->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                          GZIP_WINDOW, 8, Z_DEFAULT_STRATEGY);
    return result == Z_OK ? STATUS_OK : error_no_memory(err);
}

static const char *step_gzip(struct codec *codec, struct step *step)
{
    z_stream *stream = &codec->gzip;
    stream->next_in = (const Bytef *)step->input.data;
    stream->avail_in = (uInt)(step->input.size < ZLIB_MOST ? step->input.size : ZLIB_MOST);
    stream->next_out = (Bytef *)step->output;
    stream->avail_out = (uInt)step->room;
    const bool finish = step->last && stream->avail_in == step->input.size;
    const int result = codec->direction == CODEC_UNPACK
                           ? inflate(stream, Z_NO_FLUSH)
                           : deflate(stream, finish ? Z_FINISH : Z_NO_FLUSH);
    step->input = text_between((const char *)stream->next_in, text_end(step->input));
    step->output = (char *)stream->next_out;
    step->finished = result == Z_STREAM_END;
    if (step->finished && codec->direction == CODEC_UNPACK)
        inflateReset(stream);
    if (result == Z_OK || result == Z_STREAM_END || result == Z_BUF_ERROR)
        return NULL;
    return stream->msg ? stream->msg : zError(result);
}

#ifdef HAVE_ZSTD
static enum status start_zstd(struct codec *codec, struct error *err)
{
    if (codec->direction == CODEC_UNPACK)
        codec->zstd_unpacker = ZSTD_createDCtx();
    else
        codec->zstd_packer = ZSTD_createCCtx();
    if (codec->zstd_packer)
        ZSTD_CCtx_setParameter(codec->zstd_packer, ZSTD_c_checksumFlag, 1);
    return codec->zstd_unpacker || codec->zstd_packer ? STATUS_OK : error_no_memory(err);
}

static const char *step_zstd(struct codec *codec, struct step *step)
{
    ZSTD_inBuffer in = { step->input.data, step->input.size, 0 };
    ZSTD_outBuffer out = { step->output, step->room, 0 };
    const size_t result = codec->direction == CODEC_UNPACK
                              ? ZSTD_decompressStream(codec->zstd_unpacker, &out, &in)
                              : ZSTD_compressStream2(codec->zstd_packer, &out, &in,
                                                     step->last ? ZSTD_e_end : ZSTD_e_continue);
    step->input = text_after(step->input, in.pos);
    step->output += out.pos;
    step->finished = result == 0;
    step->needs_long = ZSTD_getErrorCode(result) == ZSTD_error_frameParameter_windowTooLarge;
    return ZSTD_isError(result) ? ZSTD_getErrorName(result) : NULL;
}
#else
static enum status start_zstd(struct codec *codec, struct error *err)
{
    return error_set(err, STATUS_IO, "this build has no zstd: %s, or rebuild with libzstd",
                     codec->direction == CODEC_UNPACK ? "pipe the file through `zstd -dc`"
                                                      : "pipe the output through `zstd`");
}
#endif

/* Returns the library's complaint, or NULL. */
static const char *take_step(struct codec *codec, struct step *step)
{
#ifdef HAVE_ZSTD
    if (codec->kind == CODEC_ZSTD)
        return step_zstd(codec, step);
#endif
    return step_gzip(codec, step);
}

static const char *name_of(const struct codec *codec)
{
    return codec->kind == CODEC_GZIP ? "gzip" : "zstd";
}

enum status codec_open(struct codec **codec, enum codec_kind kind, enum codec_direction direction,
                       struct error *err)
{
    *codec = calloc(1, sizeof **codec);
    if (!*codec)
        return error_no_memory(err);
    (*codec)->kind = kind;
    (*codec)->direction = direction;
    const enum status status =
        kind == CODEC_GZIP ? start_gzip(*codec, err) : start_zstd(*codec, err);
    if (status != STATUS_OK) {
        free(*codec);
        *codec = NULL;
    }
    return status;
}

void codec_close(struct codec *codec)
{
    if (!codec)
        return;
    if (codec->kind == CODEC_GZIP && codec->direction == CODEC_UNPACK)
        inflateEnd(&codec->gzip);
    else if (codec->kind == CODEC_GZIP)
        deflateEnd(&codec->gzip);
#ifdef HAVE_ZSTD
    ZSTD_freeDCtx(codec->zstd_unpacker);
    ZSTD_freeCCtx(codec->zstd_packer);
#endif
    free(codec);
}

enum status codec_unpack(struct codec *codec, struct text *packed, struct buffer *out, size_t most,
                         struct error *err)
{
    /* Tapes and some downloads pad an archive with zeros or a line end. */
    while (!codec->inside_archive && packed->size > 0 &&
           (packed->data[0] == '\0' || char_is_line_end(packed->data[0])))
        *packed = text_after(*packed, 1);
    if (!codec->inside_archive && packed->size == 0)
        return STATUS_OK;
    struct step step = { .input = *packed, .output = buffer_reserve(out, most), .room = most };
    if (!step.output)
        return error_no_memory(err);
    const char *complaint = take_step(codec, &step);
    *packed = step.input;
    buffer_commit(out, step.output);
    codec->inside_archive = !step.finished;
    if (step.needs_long)
        return error_set(err, STATUS_DAMAGED,
                         "the zstd data needs more than 128 MiB to unpack (pipe it in with "
                         "`zstd -dc --long=31 FILE`)");
    if (complaint)
        return error_set(err, STATUS_DAMAGED, "the %s data is damaged (%s)", name_of(codec),
                         complaint);
    return STATUS_OK;
}

enum status codec_end_of_input(const struct codec *codec, struct error *err)
{
    if (codec->inside_archive)
        return error_set(err, STATUS_DAMAGED, "the %s data is cut short", name_of(codec));
    return STATUS_END;
}

enum status codec_pack(struct codec *codec, struct text plain, bool last, struct buffer *out,
                       struct error *err)
{
    struct step step = { .input = plain, .room = PACK_STEP, .last = last };
    while (step.input.size > 0 || (last && !step.finished)) {
        step.output = buffer_reserve(out, PACK_STEP);
        if (!step.output)
            return error_no_memory(err);
        const char *complaint = take_step(codec, &step);
        if (complaint)
            return error_set(err, STATUS_IO, "%s failed: %s", name_of(codec), complaint);
        buffer_commit(out, step.output);
    }
    return STATUS_OK;
}
