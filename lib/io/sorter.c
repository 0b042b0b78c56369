#include "io/sorter.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/fields.h"

struct sorter_run {
    uint64_t next;
    uint64_t end;
    struct buffer item;
};

static int compare_keys(struct text a, struct text b)
{
    return text_compare(fields_take(&a), fields_take(&b));
}

/* Of equal keys, the one that lies first in the buffer was added first. */
static int compare_held(const void *first, const void *second)
{
    const struct text *a = first;
    const struct text *b = second;
    const int order = compare_keys(*a, *b);
    return order ? order : (a->data > b->data) - (a->data < b->data);
}

static enum status sort_held(struct sorter *sorter, struct error *err)
{
    free(sorter->order);
    sorter->order = calloc(sorter->held_count + 1, sizeof *sorter->order);
    if (!sorter->order)
        return error_no_memory(err);
    struct text rest = buffer_text(&sorter->held);
    for (size_t i = 0; i < sorter->held_count; i++)
        sorter->order[i] = fields_take(&rest);
    qsort(sorter->order, sorter->held_count, sizeof *sorter->order, compare_held);
    return STATUS_OK;
}

static enum status write_run(struct sorter *sorter, struct error *err)
{
    struct sorter_run *runs =
        array_reserve(sorter->runs, &sorter->run_capacity, sorter->run_count + 1, sizeof *runs);
    if (!runs)
        return error_no_memory(err);
    sorter->runs = runs;
    const uint64_t start = spill_end(&sorter->spill);
    enum status status = sort_held(sorter, err);
    for (size_t i = 0; i < sorter->held_count && status == STATUS_OK; i++)
        status = spill_add(&sorter->spill, sorter->order[i], err);
    runs[sorter->run_count++] =
        (struct sorter_run){ .next = start, .end = spill_end(&sorter->spill) };
    sorter->held.size = 0;
    sorter->held_count = 0;
    return status;
}

enum status sorter_add(struct sorter *sorter, struct text key, struct text value, struct error *err)
{
    const size_t used = sorter->held.size + sorter->held_count * sizeof *sorter->order;
    if (used >= sorter->memory && write_run(sorter, err) != STATUS_OK)
        return err->code;
    fields_add_number(&sorter->held, sizeof(uint64_t) + key.size + value.size);
    fields_add(&sorter->held, key);
    buffer_add_text(&sorter->held, value);
    sorter->held_count++;
    return sorter->held.failed ? error_no_memory(err) : STATUS_OK;
}

static bool precedes(const struct sorter_run *a, const struct sorter_run *b)
{
    const int order = compare_keys(buffer_text(&a->item), buffer_text(&b->item));
    return order ? order < 0 : a->end < b->end;
}

static void sift_down(struct sorter *sorter, size_t at)
{
    struct sorter_run *runs = sorter->runs;
    for (size_t child; (child = 2 * at + 1) < sorter->run_count; at = child) {
        child += child + 1 < sorter->run_count && precedes(&runs[child + 1], &runs[child]);
        if (!precedes(&runs[child], &runs[at]))
            return;
        const struct sorter_run parent = runs[at];
        runs[at] = runs[child];
        runs[child] = parent;
    }
}

static enum status start_merging(struct sorter *sorter, struct error *err)
{
    enum status status = write_run(sorter, err);
    buffer_release(&sorter->held);
    for (size_t i = sorter->run_count; i-- > 0 && status == STATUS_OK;) {
        status = spill_read(&sorter->spill, &sorter->runs[i].next, &sorter->runs[i].item, err);
        if (status == STATUS_OK)
            sift_down(sorter, i);
    }
    return status;
}

static enum status advance_first_run(struct sorter *sorter, struct error *err)
{
    struct sorter_run *first = &sorter->runs[0];
    if (first->next == first->end) {
        buffer_release(&first->item);
        *first = sorter->runs[--sorter->run_count];
    } else if (spill_read(&sorter->spill, &first->next, &first->item, err) != STATUS_OK) {
        return err->code;
    }
    sift_down(sorter, 0);
    return STATUS_OK;
}

enum status sorter_next(struct sorter *sorter, struct text *value, struct error *err)
{
    enum status status = STATUS_OK;
    if (!sorter->reading)
        status = sorter->run_count > 0 ? start_merging(sorter, err) : sort_held(sorter, err);
    else if (sorter->run_count > 0)
        status = advance_first_run(sorter, err);
    sorter->reading = true;
    if (status != STATUS_OK)
        return status;
    if (sorter->run_count > 0)
        *value = buffer_text(&sorter->runs[0].item);
    else if (sorter->delivered < sorter->held_count)
        *value = sorter->order[sorter->delivered++];
    else
        return STATUS_END;
    fields_take(value);
    return STATUS_OK;
}

void sorter_release(struct sorter *sorter)
{
    for (size_t i = 0; i < sorter->run_count; i++)
        buffer_release(&sorter->runs[i].item);
    free(sorter->runs);
    free(sorter->order);
    buffer_release(&sorter->held);
    spill_release(&sorter->spill);
}
