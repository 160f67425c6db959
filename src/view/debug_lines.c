#include "view/debug_lines.h"

#include "level/nav.h"
#include "render/lens.h"
#include "sim/car.h"
#include "sim/scenery.h"

#define REACH_M 90.0f
#define LINE_WIDTH 1.5f
enum { POST_SIDES = 8 };

static const Colour ground_colour = {90, 220, 255, 150}, solid_colour = {255, 120, 70, 255},
                    car_colour = {130, 255, 120, 255}, chosen_colour = {255, 220, 60, 255};

typedef struct {
    Painter *painter;
    Lens lens;
    Colour colour;
} Pen;

static Pen pen_for(Painter *painter, Camera camera) {
    return (Pen){painter, lens_of(camera, painter->size.x / painter->size.y), ground_colour};
}

static vec2s project(const Pen *pen, vec3s local) {
    vec2s size = pen->painter->size;
    return v2((1 + local.x / (local.z * pen->lens.spread.x)) * size.x / 2,
              (1 - local.y / (local.z * pen->lens.spread.y)) * size.y / 2);
}

static void draw_line(const Pen *pen, vec3s from, vec3s to) {
    vec3s ends[2] = {lens_to_local(&pen->lens, from), lens_to_local(&pen->lens, to)};
    float distance_m = fminf(glms_vec3_norm(ends[0]), glms_vec3_norm(ends[1]));
    if (distance_m > REACH_M || fmaxf(ends[0].z, ends[1].z) <= LENS_NEAR_M) {
        return;
    }
    vec2s points[2];
    for (int i = 0; i < 2; i++) {
        float cut = ends[i].z < LENS_NEAR_M ? ramp(ends[i].z, ends[1 - i].z, LENS_NEAR_M) : 0;
        points[i] = project(pen, glms_vec3_lerp(ends[i], ends[1 - i], cut));
    }
    if (glms_vec2_distance(points[0], points[1]) > 0.5f) {
        painter_line(pen->painter, points, 2, false, LINE_WIDTH,
                     colour_faded(pen->colour, ramp(REACH_M, REACH_M / 2, distance_m)));
    }
}

static void draw_wall(const Pen *pen, vec3s from, vec3s to, float height_m) {
    vec3s up = v3(0, 0, height_m);
    draw_line(pen, from, to);
    draw_line(pen, from, glms_vec3_add(from, up));
    draw_line(pen, glms_vec3_add(from, up), glms_vec3_add(to, up));
}

static vec3s round_post(vec3s foot, float radius_m, int side) {
    return v3_along(foot, v3(cosf(TAU * side / POST_SIDES), sinf(TAU * side / POST_SIDES), 0), radius_m);
}

static void draw_post(const Pen *pen, vec3s foot, float radius_m, float height_m) {
    for (int side = 0; side < POST_SIDES && glms_vec3_distance(foot, pen->lens.position) < REACH_M; side++) {
        draw_wall(pen, round_post(foot, radius_m, side), round_post(foot, radius_m, side + 1), height_m);
    }
}

// Between the points `first` and `last` of the cross-section.
static void draw_cell(const Pen *pen, const Road *road, int cell, int first, int last) {
    vec3s near[SECTION_POINTS];
    vec3s far[SECTION_POINTS];
    road_section(&road->samples[cell], near);
    road_section(&road->samples[road_index(road, cell + 1)], far);
    for (int i = first; i <= last; i++) {
        draw_line(pen, near[i], far[i]);
        if (i < last) {
            draw_line(pen, near[i], near[i + 1]);
        }
    }
}

