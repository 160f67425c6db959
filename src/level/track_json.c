#include "level/track_json.h"

#include "core/text.h"
#include "level/city/city_level.h"
#include "level/court/court.h"

#include <ctype.h>
#include <string.h>

enum { MAX_LAPS = 99 };
static const float default_width_m = 14;

// Only these are guessed at. The rest are rare, and "seed" or "modified" is more likely a note than one of
// them.
static const char *const track_keys[] = {"version",           "name", "theme",  "terrain_seed",
                                         "generator_version", "laps", "closed", "points"};
static const char *const point_keys[] = {"position", "in", "out", "width_m", "bank_rad", "surface"};

typedef struct {
    bool in, out;
} GivenHandles;

static bool begin_alike(const char *a, const char *b) {
    return tolower((unsigned char)a[0]) == b[0] && tolower((unsigned char)a[1]) == b[1];
}

// Unknown members are a person's own notes, unless one looks like a member that is missing: then the default
// would silently take the place of what they meant.
static void catch_misspellings(JsonReader *reader, const cJSON *object, const char *const *keys, int count) {
    for (const cJSON *item = object ? object->child : NULL; item; item = item->next) {
        for (int i = 0; i < count && text_find(item->string, keys, count) < 0; i++) {
            if (begin_alike(item->string, keys[i]) && !json_has(object, keys[i])) {
                char shown[TRACK_NAME_SIZE];
                text_copy(shown, sizeof shown, item->string);
                json_fail(reader, "\"%s\" is unknown; did you mean \"%s\"?", shown, keys[i]);
            }
        }
    }
}

// Leaves z as it was if the file gives only x and y.
static void read_vector(JsonReader *reader, const cJSON *item, const char *key, vec3s *out, float limit_m) {
    int count = cJSON_GetArraySize(cJSON_GetObjectItem(item, key)) == 2 ? 2 : 3;
    json_floats(reader, item, key, out->raw, count, limit_m);
}

static GivenHandles read_point(JsonReader *reader, const cJSON *item, TrackPoint *point) {
    catch_misspellings(reader, json_object(reader, item, NULL), point_keys, COUNT_OF(point_keys));
    read_vector(reader, item, "position", &point->position, TRACK_FURTHEST_M);
    GivenHandles given = {json_has(item, "in"), json_has(item, "out")};
    if (given.in) {
        read_vector(reader, item, "in", &point->handle_in, TRACK_LONGEST_HANDLE_M);
    }
    if (given.out) {
        read_vector(reader, item, "out", &point->handle_out, TRACK_LONGEST_HANDLE_M);
    }
    if (json_has(item, "width_m")) {
        point->width_m = json_float(reader, item, "width_m", TRACK_NARROWEST_M, TRACK_WIDEST_M);
    }
    if (json_has(item, "bank_rad")) {
        point->bank_rad =
            json_float(reader, item, "bank_rad", -TRACK_STEEPEST_BANK_RAD, TRACK_STEEPEST_BANK_RAD);
    }
    if (json_has(item, "surface")) {
        point->surface = json_choice(reader, item, "surface", surface_names, SURFACE_COUNT);
    }
    return given;
}

// From a point to its neighbour; zero beyond the end of an open road.
static vec3s chord_to(const Track *track, int index, int step) {
    int count = track->point_count;
    int other = track->closed ? wrap_int(index + step, count) : clamp_int(index + step, 0, count - 1);
    return glms_vec3_sub(track->points[other].position, track->points[index].position);
}

// A missing handle lies in line with the other one, or else halves the turn between the neighbours.
static void smooth_handles(Track *track, int index, GivenHandles given) {
    TrackPoint *point = &track->points[index];
    vec3s back = chord_to(track, index, -1);
    vec3s ahead = chord_to(track, index, 1);
    vec3s along = glms_vec3_sub(glms_vec3_normalize(ahead), glms_vec3_normalize(back));
    if (given.in || given.out) {
        along = given.out ? point->handle_out : glms_vec3_negate(point->handle_in);
    }
    along = glms_vec3_normalize(along);
    float longest_m = TRACK_LONGEST_HANDLE_M - 1;
    if (!given.in) {
        point->handle_in = glms_vec3_scale(along, -fminf(glms_vec3_norm(back) / 3, longest_m));
    }
    if (!given.out) {
        point->handle_out = glms_vec3_scale(along, fminf(glms_vec3_norm(ahead) / 3, longest_m));
    }
}

