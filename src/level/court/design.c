#include "level/court/design.h"

#include "core/json.h"

#include <stdio.h>

enum { TALLEST_STACK = 5, WAYS = 4 };
static const float furthest_m = 200;
static const vec3s container_half_size_m = {{6, 1.25f, 1.375f}};
static const char *const build_names[BUILD_COUNT] = {"panels", "crate", "container", "steel", "concrete"};

static vec2s read_facing(JsonReader *reader, const cJSON *item) {
    static const char *const names[WAYS] = {"east", "north", "west", "south"};
    static const vec2s ways[WAYS] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    return ways[json_has(item, "facing") ? json_choice(reader, item, "facing", names, WAYS) : 0];
}

static vec3s read_vector(JsonReader *reader, const cJSON *item, const char *key) {
    vec3s vector = {0};
    json_floats(reader, item, key, vector.raw, 3, furthest_m);
    return vector;
}

static vec3s turned(vec3s point) {
    return v3(-point.x, -point.y, point.z);
}

// With its image half a turn away, unless it is its own.
static void stand(Court *court, Piece piece, vec3s foot) {
    piece.centre = v3(foot.x, foot.y, foot.z + piece.half_size_m.z);
    court_add(court, piece);
    if (foot.x != 0 || foot.y != 0) {
        piece.centre = turned(piece.centre);
        piece.facing = glms_vec2_negate(piece.facing);
        court_add(court, piece);
    }
}

static void read_stack(Court *court, JsonReader *reader, const cJSON *item) {
    Piece piece = {PIECE_WALL, .half_size_m = container_half_size_m, read_facing(reader, item),
                   BUILD_CONTAINER};
    if (json_has(item, "short") && json_bool(reader, item, "short")) {
        piece.half_size_m.x /= 2;
    }
    vec3s foot = read_vector(reader, item, "at");
    const cJSON *colours = json_array(reader, item, "colours", 1, TALLEST_STACK), *colour;
    cJSON_ArrayForEach(colour, colours) {
        piece.frequency = json_choice(reader, colour, NULL, frequency_names, FREQUENCY_COUNT);
        stand(court, piece, foot);
        foot.z += 2 * piece.half_size_m.z;
    }
}

static void read_piece(Court *court, JsonReader *reader, const cJSON *item) {
    static const char *const kinds[PIECE_KIND_COUNT] = {"floor", "wall", "ramp"};
    Piece piece = {.kind = json_choice(reader, item, "kind", kinds, PIECE_KIND_COUNT)};
    if (json_has(item, "colour")) {
        piece.frequency = json_choice(reader, item, "colour", frequency_names, FREQUENCY_COUNT);
    }
    piece.half_size_m = glms_vec3_scale(read_vector(reader, item, "size"), 0.5f);
    piece.facing = read_facing(reader, item);
    piece.build = json_choice(reader, item, "build", build_names, BUILD_COUNT);
    stand(court, piece, read_vector(reader, item, "at"));
}

static void read_spawn(Court *court, JsonReader *reader, const cJSON *item) {
    vec3s at = read_vector(reader, item, "at");
    vec2s facing = read_facing(reader, item);
    court_add_spawn(court, at, facing);
    court_add_spawn(court, turned(at), glms_vec2_negate(facing));
}

void design_build(Court *court, Design design) {
    static const struct {
        const char *key;
        void (*read)(Court *court, JsonReader *reader, const cJSON *item);
    } lists[] = {{"pieces", read_piece}, {"stacks", read_stack}, {"spawns", read_spawn}};
    char name[TRACK_NAME_SIZE];
    snprintf(name, sizeof name, "assets/courts/%s.json", design_names[design]);
    JsonReader reader = json_open_asset(name);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const cJSON *list = json_array(&reader, reader.root, lists[i].key, 1, COURT_MAX_PIECES), *item;
        cJSON_ArrayForEach(item, list) {
            lists[i].read(court, &reader, item);
        }
    }
    vec3s size_m = read_vector(&reader, reader.root, "enclosure");
    court_enclose(court, v2(size_m.x / 2, size_m.y / 2), size_m.z, BUILD_CONTAINER);
    json_close_asset(&reader);
}
