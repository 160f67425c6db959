#include "level/track_file.h"

#include "core/json.h"
#include "core/text.h"
#include "level/text_buffer.h"
#include "level/track_check.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_VERSION = 1, MAX_FILE_BYTES = 4 << 20, MAX_LAPS = 99 };

static void read_point(JsonReader *reader, const cJSON *item, TrackPoint *point) {
    json_object(reader, item, NULL);
    json_floats(reader, item, "position", point->position.raw, 3, TRACK_FURTHEST_M);
    json_floats(reader, item, "in", point->handle_in.raw, 3, TRACK_LONGEST_HANDLE_M);
    json_floats(reader, item, "out", point->handle_out.raw, 3, TRACK_LONGEST_HANDLE_M);
    point->width_m = json_float(reader, item, "width_m", TRACK_NARROWEST_M, TRACK_WIDEST_M);
    point->bank_rad = json_float(reader, item, "bank_rad", -TRACK_STEEPEST_BANK_RAD, TRACK_STEEPEST_BANK_RAD);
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
        loaded = json_close(&reader, error) && (track_check(track, error) || error_within(error, path));
    }
    arena_free(&scratch);
    return loaded;
}

// With as few digits as give the same float back.
static void write_float(TextBuffer *out, const char *before, float value) {
    char digits[32];
    for (int precision = 6; precision <= 9; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if ((float)strtod(digits, NULL) == value) {
            break;
        }
    }
    text_buffer_add(out, "%s%s", before, digits);
}

static void write_vector(TextBuffer *out, const char *key, vec3s vector) {
    text_buffer_add(out, "\"%s\": ", key);
    for (int i = 0; i < 3; i++) {
        write_float(out, i == 0 ? "[" : ", ", vector.raw[i]);
    }
    text_buffer_add(out, "], ");
}

static void write_point(TextBuffer *out, const TrackPoint *point) {
    write_vector(out, "position", point->position);
    write_vector(out, "in", point->handle_in);
    write_vector(out, "out", point->handle_out);
    write_float(out, "\"width_m\": ", point->width_m);
    write_float(out, ", \"bank_rad\": ", point->bank_rad);
    text_buffer_add(out, ", \"surface\": \"%s\"", surface_names[point->surface]);
}

static void write_name(TextBuffer *out, const char *name) {
    cJSON *item = cJSON_CreateString(name);
    char *quoted = cJSON_PrintUnformatted(item);
    text_buffer_add(out, "  \"name\": %s,\n", quoted);
    cJSON_free(quoted);
    cJSON_Delete(item);
}

// Laid out here and not by cJSON, so that each point has a line to itself.
bool track_save(const char *path, const Track *track, Error *error) {
    TextBuffer out = {0};
    text_buffer_add(&out, "{\n  \"version\": %d,\n", FILE_VERSION);
    write_name(&out, track->name);
    text_buffer_add(&out, "  \"theme\": \"%s\",\n", theme_names[track->theme]);
    text_buffer_add(&out, "  \"terrain_seed\": %" PRIu32 ",\n", track->terrain_seed);
    text_buffer_add(&out, "  \"generator_version\": %d,\n", track->generator_version);
    text_buffer_add(&out, "  \"laps\": %d,\n", track->laps);
    text_buffer_add(&out, "  \"closed\": %s,\n  \"points\": [\n", track->closed ? "true" : "false");
    for (int i = 0; i < track->point_count; i++) {
        text_buffer_add(&out, "    {");
        write_point(&out, &track->points[i]);
        text_buffer_add(&out, "}%s\n", i + 1 < track->point_count ? "," : "");
    }
    text_buffer_add(&out, "  ]\n}\n");
    return text_buffer_save(&out, path, error);
}
