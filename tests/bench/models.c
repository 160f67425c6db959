// bench_models FOLDER: times a 500,000-triangle arena from its .nsm, and from its OBJ. It writes both there.
#include "compiler/compiler.h"
#include "level/track_file.h"
#include "modes/modes.h"
#include "os/clock.h"
#include "session/match.h"
#include "support/hills.h"

#include <stdlib.h>
#include <time.h>

enum { CELLS = 500, BOTS = 8 };

typedef struct {
    double processor_s, wall_s;
} Time;

static Time since(Time start) {
    return (Time){(double)clock() / CLOCKS_PER_SEC - start.processor_s, clock_now_s() - start.wall_s};
}

static Time report(const char *what, Time start) {
    Time taken = since(start);
    printf("%-34s %6.3f s of processor, %6.3f s by the clock\n", what, taken.processor_s, taken.wall_s);
    return taken;
}

static void require(bool done, const Error *error) {
    if (!done) {
        fatal("%s", error->message);
    }
}

// All that `simulate --mode tag --track FILE` does before its first tick.
static Time load(const char *path, Arena *arena) {
    Track *track = ARENA_NEW(arena, Track);
    Error error;
    Time start = since((Time){0});
    require(track_load(path, track, &error), &error);
    report("  found, mapped and checked", start);
    Level *level = level_build(track);
    report("  and its level built", start);
    Setup setup = {.laps = 1};
    for (int i = 0; i < MODE_COUNT; i++) {
        setup.mode = mode_fits(modes[i], track) ? modes[i] : setup.mode;
    }
    match_add_bots(&setup, BOTS, 1);
    Match *match = match_create(level, &setup);
    Time taken = report("  and its physics and bots made", start);
    match_free(match);
    level_free(level);
    return taken;
}

int main(int count, char **arguments) {
    char source[PATH_SIZE], compiled[PATH_SIZE];
    Error error = {"usage: bench_models FOLDER"};
    require(count == 2 && setenv("XDG_DATA_HOME", arguments[1], 1) == 0, &error);
    require(file_player_path(FOLDER_DATA, "hills.obj", source, &error) &&
                file_player_path(FOLDER_DATA, "models/hills.nsm", compiled, &error) &&
                hills_write(source, CELLS),
            &error);
    Arena arena = {0};
    FileBytes bytes;
    Time start = since((Time){0});
    require(compile_model(&(CompileDesc){.path = source}, &arena, &bytes, &error), &error);
    Time from_source = report("OBJ read into the same arrays", start);
    require(file_save(compiled, bytes.data, bytes.size, &error), &error);
    printf("%.1f MiB compiled:\n", (double)bytes.size / (1 << 20));
    Time from_compiled = load(compiled, &arena);
    printf("reading the OBJ alone takes %.1f times as long as all of that\n",
           from_source.processor_s / from_compiled.processor_s);
    arena_free(&arena);
    return 0;
}
