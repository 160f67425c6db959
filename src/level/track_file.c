#include "level/track_file.h"

#include "core/json.h"
#include "core/text.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_VERSION = 1, MAX_FILE_BYTES = 4 << 20, MAX_LAPS = 99 };
static const float coordinate_limit_m = 10000, handle_limit_m = 2000;
static const float narrowest_m = 6, widest_m = 30, bank_limit_rad = 0.35f;

static void read_point(JsonReader *reader, const cJSON *item, TrackPoint *point) {
    json_object(reader, item, NULL);
    json_floats(reader, item, "position", point->position.raw, 3, coordinate_limit_m);
    json_floats(reader, item, "in", point->handle_in.raw, 3, handle_limit_m);
    json_floats(reader, item, "out", point->handle_out.raw, 3, handle_limit_m);
    point->width_m = json_float(reader, item, "width_m", narrowest_m, widest_m);
    point->bank_rad = json_float(reader, item, "bank_rad", -bank_limit_rad, bank_limit_rad);
    point->surface = json_choice(reader, item, "surface", surface_names, SURFACE_COUNT);
}

static void read_track(JsonReader *reader, Track *track) {
    const cJSON *root = reader->root;
    text_copy(track->name, sizeof track->name, json_string(reader, root, "name"));
    track->theme = json_choice(reader, root, "theme", theme_names, THEME_COUNT);
    track->terrain_seed = (uint32_t)json_integer(reader, root, "terrain_seed", 0, UINT32_MAX);
    track->generator_version = (int)json_integer(reader, root, "generator_version", 1, INT32_MAX);
    if (track->generator_version > TRACK_GENERATOR_VERSION) {
        json_fail(reader,
                  "its terrain needs generator version %d, from a newer Nightshift; this one has version %d",
                  track->generator_version, TRACK_GENERATOR_VERSION);
    }
    track->laps = (int)json_integer(reader, root, "laps", 1, MAX_LAPS);
    track->closed = json_bool(reader, root, "closed");
    const cJSON *points = json_array(reader, root, "points", 3, TRACK_MAX_POINTS);
    for (const cJSON *item = points ? points->child : NULL; item && !reader->failed; item = item->next) {
        JsonReader inner = {.name = ""};
        read_point(&inner, item, &track->points[track->point_count++]);
        if (inner.failed) {
            json_fail(reader, "point %d%s", track->point_count, inner.error.message);
        }
    }
}

bool track_load(const char *path, Track *track, Error *error) {
    Arena scratch = {0};
    FileBytes bytes;
    bool loaded = file_read(path, MAX_FILE_BYTES, &scratch, &bytes, error);
    if (loaded) {
        memset(track, 0, sizeof *track);
        JsonReader reader = json_open(path, bytes.data, bytes.size, FILE_VERSION);
        read_track(&reader, track);
        loaded = json_close(&reader, error);
    }
    arena_free(&scratch);
    return loaded;
}
