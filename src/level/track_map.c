#include "level/track_map.h"

#include "level/canvas.h"
#include "level/city/city.h"
#include "level/court/floorplan.h"
#include "level/frequency_symbol.h"

#include <stdio.h>
#include <string.h>

enum { MAP_SIZE = 1200, CAPTION_HEIGHT = 84, CAPTION_MARGIN = 32 };
static const float border_m = 110, contour_m = 5, road_bar_m = 200, court_bar_m = 20;
static const uint32_t paper = 0xf4f0e6, ink = 0x0d1020, accent = 0xffb13b, kerb = 0xe8484f, rail = 0x7fd6ff;
static const uint32_t sea = 0x246c9c;
static const float city_reach_m = 500;

typedef struct {
    Canvas canvas;
    const Level *level;
    vec2s centre;
    float scale; // pixels per metre
} Map;

static vec2s to_pixels(const Map *map, vec3s point) {
    return v2(MAP_SIZE / 2.0f + (point.x - map->centre.x) * map->scale,
              MAP_SIZE / 2.0f - (point.y - map->centre.y) * map->scale);
}

static vec2s to_metres(const Map *map, int x, int y) {
    return v2(map->centre.x + (x - MAP_SIZE / 2.0f) / map->scale,
              map->centre.y - (y - MAP_SIZE / 2.0f) / map->scale);
}

static void stroke(Map *map, vec3s from, vec3s to, float width_m, uint32_t colour) {
    canvas_line(&map->canvas, to_pixels(map, from), to_pixels(map, to), width_m * map->scale,
                colour_from_hex(colour));
}

static Colour ground_colour(float altitude, vec3s normal) {
    vec3s colour = glms_vec3_lerp(v3(30, 66, 88), v3(52, 116, 108), ramp(0, 0.55f, altitude));
    colour = glms_vec3_lerp(colour, v3(138, 160, 132), ramp(0.55f, 1, altitude));
    colour = glms_vec3_lerp(colour, v3(122, 112, 138), smoothstep(0.86f, 0.74f, normal.z));
    // Lit from the north-west, as maps are, or hills would read as hollows.
    float light = 0.35f + 0.95f * fmaxf(glms_vec3_dot(normal, v3(-0.54f, 0.54f, 0.645f)), 0);
    return (Colour){(uint8_t)(colour.x * light), (uint8_t)(colour.y * light), (uint8_t)(colour.z * light),
                    255};
}

static void draw_ground(Map *map) {
    const Terrain *terrain = &map->level->terrain;
    for (int y = 0; y < MAP_SIZE; y++) {
        for (int x = 0; x < MAP_SIZE; x++) {
            vec2s at = to_metres(map, x, y);
            float height_m = terrain_height(terrain, at);
            if (map->level->city && height_m < 0) {
                canvas_blend(&map->canvas, x, y, colour_from_hex(sea), 1);
                continue;
            }
            vec3s normal = terrain_normal(terrain, at);
            canvas_blend(&map->canvas, x, y,
                         ground_colour(ramp(terrain->lowest_m, terrain->highest_m, height_m), normal), 1);
            float rise_per_pixel_m = glms_vec2_norm(v3_xy(normal)) / (normal.z * map->scale) + 1e-4f;
            float from_contour = fabsf(wrap_around(height_m, contour_m)) / rise_per_pixel_m;
            canvas_blend(&map->canvas, x, y, colour_from_hex(ink), 0.2f * (1 - from_contour));
        }
    }
}

static void draw_props(Map *map) {
    static const Colour colours[PROP_KIND_COUNT] = {
        {10, 48, 52, 170}, {34, 84, 50, 170}, {176, 174, 190, 200}, {70, 120, 70, 200}, {190, 110, 70, 220}};
    for (int i = 0; i < map->level->prop_count; i++) {
        const Prop *prop = &map->level->props[i];
        vec2s at = to_pixels(map, prop->position);
        float width_m = prop->kind >= PROP_BOULDER ? 2 * prop->radius_m : 0.42f * prop->height_m;
        canvas_line(&map->canvas, at, at, width_m * map->scale, colours[prop->kind]);
    }
}

