#include "level/track_file.h"

#include "core/text.h"
#include "level/court/imported.h"
#include "level/import/csv.h"
#include "level/import/geojson.h"
#include "level/import/import.h"
#include "level/track_check.h"
#include "level/track_json.h"
#include "model/format.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 16 << 20, DEFAULT_LAPS = 3 };

const char *const track_endings[TRACK_FORMAT_COUNT] = {".json", ".csv", ".geojson", MODEL_ENDING};

// Negative for any other.
static int format_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? text_find(dot, track_endings, TRACK_FORMAT_COUNT) : -1;
}

bool track_is_file_name(const char *path) {
    return format_of(path) >= 0;
}

// What a file need not say. The name is the file's own, without its folder and ending.
static void set_defaults(Track *track, const char *path) {
    memset(track, 0, sizeof *track);
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    char stem[FILE_NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)), name);
    text_copy(track->name, sizeof track->name, stem);
    track->generator_version = 1;
    track->laps = DEFAULT_LAPS;
    track->closed = true;
}

static bool parse_csv(const char *text, size_t size, Track *track, Remarks *remarks, Error *error) {
    Arena scratch = {0};
    Trace trace;
    bool parsed =
        csv_read(text, size, &scratch, &trace, remarks, error) && import_trace(&trace, track, remarks, error);
    arena_free(&scratch);
    return parsed;
}

static void read_geojson(JsonReader *reader, Track *track, Remarks *remarks) {
    Arena scratch = {0};
    Trace trace;
    Error error;
    const char *name = geojson_read(reader, &scratch, &trace);
    if (name) {
        memset(track->name, 0, sizeof track->name);
        text_copy(track->name, sizeof track->name, name);
    }
    if (!reader->failed && !import_trace(&trace, track, remarks, &error)) {
        json_fail(reader, "%s", error.message);
    }
    arena_free(&scratch);
}

static bool parse(const char *name, const char *text, size_t size, Track *track, Remarks *remarks,
                  Error *error) {
    set_defaults(track, name);
    if (format_of(name) == TRACK_FORMAT_CSV) {
        return parse_csv(text, size, track, remarks, error) || error_within(error, name);
    }
    JsonReader reader = json_parse(name, text, size);
    if (geojson_detect(reader.root)) {
        read_geojson(&reader, track, remarks);
    } else if (json_has(reader.root, "version") || json_has(reader.root, "points")) {
        track_json_read(&reader, track);
    } else {
        json_fail(&reader, "it is neither a track, which has \"points\", nor GeoJSON, which has a \"type\"");
    }
    return json_close(&reader, error);
}

bool track_parse(const char *name, const char *text, size_t size, Track *track, Error *error) {
    return parse(name, text, size, track, &(Remarks){0}, error);
}

bool track_read_remarked(const char *path, Track *track, Remarks *remarks, Error *error) {
    if (format_of(path) == TRACK_FORMAT_MODEL) {
        return imported_read(path, track, error);
    }
    Arena scratch = {0};
    FileBytes bytes;
    bool read = file_read(path, MAX_FILE_BYTES, &scratch, &bytes, error) &&
                parse(path, bytes.data, bytes.size, track, remarks, error);
    arena_free(&scratch);
    return read;
}

bool track_read(const char *path, Track *track, Error *error) {
    return track_read_remarked(path, track, &(Remarks){0}, error);
}

bool track_load(const char *path, Track *track, Error *error) {
    Remarks remarks = {0};
    bool loaded = track_read_remarked(path, track, &remarks, error) &&
                  (track_check(track, error) || error_within(error, path));
    if (loaded && remarks.text[0]) {
        log_line("%s: %s", path, remarks.text);
    }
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

static void write_road(TextBuffer *out, const Track *track) {
    text_buffer_add(out, "  \"closed\": %s,\n  \"points\": [\n", track->closed ? "true" : "false");
    for (int i = 0; i < track->point_count; i++) {
        text_buffer_add(out, "    {");
        write_point(out, &track->points[i]);
        text_buffer_add(out, "}%s\n", i + 1 < track->point_count ? "," : "");
    }
    text_buffer_add(out, "  ]");
}

static void write_obstacles(TextBuffer *out, const Track *track) {
    text_buffer_add(out, ",\n  \"obstacles\": [\n");
    for (int i = 0; i < track->obstacle_count; i++) {
        text_buffer_add(out, "    {");
        write_vector(out, "position", track->obstacles[i].position);
        text_buffer_add(out, "\"kind\": \"%s\"}%s\n", obstacle_names[track->obstacles[i].kind],
                        i + 1 < track->obstacle_count ? "," : "");
    }
    text_buffer_add(out, "  ]");
}

// Laid out here and not by cJSON, so that each point has a line to itself. The version is the oldest that can
// hold the track, so that friends with an older game can open it.
void track_print(const Track *track, TextBuffer *out) {
    text_buffer_add(out, "{\n  \"version\": %d,\n",
                    track->obstacle_count > 0 || track->setting != SETTING_COUNTRY ? TRACK_JSON_VERSION : 1);
    write_name(out, track->name);
    text_buffer_add(out, "  \"theme\": \"%s\",\n", theme_names[track->theme]);
    text_buffer_add(out, "  \"terrain_seed\": %" PRIu32 ",\n", track->terrain_seed);
    text_buffer_add(out, "  \"generator_version\": %d,\n", track->generator_version);
    text_buffer_add(out, "  \"laps\": %d,\n", track->laps);
    if (track->setting == SETTING_COUNTRY) {
        write_road(out, track);
    } else {
        text_buffer_add(out, "  \"setting\": \"%s\"", setting_names[track->setting]);
    }
    if (track->design != DESIGN_SEEDED) {
        text_buffer_add(out, ",\n  \"design\": \"%s\"", design_names[track->design]);
    }
    if (track_is_imported(track)) {
        char digits[MODEL_HASH_TEXT_SIZE];
        model_hash_print(track->model, digits);
        text_buffer_add(out, ",\n  \"model\": \"%s\"", digits);
    }
    if (track->obstacle_count > 0) {
        write_obstacles(out, track);
    }
    text_buffer_add(out, "\n}\n");
}

bool track_save(const char *path, const Track *track, Error *error) {
    TextBuffer out = {0};
    track_print(track, &out);
    return text_buffer_save(&out, path, error);
}
