#include "art/car_design.h"

#include "core/text.h"

#include <stdio.h>

enum { MAX_ITEMS = 128, MAX_LAYER = 3, MAX_CHEQUERS = 64, CIRCLE_SIDES = CAR_MAX_POINTS };
#define MAX_COORDINATE 16.0f

static const char *const detail_names[DETAIL_COUNT] = {"near", "middle", "far"};
static const char *const view_names[VIEW_COUNT] = {"side", "top", "front", "rear", "surface"};
static const char *const shape_names[SHAPE_COUNT] = {"box", "pod", "slab", "cylinder", "tube", "text"};
static const char *const finish_names[FINISH_COUNT] = {
    "paint", "stripe", "seam",     "white", "black", "plastic", "cavity", "metal", "red",
    "cloth", "glass",  "headlamp", "amber", "tail",  "reverse", "yellow", "sign",  "neon"};

static bool has(const cJSON *object, const char *key) {
    return cJSON_HasObjectItem(object, key);
}

static float read_optional(JsonReader *reader, const cJSON *object, const char *key) {
    return has(object, key) ? json_float(reader, object, key, -MAX_COORDINATE, MAX_COORDINATE) : 0;
}

static bool read_flag(JsonReader *reader, const cJSON *object, const char *key) {
    return has(object, key) && json_bool(reader, object, key);
}

static vec2s read_vec2(JsonReader *reader, const cJSON *parent, const char *key) {
    vec2s value;
    json_floats(reader, parent, key, value.raw, 2, MAX_COORDINATE);
    return value;
}

static vec3s read_vec3(JsonReader *reader, const cJSON *parent, const char *key) {
    vec3s value;
    json_floats(reader, parent, key, value.raw, 3, MAX_COORDINATE);
    return value;
}

static Finish read_finish(JsonReader *reader, const cJSON *object) {
    return (Finish)json_choice(reader, object, "finish", finish_names, FINISH_COUNT);
}

static Detail read_until(JsonReader *reader, const cJSON *object) {
    return has(object, "until") ? (Detail)json_choice(reader, object, "until", detail_names, DETAIL_COUNT)
                                : DETAIL_NEAR;
}

static int read_outline(JsonReader *reader, const cJSON *object, const char *key, int min_count,
                        vec2s points[CAR_MAX_POINTS]) {
    const cJSON *list = json_array(reader, object, key, min_count, CAR_MAX_POINTS);
    int count = cJSON_GetArraySize(list);
    for (int i = 0; i < count; i++) {
        points[i] = read_vec2(reader, cJSON_GetArrayItem(list, i), NULL);
    }
    return count;
}

static int read_convex_outline(JsonReader *reader, const cJSON *object, vec2s points[CAR_MAX_POINTS]) {
    int count = read_outline(reader, object, "outline", 3, points);
    int left_turns = 0;
    for (int i = 0; i < count; i++) {
        vec2s corner = points[(i + 1) % count];
        left_turns += glms_vec2_cross(glms_vec2_sub(corner, points[i]),
                                      glms_vec2_sub(points[(i + 2) % count], corner)) > 0;
    }
    if (left_turns != 0 && left_turns != count) {
        json_fail(reader, "the outline that starts at [%g, %g] must be convex", points[0].x, points[0].y);
    }
    return count;
}

static void read_chequer(JsonReader *reader, const cJSON *object, Patch *patch) {
    const cJSON *counts = json_array(reader, object, "chequer", 2, 2);
    for (int i = 0; i < 2; i++) {
        patch->chequer[i] = (int)json_integer(reader, cJSON_GetArrayItem(counts, i), NULL, 1, MAX_CHEQUERS);
    }
    if (!has(object, "rect") || patch->inlaid) {
        json_fail(reader, "a chequer must be a rect, and cannot be glass or inlaid");
    }
}

static void read_figure(JsonReader *reader, const cJSON *object, Patch *patch) {
    if (has(object, "rect")) {
        float edges[4];
        json_floats(reader, object, "rect", edges, 4, MAX_COORDINATE);
        patch->point_count = 4;
        for (int i = 0; i < 4; i++) {
            patch->points[i] = v2(edges[i == 1 || i == 2 ? 2 : 0], edges[i < 2 ? 1 : 3]);
        }
    } else if (has(object, "circle")) {
        vec3s circle = read_vec3(reader, object, "circle");
        patch->point_count = CIRCLE_SIDES;
        for (int i = 0; i < CIRCLE_SIDES; i++) {
            float angle = TAU * i / CIRCLE_SIDES;
            patch->points[i] = v2(circle.x + circle.z * cosf(angle), circle.y + circle.z * sinf(angle));
        }
    } else if (has(object, "line")) {
        patch->point_count = read_outline(reader, object, "line", 2, patch->points);
        patch->line_width_m = json_float(reader, object, "width", 0.001f, 1);
    } else {
        patch->point_count = read_convex_outline(reader, object, patch->points);
    }
}