static void read_points(JsonReader *reader, Track *track) {
    GivenHandles given[TRACK_MAX_POINTS] = {0};
    TrackPoint before = {.width_m = default_width_m};
    const cJSON *points = json_array(reader, reader->root, "points", 0, TRACK_MAX_POINTS);
    for (const cJSON *item = points ? points->child : NULL; item && !reader->failed; item = item->next) {
        int index = track->point_count++;
        TrackPoint *point = &track->points[index];
        *point =
            (TrackPoint){.position = before.position, .width_m = before.width_m, .surface = before.surface};
        JsonReader inner = {.name = ""};
        given[index] = read_point(&inner, item, point);
        if (inner.failed) {
            json_fail(reader, "point %d%s", index + 1, inner.error.message);
        }
        before = *point;
    }
    for (int i = 0; i < track->point_count; i++) {
        smooth_handles(track, i, given[i]);
    }
}

static void read_obstacles(JsonReader *reader, Track *track) {
    const cJSON *list = json_array(reader, reader->root, "obstacles", 0, TRACK_MAX_OBSTACLES);
    for (const cJSON *item = list ? list->child : NULL; item && !reader->failed; item = item->next) {
        Obstacle *obstacle = &track->obstacles[track->obstacle_count++];
        JsonReader inner = {.name = ""};
        json_object(&inner, item, NULL);
        obstacle->kind = json_choice(&inner, item, "kind", obstacle_names, OBSTACLE_KIND_COUNT);
        read_vector(&inner, item, "position", &obstacle->position, TRACK_FURTHEST_M);
        if (inner.failed) {
            json_fail(reader, "obstacle %d%s", track->obstacle_count, inner.error.message);
        }
    }
}

// Somebody who adds obstacles by hand need not know to raise the version.
static bool lists_obstacles(const cJSON *root) {
    return json_has(cJSON_GetArrayItem(cJSON_GetObjectItem(root, "obstacles"), 0), "kind");
}

void track_json_read(JsonReader *reader, Track *track) {
    const cJSON *root = reader->root;
    json_check_version(reader, TRACK_JSON_VERSION);
    if (reader->failed) {
        return;
    }
    catch_misspellings(reader, root, track_keys, COUNT_OF(track_keys));
    // In version 1 the later keys were free for a person's own notes.
    bool is_first = json_integer(reader, root, "version", 1, TRACK_JSON_VERSION) == 1;
    if (json_has(root, "name")) {
        memset(track->name, 0, sizeof track->name);
        text_copy(track->name, sizeof track->name, json_string(reader, root, "name"));
    }
    if (json_has(root, "theme")) {
        track->theme = json_choice(reader, root, "theme", theme_names, THEME_COUNT);
    }
    if (json_has(root, "terrain_seed")) {
        track->terrain_seed = (uint32_t)json_integer(reader, root, "terrain_seed", 0, UINT32_MAX);
    }
    if (json_has(root, "generator_version")) {
        track->generator_version = (int)json_integer(reader, root, "generator_version", 1, INT32_MAX);
    }
    if (track->generator_version > TRACK_GENERATOR_VERSION) {
        json_fail(reader,
                  "its terrain needs generator version %d, from a newer Nightshift; this one has version %d",
                  track->generator_version, TRACK_GENERATOR_VERSION);
    }
    if (json_has(root, "laps")) {
        track->laps = (int)json_integer(reader, root, "laps", 1, MAX_LAPS);
    }
    if (json_has(root, "closed")) {
        track->closed = json_bool(reader, root, "closed");
    }
    if (!is_first && json_has(root, "setting")) {
        track->setting = json_choice(reader, root, "setting", setting_names, SETTING_COUNT);
    }
    if (track->setting == SETTING_COURT && json_has(root, "design")) {
        track->design = json_choice(reader, root, "design", design_names, DESIGN_COUNT);
    }
    if (track->setting == SETTING_COURT && json_has(root, "model") &&
        !model_hash_parse(json_string(reader, root, "model"), &track->model)) {
        json_fail(reader, "\"model\" must be %d hexadecimal digits", 2 * MODEL_HASH_SIZE);
    }
    if (track->setting == SETTING_COUNTRY) {
        read_points(reader, track);
    } else {
        (track_is_city(track) ? city_trace : court_trace)(track);
    }
    if (is_first ? lists_obstacles(root) : json_has(root, "obstacles")) {
        read_obstacles(reader, track);
    }
}
