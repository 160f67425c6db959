#include "sim/items.h"

enum { MOST_ROWS = 10, MOST_ACROSS = 5, SITES = 9 };
static const float row_spacing_m = 420, box_spacing_m = 3.1f, box_reach_m = 0.65f, edge_margin_m = 1.2f;
// The first row lets the field spread out, and nothing from the last can decide the race at the line.
static const float first_row_m = 170, last_row_m = 330;
static const float site_spacing_m = 12;

static bool touches(const Entity *car, Bulk bulk, vec3s position) {
    vec3s local = axes_to_local(axes_of(car->body.orientation), glms_vec3_sub(position, car->body.position));
    return glms_vec3_distance(local, glms_vec3_maxv(bulk.low, glms_vec3_minv(bulk.high, local))) <
           box_reach_m;
}

static void move(World *world, int index, const Strikers *strikers) {
    Entity *box = &world->state.entities[index];
    if (box->box.gone_ticks > 0) {
        box->box.gone_ticks--;
        return;
    }
    for (const struct Striker *striker = strikers->items; striker < strikers->items + strikers->count;
         striker++) {
        Entity *car = &world->state.entities[striker->index];
        if (car->type == ENTITY_CAR &&
            glms_vec3_distance2(striker->position, box->body.position) <
                square(striker->reach_m + box_reach_m) &&
            touches(car, striker->bulk, box->body.position)) {
            box->box.gone_ticks = BOX_GONE_TICKS;
            if (items_have_room(&car->car.items)) {
                car->car.items.roll_ticks = ITEM_ROLL_TICKS;
            }
        }
    }
}

static bool rests(const Entity *entity) {
    return entity->box.gone_ticks == 0;
}

static bool looks_different(const Entity *sent, const Entity *now) {
    return rests(sent) || now->box.gone_ticks > sent->box.gone_ticks;
}

const Behaviour box_behaviour = {
    .foreseen = true, .move = move, .rests = rests, .looks_different = looks_different};

static float straightest_near_m(const Road *road, float distance_m) {
    float best_m = distance_m, least = INFINITY;
    for (int i = 0; i < SITES; i++) {
        float site_m = distance_m + ((float)i - (SITES - 1) / 2.0f) * site_spacing_m;
        float bend = fabsf(road_at(road, site_m).curvature) +
                     fabsf(road_at(road, site_m - 2 * site_spacing_m).curvature);
        if (bend < least) {
            least = bend;
            best_m = site_m;
        }
    }
    return best_m;
}

static void lay_row(World *world, float distance_m) {
    RoadSample sample = road_at(&world->level->road, distance_m);
    int count =
        clamp_int(1 + (int)(2 * (sample.half_width_m - edge_margin_m) / box_spacing_m), 2, MOST_ACROSS);
    float spacing_m = fmaxf(box_spacing_m, 2 * sample.half_width_m / count);
    for (int i = 0; i < count; i++) {
        vec3s foot = v3_along(sample.centre, sample.axes.left, (i - (count - 1) / 2.0f) * spacing_m);
        world_add(world,
                  &(Entity){.type = ENTITY_BOX,
                            .body = {.orientation = orientation_facing(sample.axes.forward, sample.axes.up),
                                     .position = v3_along(foot, sample.axes.up, BOX_HEIGHT_M)}});
    }
}

void items_lay_out(World *world) {
    const Road *road = &world->level->road;
    float course_m = road_finish_m(road) - road_start_m(road);
    float first_m = fminf(first_row_m, 0.4f * course_m);
    float span_m = fmaxf(course_m - first_m - last_row_m, 0);
    int rows = min_int(1 + (int)(span_m / row_spacing_m + 0.5f), MOST_ROWS);
    for (int row = 0; row < rows; row++) {
        lay_row(world,
                straightest_near_m(road, road_start_m(road) + first_m + span_m * row / max_int(rows - 1, 1)));
    }
    ShortCut cuts[SHORT_CUTS_MOST];
    int count = short_cuts_find(world->level, cuts);
    for (int i = 0; i < count; i++) {
        world_add(world, &(Entity){.type = ENTITY_SHORT_CUT,
                                   .body = {.orientation = glms_quat_identity(),
                                            .position = short_cut_ground(world->level,
                                                                         short_cut_point(&cuts[i], 0.5f))},
                                   .short_cut = cuts[i]});
    }
}