static void draw_outline(Map *map, const vec2s *corners, int count, Colour colour) {
    for (int i = 0; i < count; i++) {
        vec2s from = corners[i];
        vec2s to = corners[(i + 1) % count];
        canvas_line(&map->canvas, to_pixels(map, v3(from.x, from.y, 0)), to_pixels(map, v3(to.x, to.y, 0)),
                    2.5f, colour);
    }
}

static void draw_landmarks(Map *map) {
    enum { SHORE_POINTS = 96 };
    for (int i = 0; i < map->level->landmark_count; i++) {
        Outline outline = landmark_outline(&map->level->landmarks[i]);
        draw_outline(map, outline.corners, outline.count, colour_from_hex(0xe0a078));
    }
    const Lake *lake = &map->level->terrain.lake;
    vec2s shore[SHORE_POINTS];
    for (int i = 0; i < SHORE_POINTS; i++) {
        vec2s out = v2(cosf(TAU * i / SHORE_POINTS), sinf(TAU * i / SHORE_POINTS));
        shore[i] = glms_vec2_add(lake->centre, glms_vec2_scale(out, lake_reach_m(lake, out)));
    }
    draw_outline(map, shore, lake->radius_m > 0 ? SHORE_POINTS : 0, colour_from_hex(0x60d0f0));
}

static vec3s beside(const RoadSample *sample, float offset_m) {
    return v3_along(sample->centre, sample->axes.left, offset_m);
}

static void draw_road(Map *map) {
    const Road *road = &map->level->road;
    for (int i = 0; i < road->count; i++) {
        const RoadSample *from = &road->samples[i];
        stroke(map, from->centre, road->samples[road_index(road, i + 1)].centre,
               2 * (from->half_width_m + ROAD_VERGE_M), ink);
    }
    for (int i = 0; i < road->count; i++) {
        const RoadSample *from = &road->samples[i];
        const RoadSample *to = &road->samples[road_index(road, i + 1)];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            float edge_m = side_sign(side) * from->half_width_m;
            if (from->kerb[side]) {
                stroke(map, beside(from, edge_m), beside(to, edge_m), 3 * ROAD_KERB_M, kerb);
            }
        }
        stroke(map, from->centre, to->centre, 2 * from->half_width_m, paper);
    }
    for (int i = 0; i < map->level->barrier_count; i++) {
        const Barrier *barrier = &map->level->barriers[i];
        for (int j = 1; j < barrier->count; j++) {
            stroke(map, barrier->points[j - 1], barrier->points[j], 1.2f / map->scale, rail);
        }
    }
}

static vec3s from_gate(const Gate *gate, float ahead_m, float left_m) {
    return v3_along(v3_along(gate->centre, gate->axes.forward, ahead_m), gate->axes.left, left_m);
}

// A chevron at each gate, and a chequered band and an arrow at the line.
static void draw_gates(Map *map) {
    for (int i = 1; i < map->level->gate_count; i++) {
        const Gate *gate = &map->level->gates[i];
        stroke(map, from_gate(gate, 2, 0), from_gate(gate, -2, 3.5f), 1.8f, ink);
        stroke(map, from_gate(gate, 2, 0), from_gate(gate, -2, -3.5f), 1.8f, ink);
    }
    const Gate *line = &map->level->gates[0];
    const float check_m = 3.4f;
    stroke(map, from_gate(line, 0, 4 * check_m), from_gate(line, 0, -4 * check_m), 3.8f * check_m, ink);
    for (int row = -1; row <= 1; row++) {
        for (int column = -4 + (row & 1); column <= 4; column += 2) {
            vec3s check = from_gate(line, row * check_m, column * check_m);
            stroke(map, check, check, check_m, paper);
        }
    }
    float aside_m = line->half_width_m + 14;
    vec3s tip = from_gate(line, 75, aside_m);
    stroke(map, from_gate(line, 10, aside_m), tip, 4, accent);
    stroke(map, from_gate(line, 61, aside_m + 8), tip, 4, accent);
    stroke(map, from_gate(line, 61, aside_m - 8), tip, 4, accent);
}

