#include "view/hud/minimap.h"

#include "sim/chaser.h"
#include "ui/style.h"
#include "view/frequency_look.h"
#include "view/vehicles/chasers.h"

#define ROAD_WIDTH 3.2f
#define EDGE_WIDTH 2.2f
#define START_LINE_REACH 7.0f
#define START_ARROW_OFFSET 10.0f
#define CITY_MARGIN 1.08f
#define LOOP_MARGIN 1.25f

void minimap_build(Minimap *map, const Road *road) {
    map->setting = SETTING_COUNTRY;
    map->closed = road->closed;
    map->length_m = road->length_m;
    map->climb_m = road_climb_m(road);
    float step_m = road->length_m / (float)(road->closed ? MINIMAP_POINTS : MINIMAP_POINTS - 1);
    map->start = (int)roundf(road_start_m(road) / step_m);
    map->finish = (int)roundf(road_finish_m(road) / step_m);
    vec2s low = v3_xy(road->samples[0].centre), high = low;
    for (int i = 0; i < MINIMAP_POINTS; i++) {
        map->points_m[i] = v3_xy(road_at(road, i * step_m).centre);
        low = glms_vec2_minv(low, map->points_m[i]);
        high = glms_vec2_maxv(high, map->points_m[i]);
    }
    map->centre_m = glms_vec2_lerp(low, high, 0.5f);
    map->size_m = glms_vec2_maxv(glms_vec2_sub(high, low), v2(1, 1));
}

static float loop_radius_m(const Minimap *map) {
    float radius_m = 0;
    for (int i = 0; i < MINIMAP_POINTS; i++) {
        radius_m = fmaxf(radius_m, glms_vec2_distance(map->points_m[i], map->centre_m));
    }
    return radius_m;
}

static void add_court(Minimap *map, const Level *level) {
    floorplan_draw_up(&map->floorplan, level->court);
    map->setting = SETTING_COURT;
    map->centre_m = map->floorplan.centre_m;
    map->size_m = map->floorplan.size_m;
    map->length_m = fmaxf(map->size_m.x, map->size_m.y) - 2 * COURT_OUTER_WALL_M;
    map->climb_m = map->floorplan.climb_m;
}

static void add_city(Minimap *map, Setting setting, const City *city) {
    street_map_build(&map->streets, city);
    bool open = setting == SETTING_CITY;
    float radius_m = open ? CITY_MARGIN * map->streets.radius_m : LOOP_MARGIN * loop_radius_m(map);
    map->setting = setting;
    map->centre_m = open ? map->streets.centre_m : map->centre_m;
    map->size_m = v2(2 * radius_m, 2 * radius_m);
    map->length_m = open ? map->streets.streets_m : map->length_m;
}

void minimap_of_level(Minimap *map, const Level *level) {
    minimap_build(map, &level->road);
    if (level->court) {
        add_court(map, level);
    } else if (level->city) {
        add_city(map, level->track.setting, level->city);
    }
}

void minimap_of_track(Minimap *map, const Track *track) {
    if (track->setting == SETTING_COURT) {
        Level *level = level_build(track);
        minimap_of_level(map, level);
        level_free(level);
        return;
    }
    Arena scratch = {0};
    Road road;
    road_build(&road, track, &scratch);
    minimap_build(map, &road);
    if (track_is_city(track)) {
        add_city(map, track->setting, city_build(track->terrain_seed, &scratch));
    }
    arena_free(&scratch);
}

vec2s minimap_place(const Minimap *map, Rect rect, vec2s position_m) {
    float scale = fminf(rect.width / map->size_m.x, rect.height / map->size_m.y);
    vec2s offset = glms_vec2_scale(glms_vec2_sub(position_m, map->centre_m), scale);
    vec2s centre = rect_centre(rect);
    return v2(clamp(centre.x + offset.x, rect.x, rect_right(rect)),
              clamp(centre.y - offset.y, rect.y, rect_bottom(rect)));
}

// A point given along `forward` and to its right on the screen.
static vec2s beside(vec2s origin, vec2s forward, float along, float right) {
    return v2(origin.x + forward.x * along - forward.y * right,
              origin.y + forward.y * along + forward.x * right);
}

static void draw_arrow(Painter *painter, vec2s at, vec2s forward, float size, Colour colour) {
    const vec2s corners[] = {beside(at, forward, size, 0), beside(at, forward, -0.7f * size, 0.55f * size),
                             beside(at, forward, -0.7f * size, -0.55f * size)};
    painter_polygon(painter, corners, COUNT_OF(corners), colour);
}

static void draw_start(Painter *painter, vec2s at, vec2s forward, vec2s middle) {
    const vec2s line[] = {beside(at, forward, 0, -START_LINE_REACH),
                          beside(at, forward, 0, START_LINE_REACH)};
    painter_line(painter, line, COUNT_OF(line), false, 3, COLOUR_ACCENT);
    bool right_is_outside = glms_vec2_distance(line[1], middle) > glms_vec2_distance(line[0], middle);
    float side = right_is_outside ? START_ARROW_OFFSET : -START_ARROW_OFFSET;
    const vec2s shaft[] = {beside(at, forward, 7, side), beside(at, forward, 20, side)};
    painter_line(painter, shaft, COUNT_OF(shaft), false, 1.6f, COLOUR_ACCENT);
    draw_arrow(painter, shaft[1], forward, 5, COLOUR_ACCENT);
}