static Patch read_patch(JsonReader *reader, const cJSON *object) {
    Patch patch = {0};
    patch.view = (View)json_choice(reader, object, "view", view_names, VIEW_COUNT);
    patch.beyond_m = read_optional(reader, object, "beyond");
    patch.layer = has(object, "layer") ? (int)json_integer(reader, object, "layer", 0, MAX_LAYER) : 0;
    patch.finish = read_finish(reader, object);
    patch.until = read_until(reader, object);
    read_figure(reader, object, &patch);
    patch.inlaid = patch.finish == FINISH_GLASS || read_flag(reader, object, "inlaid");
    if (patch.inlaid && patch.line_width_m > 0) {
        json_fail(reader, "a line cannot be glass or inlaid");
    }
    if (has(object, "chequer")) {
        read_chequer(reader, object, &patch);
    }
    return patch;
}

static NumberPlace read_number_place(JsonReader *reader, const cJSON *object) {
    NumberPlace place;
    place.view = (View)json_choice(reader, object, "view", view_names, VIEW_SURFACE);
    place.centre = read_vec2(reader, object, "centre");
    place.height_m = json_float(reader, object, "height", 0.02f, 1);
    return place;
}

// The first section sets how many points each has.
static void read_section(JsonReader *reader, const cJSON *object, Shell *shell) {
    bool first = shell->section_count == 0;
    const cJSON *list = json_array(reader, object, "points", first ? 3 : shell->point_count,
                                   first ? CAR_MAX_POINTS : shell->point_count);
    shell->point_count = cJSON_GetArraySize(list);
    Section *section = &shell->sections[shell->section_count++];
    section->bow = read_optional(reader, object, "bow");
    section->crease = read_flag(reader, object, "crease");
    float x = json_float(reader, object, "x", -MAX_COORDINATE, MAX_COORDINATE);
    for (int i = 0; i < shell->point_count; i++) {
        const cJSON *item = cJSON_GetArrayItem(list, i);
        float point[3] = {0};
        json_floats(reader, item, NULL, point, cJSON_GetArraySize(item) == 3 ? 3 : 2, MAX_COORDINATE);
        section->points[i] = v3(x + point[2], point[0], point[1]);
    }
}

static void read_shell(JsonReader *reader, const cJSON *object, Shell *shell, Arena *arena) {
    const cJSON *item;
    shell->finish = has(object, "finish") ? read_finish(reader, object) : FINISH_PAINT;
    shell->offset_m = read_optional(reader, object, "offset");
    const cJSON *sections = json_array(reader, object, "sections", 2, CAR_MAX_SECTIONS);
    cJSON_ArrayForEach(item, sections) {
        read_section(reader, item, shell);
    }
    const cJSON *creases = json_array(reader, object, "creases", 0, CAR_MAX_POINTS);
    cJSON_ArrayForEach(item, creases) {
        shell->creases[json_integer(reader, item, NULL, 0, shell->point_count - 1)] = true;
    }
    const cJSON *patches = json_array(reader, object, "patches", 0, MAX_ITEMS);
    shell->patches = ARENA_ARRAY(arena, Patch, cJSON_GetArraySize(patches));
    cJSON_ArrayForEach(item, patches) {
        shell->patches[shell->patch_count++] = read_patch(reader, item);
    }
    const cJSON *numbers = json_array(reader, object, "numbers", 0, MAX_ITEMS);
    shell->numbers = ARENA_ARRAY(arena, NumberPlace, cJSON_GetArraySize(numbers));
    cJSON_ArrayForEach(item, numbers) {
        shell->numbers[shell->number_count++] = read_number_place(reader, item);
    }
}

static void read_slab(JsonReader *reader, const cJSON *object, Part *part) {
    vec2s outline[CAR_MAX_POINTS];
    part->point_count = read_convex_outline(reader, object, outline);
    for (int i = 0; i < part->point_count; i++) {
        part->points[i] = v3(outline[i].x, 0, outline[i].y);
    }
    json_floats(reader, object, "span", part->span_m, 2, MAX_COORDINATE);
}

static void read_path(JsonReader *reader, const cJSON *object, Part *part) {
    const cJSON *item;
    const cJSON *path = json_array(reader, object, "path", 2, part->shape == SHAPE_TUBE ? CAR_MAX_POINTS : 2);
    cJSON_ArrayForEach(item, path) {
        part->points[part->point_count++] = read_vec3(reader, item, NULL);
    }
    part->radius_m = json_float(reader, object, "radius", 0.001f, 1);
}