static void fill(Map *map, const Polygon *polygon, Colour colour) {
    vec2s low = v2(MAP_SIZE, MAP_SIZE), high = v2(0, 0);
    for (int i = 0; i < polygon->count; i++) {
        vec2s corner = to_pixels(map, v3(polygon->corners[i].x, polygon->corners[i].y, 0));
        low = glms_vec2_minv(low, corner);
        high = glms_vec2_maxv(high, corner);
    }
    for (int y = (int)low.y; y <= (int)high.y; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            canvas_blend(&map->canvas, x, y, colour,
                         polygon_depth_m(polygon, to_metres(map, x, y)) * map->scale + 0.5f);
        }
    }
}

static void draw_city(Map *map, const City *city) {
    static const uint32_t uses[] = {
        [BLOCK_BUILT] = 0x545c78, [BLOCK_PARK] = 0x48905c, [BLOCK_PLAZA] = 0xb09878};
    fill(map, &city->border, colour_from_hex(0x20243c));
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        fill(map, &block->kerb, colour_from_hex(uses[block->use]));
    }
    for (const Building *building = city->buildings; building < city->buildings + city->building_count;
         building++) {
        Polygon roof = polygon_inset_evenly(&building->lot, 1);
        fill(map, &roof, (Colour){200, 210, 240, (uint8_t)lerp(50, 220, ramp(6, 110, building->height_m))});
    }
    for (const Path *path = city->paths; path < city->paths + city->path_count; path++) {
        stroke(map, city_ground(city, path->ends[0]), city_ground(city, path->ends[1]), PATH_HALF_WIDTH_M,
               0xd8c8a0);
    }
    for (const Ramp *ramp = city->ramps; ramp < city->ramps + city->ramp_count; ramp++) {
        stroke(map, city_ground(city, ramp->centre), city_ground(city, ramp->centre), 2 * ramp->half_width_m,
               kerb);
    }
}

static void name_sights(Map *map, const City *city) {
    const float size = 22;
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        stroke(map, sight->position, sight->position, 2 * sight->radius_m, accent);
        vec2s at = to_pixels(map, sight->position);
        float half_width = 0.225f * size * strlen(sight->name);
        at.y -= sight->radius_m * map->scale + size;
        canvas_line(&map->canvas, v2(at.x - half_width, at.y), v2(at.x + half_width, at.y), 1.4f * size,
                    colour_from_hex(ink));
        canvas_text(&map->canvas, v2(at.x - half_width, at.y + 0.3f * size), size, colour_from_hex(paper),
                    sight->name);
    }
}

static void draw_caption(Map *map, const char *figures, float scale_bar_m) {
    Canvas *canvas = &map->canvas;
    float middle = MAP_SIZE + CAPTION_HEIGHT / 2.0f;
    canvas_line(canvas, v2(0, middle), v2(MAP_SIZE, middle), CAPTION_HEIGHT + 1, colour_from_hex(ink));
    canvas_text(canvas, v2(CAPTION_MARGIN, middle - 2), 32, colour_from_hex(paper), map->level->track.name);
    canvas_text(canvas, v2(CAPTION_MARGIN, middle + 26), 20, colour_from_hex(accent), figures);
    char text[64];
    vec2s bar = v2(MAP_SIZE - CAPTION_MARGIN - scale_bar_m * map->scale, middle + 22);
    canvas_line(canvas, bar, v2(MAP_SIZE - CAPTION_MARGIN, bar.y), 3, colour_from_hex(paper));
    snprintf(text, sizeof text, "%g m", scale_bar_m);
    canvas_text(canvas, v2(bar.x, bar.y - 10), 18, colour_from_hex(paper), text);
}

static void frame(Map *map, vec2s centre, vec2s size_m) {
    map->centre = centre;
    map->scale = MAP_SIZE / fmaxf(size_m.x, size_m.y);
}