// A chequered flag.
static void draw_finish(Painter *painter, vec2s at) {
    const float square = 3.4f;
    painter_disc(painter, at, 2.4f * square, COLOUR_NIGHT);
    for (int i = 0; i < 9; i += 2) {
        int row = i / 3;
        vec2s middle = v2(at.x + (i % 3 - 1) * square, at.y + (row - 1) * square);
        const vec2s line[] = {v2(middle.x - square / 2, middle.y), v2(middle.x + square / 2, middle.y)};
        painter_line(painter, line, COUNT_OF(line), false, square, COLOUR_TEXT);
    }
}

void minimap_draw_court(const Minimap *map, Painter *painter, Rect rect, int ring) {
    for (int i = 0; i < map->floorplan.count; i++) {
        FloorplanShape shape = map->floorplan.shapes[i];
        shape.frequency = frequency_in_ring(shape.frequency, ring);
        vec2s corners[COUNT_OF(shape.corners)];
        for (int j = 0; j < shape.count; j++) {
            corners[j] = minimap_place(map, rect, shape.corners[shape.count - 1 - j]);
        }
        painter_polygon(painter, corners, shape.count,
                        floorplan_ink(&shape, frequency_colour(painter->taste, shape.frequency)));
    }
}

void minimap_draw_city(const Minimap *map, Painter *painter, Rect rect, float lit) {
    if (map->setting == SETTING_COUNTRY || map->setting == SETTING_COURT) {
        return;
    }
    Porthole porthole = {rect_centre(rect), fminf(rect.width, rect.height) / 2, map->centre_m, v2(0, 1),
                         map->size_m.x / 2};
    street_map_draw(&map->streets, painter, porthole);
    if (map->setting == SETTING_CITY_CIRCUIT) {
        painter_disc(painter, porthole.centre, porthole.radius, colour_faded(COLOUR_NIGHT, 0.45f));
    }
    porthole_rim(porthole, painter);
    if (lit > 0) {
        painter_arc(painter, porthole.centre, porthole.radius + 1, -PI / 2, fminf(lit, 1) * TAU - PI / 2, 3,
                    COLOUR_ACCENT);
    }
}

void minimap_draw(const Minimap *map, Painter *painter, Rect rect, float lit) {
    if (map->setting == SETTING_COURT) {
        minimap_draw_court(map, painter, rect, FREQUENCY_COUNT - 1);
        return;
    }
    minimap_draw_city(map, painter, rect, map->setting == SETTING_CITY ? lit : 0);
    if (map->setting == SETTING_CITY) {
        return;
    }
    vec2s points[MINIMAP_POINTS];
    for (int i = 0; i < MINIMAP_POINTS; i++) {
        points[i] = minimap_place(map, rect, map->points_m[i]);
    }
    painter_line(painter, points, MINIMAP_POINTS, map->closed, ROAD_WIDTH + 2 * EDGE_WIDTH, COLOUR_GLASS);
    painter_line(painter, points, MINIMAP_POINTS, map->closed, ROAD_WIDTH, COLOUR_TEXT);
    painter_line(painter, points, (int)(clamp(lit, 0, 1) * MINIMAP_POINTS), map->closed && lit >= 1,
                 ROAD_WIDTH + 2, COLOUR_ACCENT);
    const vec2s *start = &points[map->start];
    draw_start(painter, *start, glms_vec2_normalize(glms_vec2_sub(start[1], *start)), rect_centre(rect));
    if (!map->closed) {
        draw_finish(painter, points[map->finish]);
    }
}

void minimap_draw_cars(const Minimap *map, Painter *painter, Rect rect, const Setup *setup,
                       const WorldState *shown, int seat) {
    for (int other = 0; other < setup->seat_count; other++) {
        if (other != seat) {
            vec2s at = minimap_place(map, rect, v3_xy(shown->entities[other].body.position));
            painter_disc(painter, at, 5.6f, COLOUR_NIGHT);
            style_paint_dot(painter, at, 4.2f, setup->seats[other].paint);
        }
    }
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        if (chaser_hunts(&shown->entities[i], seat)) {
            style_paint_dot(painter, minimap_place(map, rect, v3_xy(shown->entities[i].body.position)), 3.4f,
                            CHASER_RED);
        }
    }
    const Body *body = &shown->entities[seat].body;
    vec2s at = minimap_place(map, rect, v3_xy(body->position));
    vec3s forward = axes_of(body->orientation).forward;
    painter_disc(painter, at, 10, COLOUR_NIGHT);
    painter_disc(painter, at, 8.5f, COLOUR_ACCENT);
    draw_arrow(painter, at, glms_vec2_normalize(v2(forward.x, -forward.y)), 6.5f, COLOUR_NIGHT);
}
