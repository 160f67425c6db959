#include "app/course.h"

#include "modes/modes.h"
#include "os/process.h"

enum { ROLLED_SEEDS = 1000000 };

static void survey(Course *course) {
    minimap_of_track(&course->map, &course->track);
    course->fingerprint = track_fingerprint(&course->track);
    course->built = true;
    course->built_seed = course->seed;
    course->built_theme = course->theme;
    course->built_mode = course->mode;
}

bool course_open(Course *course, const Options *options, Error *error) {
    do {
        course_roll(course);
    } while (theme_of_seed(course->seed) != THEME_NIGHT);
    course->mode = options->mode;
    course->theme = options->theme;
    course->seed = options->has_seed ? options->seed : course->seed;
    if (!options_track(options, course->seed, &course->track, error)) {
        return false;
    }
    if (options->track_path) {
        course_adopt(course);
        course->file_laps = options->laps == OPTION_UNSET ? course->file_laps : options->laps;
    } else {
        survey(course);
    }
    return true;
}

void course_roll(Course *course) {
    // Never a step of zero, so that a roll always shows.
    course->seed = (course->seed % ROLLED_SEEDS + 1 + process_entropy() % (ROLLED_SEEDS - 1)) % ROLLED_SEEDS;
    course->from_file = course->built = false;
}

void course_choose_seed(Course *course, uint32_t seed, Theme theme) {
    course->built = course->built && !course->from_file;
    course->from_file = false;
    course->seed = seed;
    course->theme = theme == theme_of_seed(seed) ? THEME_BY_SEED : (int)theme;
    course_update(course);
}

void course_adopt(Course *course) {
    course->from_file = true;
    course->theme = THEME_BY_SEED;
    course->file_theme = course->track.theme;
    course->file_laps = course->track.laps;
    survey(course);
}

void course_choose_track(Course *course, const Track *track) {
    uint32_t seed = course->seed;
    course_choose_seed(course, track->terrain_seed, track->theme);
    if (course->fingerprint != track_fingerprint(track)) {
        course->seed = seed;
        course->track = *track;
        course_adopt(course);
    }
}

void course_update(Course *course) {
    if (course->from_file && !mode_fits(modes[course->mode], &course->track)) {
        course->from_file = course->built = false;
    }
    if (course->built && course->theme == course->built_theme && course->mode == course->built_mode &&
        (course->from_file || course->seed == course->built_seed)) {
        return;
    }
    Theme own = course->from_file ? course->file_theme : theme_of_seed(course->seed);
    Theme theme = course->theme == THEME_BY_SEED ? own : (Theme)course->theme;
    if (course->from_file) {
        course->track.theme = theme;
        mode_arrange(modes[course->mode], &course->track);
    } else {
        modes[course->mode]->generate(&course->track, course->seed, theme);
    }
    survey(course);
}
