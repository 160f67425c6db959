#include "app/commands/commands.h"

#include "app/report.h"
#include "core/text.h"
#include "level/court/floorplan.h"
#include "level/track_csv.h"
#include "level/track_file.h"
#include "level/track_map.h"
#include "os/clock.h"

#include <string.h>

// The options have checked the ending.
static bool save_out(const char *path, const Level *level, Error *error) {
    enum { DESCRIPTION, CENTRE_LINE, MAP };
    static const char *const endings[] = {[DESCRIPTION] = ".json", [CENTRE_LINE] = ".csv", [MAP] = ".png"};
    switch (text_find(strrchr(path, '.'), endings, COUNT_OF(endings))) {
    case DESCRIPTION:
        return track_save(path, &level->track, error);
    case CENTRE_LINE:
        return track_csv_save_centre_line(path, level, error);
    default:
        return track_map_save(path, level, error);
    }
}

static bool save_files(const Options *options, const Level *level, Error *error) {
    for (int i = 0; i < options->out_count; i++) {
        if (!save_out(options->outs[i], level, error)) {
            return false;
        }
    }
    return !options->racing_line_path || track_csv_save_racing_line(options->racing_line_path, level, error);
}

static void report_road(cJSON *report, const Road *road) {
    float sharpest = 0;
    float turn = 0;
    for (int i = 0; i < road->count; i++) {
        sharpest = fmaxf(sharpest, fabsf(road->samples[i].curvature));
        turn += road->samples[i].curvature;
    }
    cJSON_AddStringToObject(report, "direction", turn < 0 ? "clockwise" : "anticlockwise");
    report_add_number(report, "length_m", road->length_m);
    report_add_number(report, "climb_m", road_climb_m(road));
    report_add_number(report, "tightest_radius_m", 1 / sharpest);
}

// It has a road's keys too, for scripts that read them.
static void report_court(cJSON *report, const Court *court) {
    Floorplan plan;
    floorplan_draw_up(&plan, court);
    cJSON_AddStringToObject(report, "direction", "none");
    report_add_number(report, "length_m", fmaxf(plan.size_m.x, plan.size_m.y) - 2 * COURT_OUTER_WALL_M);
    report_add_number(report, "width_m", fminf(plan.size_m.x, plan.size_m.y) - 2 * COURT_OUTER_WALL_M);
    report_add_number(report, "climb_m", plan.climb_m);
    report_add_number(report, "tightest_radius_m", 0);
}

static cJSON *report_level(const Level *level, double build_s) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", level->track.name);
    report_add_hash(report, "hash", level->hash);
    cJSON_AddStringToObject(report, "theme", theme_names[level->track.theme]);
    if (level->court) {
        report_court(report, level->court);
    } else {
        report_road(report, &level->road);
    }
    report_add_number(report, "build_ms", 1000 * build_s);
    return report;
}

bool command_track(const Options *options, Error *error) {
    double start_s = clock_now_s();
    Track track;
    if (!options_track(options, DEFAULT_SEED, &track, error)) {
        return false;
    }
    Level *level = level_build(&track);
    // The collision shapes are part of what the simulation needs, so they count towards the time.
    Setup setup = options_setup(options, &track, NULL);
    World *world = world_create(level, &setup);
    double build_s = clock_now_s() - start_s;
    world_free(world);

    bool saved = save_files(options, level, error);
    if (saved) {
        report_print(report_level(level, build_s), options->json);
    }
    level_free(level);
    return saved;
}