static void read_text(JsonReader *reader, const cJSON *object, Part *part) {
    text_copy(part->text, sizeof part->text, json_string(reader, object, "text"));
    part->centre = read_vec3(reader, object, "centre");
    part->size.z = json_float(reader, object, "height", 0.02f, 1);
    part->forwards = read_flag(reader, object, "forwards");
}

static Part read_part(JsonReader *reader, const cJSON *object) {
    Part part = {0};
    part.shape = (Shape)json_choice(reader, object, "shape", shape_names, SHAPE_COUNT);
    part.single = read_flag(reader, object, "single");
    part.finish = read_finish(reader, object);
    part.until = read_until(reader, object);
    if (part.shape == SHAPE_BOX || part.shape == SHAPE_POD) {
        part.centre = read_vec3(reader, object, "centre");
        part.size = read_vec3(reader, object, "size");
    } else if (part.shape == SHAPE_SLAB) {
        read_slab(reader, object, &part);
    } else if (part.shape == SHAPE_TEXT) {
        read_text(reader, object, &part);
    } else {
        read_path(reader, object, &part);
    }
    return part;
}

static ThrusterStyle read_thruster(JsonReader *reader, const cJSON *object) {
    ThrusterStyle style;
    style.pivot = read_vec3(reader, object, "pivot");
    style.radius_m = json_float(reader, object, "radius", 0.05f, 0.6f);
    style.length_m = json_float(reader, object, "length", 0.05f, 1);
    return style;
}

static void read_running_gear(JsonReader *reader, CarDesign *design) {
    design->exhaust = read_vec3(reader, reader->root, "exhaust");
    const cJSON *arch = json_object(reader, reader->root, "arch");
    design->arch.gap_m = json_float(reader, arch, "gap", 0.01f, 0.3f);
    design->arch.flare_m = json_float(reader, arch, "flare", 0.03f, 0.4f);
    design->arch.squareness = json_float(reader, arch, "squareness", 0, 1);
    design->arch.finish = read_finish(reader, arch);

    const cJSON *wheel = json_object(reader, reader->root, "wheel");
    design->wheel.width_m = json_float(reader, wheel, "width", 0.15f, 0.5f);
    design->wheel.rim_share = json_float(reader, wheel, "rim_share", 0.4f, 0.85f);
    design->wheel.spokes = (int)json_integer(reader, wheel, "spokes", 3, 16);
    design->wheel.spoke_width_m = json_float(reader, wheel, "spoke_width", 0.005f, 0.15f);
    float rgb[3];
    json_floats(reader, wheel, "colour", rgb, 3, 255);
    design->wheel.colour =
        (Colour){(uint8_t)fabsf(rgb[0]), (uint8_t)fabsf(rgb[1]), (uint8_t)fabsf(rgb[2]), 255};
}

CarDesign *car_design_read(JsonReader *reader, Arena *arena) {
    CarDesign *design = ARENA_NEW(arena, CarDesign);
    read_shell(reader, json_object(reader, reader->root, "body"), &design->shells[SHELL_BODY], arena);
    design->shells[SHELL_BODY].capped = true;
    read_shell(reader, json_object(reader, reader->root, "cabin"), &design->shells[SHELL_CABIN], arena);
    if (has(reader->root, "nacelle")) {
        read_shell(reader, json_object(reader, reader->root, "nacelle"), &design->shells[SHELL_NACELLE],
                   arena);
        design->shells[SHELL_NACELLE].capped = true;
    }
    design->hovers = has(reader->root, "thruster");
    if (design->hovers) {
        design->thruster = read_thruster(reader, json_object(reader, reader->root, "thruster"));
    } else {
        read_running_gear(reader, design);
    }
    design->headlamp = read_vec3(reader, reader->root, "headlamp");
    design->tail_lamp = read_vec3(reader, reader->root, "tail_lamp");

    const cJSON *item;
    const cJSON *parts = json_array(reader, reader->root, "parts", 0, MAX_ITEMS);
    design->parts = ARENA_ARRAY(arena, Part, cJSON_GetArraySize(parts));
    cJSON_ArrayForEach(item, parts) {
        design->parts[design->part_count++] = read_part(reader, item);
    }
    return design;
}

CarDesign *car_design_load(const char *name, Arena *arena) {
    char path[64];
    snprintf(path, sizeof path, "assets/bodies/%s.json", name);
    JsonReader reader = json_open_asset(path);
    CarDesign *design = car_design_read(&reader, arena);
    json_close_asset(&reader);
    return design;
}