static void mark_frequency(Map *map, const FloorplanShape *shape) {
    const float radius_m = 0.8f;
    FrequencySymbol symbol = frequency_symbol(shape->frequency);
    vec2s middle = glms_vec2_lerp(shape->corners[0], shape->corners[2], 0.5f);
    for (int i = 0; i < symbol.count; i++) {
        symbol.corners[i] = v2_along(middle, symbol.corners[i], radius_m);
    }
    stroke(map, v3(middle.x, middle.y, 0), v3(middle.x, middle.y, 0), 2.8f * radius_m, ink);
    draw_outline(map, symbol.corners, symbol.count, colour_from_hex(paper));
}

static void draw_court(Map *map, const Court *court, Arena *scratch) {
    static const uint32_t colours[FREQUENCY_COUNT] = {0xffffff, 0xff4a4a, 0xffd23e,
                                                      0x3ee07a, 0xe05cff, 0x3e8cff};
    Floorplan *floorplan = ARENA_NEW(scratch, Floorplan);
    floorplan_draw_up(floorplan, court);
    frame(map, floorplan->centre_m, glms_vec2_scale(floorplan->size_m, 1.06f));
    canvas_line(&map->canvas, v2(0, 0), v2(MAP_SIZE, MAP_SIZE), 2 * MAP_SIZE, colour_from_hex(ink));
    for (const FloorplanShape *shape = floorplan->shapes; shape < floorplan->shapes + floorplan->count;
         shape++) {
        Polygon polygon = {.count = shape->count};
        memcpy(polygon.corners, shape->corners, sizeof shape->corners);
        fill(map, &polygon, floorplan_ink(shape, colour_from_hex(colours[shape->frequency])));
        if (shape->count == 4 && shape->frequency != FREQUENCY_WHITE) {
            mark_frequency(map, shape);
        } else if (shape->kind == PIECE_RAMP) {
            const vec2s uphill[] = {shape->corners[0], shape->corners[1],
                                    glms_vec2_lerp(shape->corners[2], shape->corners[3], 0.5f)};
            draw_outline(map, uphill, COUNT_OF(uphill), colour_from_hex(0x98a4cc));
        }
    }
    for (const Pose *spawn = court->spawns; spawn < court->spawns + court->spawn_count; spawn++) {
        stroke(map, spawn->position, spawn->position, 1, accent);
        stroke(map, spawn->position, v3_along(spawn->position, axes_of(spawn->orientation).forward, 1.4f),
               0.3f, accent);
    }
    char figures[64];
    snprintf(figures, sizeof figures, "%.0f x %.0f m  ·  %d spawn points", court->high.x - court->low.x,
             court->high.y - court->low.y, court->spawn_count);
    draw_caption(map, figures, court_bar_m);
}

static void draw_country(Map *map) {
    const Level *level = map->level;
    Bounds bounds = level->city ? (Bounds){v2(-city_reach_m, -city_reach_m), v2(city_reach_m, city_reach_m)}
                                : road_bounds(&level->road);
    frame(map, glms_vec2_lerp(bounds.low, bounds.high, 0.5f),
          glms_vec2_adds(glms_vec2_sub(bounds.high, bounds.low), 2 * border_m));
    draw_ground(map);
    if (level->city) {
        draw_city(map, level->city);
    }
    draw_props(map);
    draw_landmarks(map);
    if (level->track.setting != SETTING_CITY) {
        draw_road(map);
        draw_gates(map);
    }
    if (level->city) {
        name_sights(map, level->city);
    }
    char figures[64];
    snprintf(figures, sizeof figures, "%.2f km  ·  %.0f m of climb", level->road.length_m / 1000,
             road_climb_m(&level->road));
    draw_caption(map, figures, road_bar_m);
}

bool track_map_save(const char *path, const Level *level, Error *error) {
    Arena scratch = {0};
    Map map = {.canvas = canvas_create(MAP_SIZE, MAP_SIZE + CAPTION_HEIGHT, &scratch), .level = level};
    if (level->court) {
        draw_court(&map, level->court, &scratch);
    } else {
        draw_country(&map);
    }
    bool saved = canvas_save_png(&map.canvas, path, error);
    arena_free(&scratch);
    return saved;
}