static void draw_solids(const Pen *pen, const Level *level) {
    for (const Barrier *barrier = level->barriers; barrier < level->barriers + level->barrier_count;
         barrier++) {
        for (int i = 1; i < barrier->count; i++) {
            draw_wall(pen, barrier->points[i - 1], barrier->points[i], SCENERY_WALL_HEIGHT_M);
        }
    }
    for (int i = 0; i < level->landmark_count; i++) {
        const Landmark *landmark = &level->landmarks[i];
        Outline outline = landmark_outline(landmark);
        for (int corner = 0; corner < outline.count; corner++) {
            vec2s from = outline.corners[corner];
            vec2s to = outline.corners[(corner + 1) % outline.count];
            draw_wall(pen, v3(from.x, from.y, landmark->position.z), v3(to.x, to.y, landmark->position.z),
                      landmark_plans[landmark->kind].size.z * landmark->scale);
        }
    }
    for (int i = 0; i < SIDE_COUNT * level->gate_count; i++) {
        const Gate *gate = &level->gates[i / SIDE_COUNT];
        if (gate_has_pier(gate, i % SIDE_COUNT)) {
            draw_post(pen, scenery_pier_foot(gate, i % SIDE_COUNT), GATE_PIER_RADIUS_M,
                      SCENERY_PIER_HEIGHT_M);
        }
    }
    for (int i = 0; i < level->pier_count; i++) {
        draw_post(pen, level->piers[i].foot, level->piers[i].radius_m, level->piers[i].height_m);
    }
    for (int i = 0; i < level->prop_count; i++) {
        draw_post(pen, level->props[i].position, level->props[i].radius_m, level->props[i].height_m);
    }
}

static void draw_car(const Pen *pen, const CarSpec *spec, const Entity *entity) {
    // Within a quarter of the hull.
    static const int edges[][2] = {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {2, 4}, {3, 4}};
    Axes axes = axes_of(entity->body.orientation);
    vec3s hull[CAR_HULL_POINTS];
    car_hull(spec, hull);
    for (int i = 0; i < CAR_HULL_POINTS; i++) {
        hull[i] = glms_vec3_add(entity->body.position, axes_to_world(axes, hull[i]));
    }
    for (int i = 0; i < 4 * COUNT_OF(edges); i++) {
        draw_line(pen, hull[4 * edges[i / 4][0] + i % 4], hull[4 * edges[i / 4][1] + i % 4]);
    }
    for (int i = 0; i < CAR_HULL_POINTS; i++) {
        draw_line(pen, hull[i], hull[i | 1]);
        draw_line(pen, hull[i], hull[i | 2]);
    }
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        vec3s hub =
            glms_vec3_add(entity->body.position,
                          axes_to_world(axes, car_spec_hub(spec, wheel, entity->car.wheels[wheel].travel_m)));
        draw_line(pen, hub, v3_along(hub, axes.up, -spec->wheel_radius_m));
    }
}

void debug_lines_collision(Painter *painter, Camera camera, const World *world, const WorldState *shown) {
    Pen pen = pen_for(painter, camera);
    for (int cell = 0; cell < world->level->road.count; cell++) {
        draw_cell(&pen, &world->level->road, cell, SECTION_RIGHT_SKIRT, SECTION_LEFT_SKIRT);
    }
    pen.colour = solid_colour;
    draw_solids(&pen, world->level);
    pen.colour = car_colour;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (shown->entities[seat].type == ENTITY_CAR) {
            draw_car(&pen, world_car_spec(world, seat), &shown->entities[seat]);
        }
    }
}

static vec3s on_racing_line(const Level *level, int index) {
    const RoadSample *sample = &level->road.samples[index];
    return v3_along(sample->centre, sample->axes.left, level->line_offsets_m[index]);
}

void debug_lines_navigation(Painter *painter, Camera camera, const World *world, const WorldState *shown,
                            int seat) {
    const Level *level = world->level;
    Pen pen = pen_for(painter, camera);
    int occupied = nav_locate(level, shown->entities[seat].body.position).cell;
    for (int cell = 0; cell < level->road.count; cell++) {
        pen.colour = cell == occupied ? chosen_colour : ground_colour;
        draw_cell(&pen, &level->road, cell, SECTION_RIGHT_VERGE, SECTION_LEFT_VERGE);
        pen.colour = car_colour;
        draw_line(&pen, on_racing_line(level, cell),
                  on_racing_line(level, road_index(&level->road, cell + 1)));
    }
    pen.colour = solid_colour;
    for (const Gate *gate = level->gates; gate < level->gates + level->gate_count; gate++) {
        draw_wall(&pen, scenery_pier_foot(gate, SIDE_LEFT), scenery_pier_foot(gate, SIDE_RIGHT),
                  SCENERY_PIER_HEIGHT_M);
    }
}
