#include "editor/history.h"

#include "core/arena.h"

#include <string.h>

// A draft is these runs of bytes. The arrays are compared only as far as they are in use.
enum { FIELD_HEAD, FIELD_POINTS, FIELD_OBSTACLE_COUNT, FIELD_OBSTACLES, FIELD_PINS, FIELD_COUNT };

typedef struct {
    size_t offset, size, item_size;
} Field;

// Items that took the place of others, which need not have been as many.
typedef struct Splice {
    struct Splice *next;
    size_t offset;    // in the draft
    size_t tail_size; // of what must shift to make room
    size_t sizes[2];  // before and after
    uint8_t bytes[];  // likewise
} Splice;

typedef struct Step {
    Arena arena;
    struct Step *older, *newer;
    Splice *splices;
    size_t bytes;
} Step;

static Field field_of(const Draft *draft, int field) {
    const size_t points = draft->track.point_count, obstacles = draft->track.obstacle_count;
    const Field fields[FIELD_COUNT] = {
        {offsetof(Draft, track), offsetof(Track, points), offsetof(Track, points)},
        {offsetof(Draft, track.points), points * sizeof(TrackPoint), sizeof(TrackPoint)},
        {offsetof(Draft, track.obstacle_count), sizeof(int), sizeof(int)},
        {offsetof(Draft, track.obstacles), obstacles * sizeof(Obstacle), sizeof(Obstacle)},
        {offsetof(Draft, pins), points, 1},
    };
    return fields[field];
}

static void add_splice(Step *step, const Splice *shape, const uint8_t *before, const uint8_t *after) {
    size_t size = sizeof *shape + shape->sizes[0] + shape->sizes[1];
    Splice *splice = arena_alloc(&step->arena, 1, size);
    *splice = *shape;
    memcpy(splice->bytes, before + shape->offset, shape->sizes[0]);
    memcpy(splice->bytes + shape->sizes[0], after + shape->offset, shape->sizes[1]);
    splice->next = step->splices;
    step->splices = splice;
    step->bytes += size;
}

// An array that kept its length: a splice for each run of changed items.
static void add_runs(Step *step, Field field, const uint8_t *before, const uint8_t *after) {
    size_t end = field.offset + field.size;
    for (size_t at = field.offset; at < end; at += field.item_size) {
        size_t from = at;
        while (at < end && memcmp(before + at, after + at, field.item_size) != 0) {
            at += field.item_size;
        }
        if (at > from) {
            add_splice(step, &(Splice){.offset = from, .sizes = {at - from, at - from}}, before, after);
        }
    }
}

// One that did not: a single splice between what is alike at its two ends.
static void add_middle(Step *step, Field old, Field new, const uint8_t *before, const uint8_t *after) {
    size_t shared = old.size < new.size ? old.size : new.size, head = 0, tail = 0;
    while (head < shared && before[old.offset + head] == after[old.offset + head]) {
        head++;
    }
    while (head + tail < shared &&
           before[old.offset + old.size - 1 - tail] == after[old.offset + new.size - 1 - tail]) {
        tail++;
    }
    Splice shape = {NULL, old.offset + head, tail, {old.size - head - tail, new.size - head - tail}};
    add_splice(step, &shape, before, after);
}

static void free_step(History *history, Step *step) {
    history->bytes -= step->bytes;
    arena_free(&step->arena);
}

static Step *next_to_redo(const History *history) {
    return history->done ? history->done->newer : history->oldest;
}

static void drop_redo(History *history) {
    for (Step *step = next_to_redo(history), *next; step; step = next) {
        next = step->newer;
        free_step(history, step);
    }
}

void history_clear(History *history) {
    history->done = NULL;
    drop_redo(history);
    *history = (History){0};
}

bool history_record(History *history, const Draft *before, const Draft *after) {
    Step changes = {.older = history->done, .bytes = sizeof changes};
    for (int field = 0; field < FIELD_COUNT; field++) {
        Field old = field_of(before, field), new = field_of(after, field);
        if (old.size == new.size) {
            add_runs(&changes, old, (const uint8_t *)before, (const uint8_t *)after);
        } else {
            add_middle(&changes, old, new, (const uint8_t *)before, (const uint8_t *)after);
        }
    }
    if (!changes.splices) {
        return false;
    }
    drop_redo(history);
    Step *step = ARENA_NEW(&changes.arena, Step);
    *step = changes;
    *(history->done ? &history->done->newer : &history->oldest) = step;
    history->done = step;
    history->bytes += step->bytes;
    while (history->bytes > HISTORY_MAX_BYTES && history->oldest != step) {
        Step *oldest = history->oldest;
        history->oldest = oldest->newer;
        history->oldest->older = NULL;
        free_step(history, oldest);
    }
    return true;
}

bool history_can_undo(const History *history) {
    return history->done != NULL;
}

bool history_can_redo(const History *history) {
    return next_to_redo(history) != NULL;
}

static void apply(const Step *step, Draft *draft, bool forwards) {
    for (const Splice *splice = step->splices; splice; splice = splice->next) {
        uint8_t *at = (uint8_t *)draft + splice->offset;
        memmove(at + splice->sizes[forwards], at + splice->sizes[!forwards], splice->tail_size);
        memcpy(at, splice->bytes + (forwards ? splice->sizes[0] : 0), splice->sizes[forwards]);
    }
}

void history_undo(History *history, Draft *draft) {
    assert(history_can_undo(history));
    apply(history->done, draft, false);
    history->done = history->done->older;
}

void history_redo(History *history, Draft *draft) {
    assert(history_can_redo(history));
    history->done = next_to_redo(history);
    apply(history->done, draft, true);
}
