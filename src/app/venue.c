#include "app/venue.h"

#include "os/clock.h"
#include "os/process.h"
#include "os/thread.h"

#include <stdatomic.h>
#include <string.h>

// Between two looks at the clock.
enum { UPLOAD_BYTES = 128 * 1024 };
// The copies were made on other threads, so GL cannot reuse their memory: it is returned after this many
// uploads.
enum { UPLOADS_PER_RETURN = 64 };

typedef enum { STEP_LEVEL, STEP_LANDSCAPE, STEP_BUILT, STEP_UPLOADED } Step;
static const float progress_during[] = {
    [STEP_LEVEL] = 0.35f, [STEP_LANDSCAPE] = 0.8f, [STEP_BUILT] = 1, [STEP_UPLOADED] = 1};

struct Venue {
    Arena arena;
    Track track;
    Thread *builder; // it owns `level` and `landscape` until STEP_BUILT
    _Atomic Step step;
    atomic_bool abandoned;
    int uploads;
    Level *level;
    Landscape *landscape;
};

static void build(void *context) {
    Venue *venue = context;
    venue->level = level_build(&venue->track);
    venue->step = STEP_LANDSCAPE;
    if (!venue->abandoned) {
        venue->landscape = landscape_create(venue->level);
    }
    venue->step = STEP_BUILT;
}

Venue *venue_start(const Track *track) {
    Arena arena = {0};
    Venue *venue = ARENA_NEW(&arena, Venue);
    venue->arena = arena;
    venue->track = *track;
    venue->builder = thread_start(build, venue);
    return venue;
}

void venue_abandon(Venue *venue) {
    venue->abandoned = true;
}

void venue_free(Venue *venue) {
    if (!venue) {
        return;
    }
    venue_abandon(venue);
    if (venue->builder) {
        thread_join(venue->builder);
    }
    landscape_free(venue->landscape);
    level_free(venue->level);
    arena_free(&venue->arena);
}

static bool have_same_bytes(const void *track, const void *other) {
    return memcmp(track, other, sizeof(Track)) == 0;
}

bool venue_is_for(const Venue *venue, const Track *track) {
    return have_same_bytes(&venue->track, track);
}

float venue_progress(const Venue *venue) {
    return progress_during[venue->step];
}

bool venue_is_built(const Venue *venue) {
    return venue->step >= STEP_BUILT;
}

const Level *venue_level(Venue *venue) {
    if (venue->builder) {
        thread_join(venue->builder);
        venue->builder = NULL;
    }
    return venue->level;
}

bool venue_upload(Venue *venue, Renderer *renderer, double budget_s) {
    assert(!venue->abandoned);
    double end_s = clock_now_s() + budget_s;
    while (venue->step == STEP_BUILT && clock_now_s() < end_s) {
        if (landscape_upload_some(venue->landscape, renderer, UPLOAD_BYTES)) {
            venue->step = STEP_UPLOADED;
        }
        if (venue->step == STEP_UPLOADED || ++venue->uploads % UPLOADS_PER_RETURN == 0) {
            process_return_free_memory();
        }
    }
    return venue->step == STEP_UPLOADED;
}

const Landscape *venue_landscape(const Venue *venue) {
    return venue->landscape;
}
