#include "app/course.h"

#include "os/process.h"

enum { ROLLED_SEEDS = 1000000 };

static void survey(Course *course) {
    Arena arena = {0};
    Road road;
    road_build(&road, &course->track, &arena);
    minimap_build(&course->map, &road);
    course->length_m = road.length_m;
    course->climb_m = road_climb_m(&road);
    arena_free(&arena);
    course->built = true;
    course->built_seed = course->seed;
    course->built_theme = course->theme;
}

bool course_open(Course *course, const Options *options, Error *error) {
    do {
        course_roll(course);
    } while (theme_of_seed(course->seed) != THEME_NIGHT);
    course->theme = options->theme;
    course->seed = options->has_seed ? options->seed : course->seed;
    course->from_file = options->track_path != NULL;
    if (!options_track(options, course->seed, &course->track, error)) {
        return false;
    }
    survey(course);
    return true;
}

void course_roll(Course *course) {
    // Never a step of zero, so that a roll always shows.
    course->seed = (course->seed % ROLLED_SEEDS + 1 + process_entropy() % (ROLLED_SEEDS - 1)) % ROLLED_SEEDS;
    course->from_file = course->built = false;
}

void course_adopt(Course *course) {
    course->from_file = true;
    survey(course);
}

void course_update(Course *course) {
    if (!course->from_file &&
        (!course->built || course->seed != course->built_seed || course->theme != course->built_theme)) {
        Theme theme = course->theme == THEME_BY_SEED ? theme_of_seed(course->seed) : (Theme)course->theme;
        track_generate(&course->track, course->seed, theme);
        survey(course);
    }
}
