#include "bot/traffic.h"

#include "sim/mode.h"

// Between the centres of two cars.
static const float passing_width_m = 2.9f;
static const float touching_width_m = 2.2f;
static const float alongside_m = 5.5f;
static const float following_m = 6, file_m = 11;
static const float nearby_m = 20, sight_m = 200;
static const float following_s = 0.07f;

static const float edge_margin_m = 1.3f;
static const float pull_out_s = 1.6f; // before catching a car
static const float crawling_mps = 8, parked_mps = 2;
static const float follow_braking_mps2 = 6;

typedef struct {
    float ahead_m, offset_m;
    float along_mps, across_mps;
} Neighbour;

// `gap_m` is how far ahead the other is along the road.
static Neighbour neighbour_of(const World *world, int seat, int other, float gap_m) {
    const Road *road = &world->level->road;
    const Entity *entity = &world->state.entities[other];
    vec3s velocity = axes_to_local(road->samples[entity->car.nav_cell].axes, entity->body.velocity);
    const Entity *self = &world->state.entities[seat];
    // Round the inside of a bend, cars are nearer than the centre line says.
    float direct_m =
        fabsf(gap_m) < nearby_m ? glms_vec3_distance(self->body.position, entity->body.position) : INFINITY;
    return (Neighbour){
        .ahead_m = clamp(gap_m, -direct_m, direct_m),
        .offset_m = entity->car.offset_m,
        .along_mps = velocity.x,
        .across_mps = velocity.y,
    };
}

// The side to pass on: the one that the bot is already on, unless there is no room there.
static float passing_offset_m(const Neighbour *self, const Neighbour *other, float wanted_m, float edge_m) {
    float lean_m = self->offset_m - other->offset_m + 0.3f * (wanted_m - other->offset_m);
    float offset_m = other->offset_m + copysignf(passing_width_m, lean_m);
    return fabsf(offset_m) <= edge_m ? offset_m : other->offset_m - copysignf(passing_width_m, lean_m);
}

static bool is_in_the_way(const Neighbour *self, const Neighbour *other) {
    float apart_m = other->offset_m - self->offset_m;
    float soon_m = apart_m + 0.4f * (other->across_mps - self->across_mps);
    return fabsf(apart_m) < touching_width_m || fabsf(soon_m) < touching_width_m - 0.4f;
}

static float following_speed_mps(const Neighbour *other, float gap_m) {
    float room_m = other->ahead_m - gap_m - following_s * other->along_mps;
    float lead_mps = fmaxf(other->along_mps, 0);
    // Never quite nothing, so that a bot can steer round a car that has stopped.
    float closing_mps = room_m > 0 ? fminf(sqrtf(2 * follow_braking_mps2 * room_m), room_m) : room_m;
    return fmaxf(lead_mps + closing_mps, 3);
}

// A slow car that is still far off counts if it stands on the line, wherever the bot is now.
static bool is_on_the_line(const World *world, int other) {
    const Car *car = &world->state.entities[other].car;
    return fabsf(car->offset_m - world->level->line_offsets_m[car->nav_cell]) < touching_width_m;
}

static bool is_solid(const Car *car) {
    return car->ghost_ticks <= TICK_HZ && car->items.phase_ticks <= TICK_HZ;
}

static bool minds_others(const World *world, int seat) {
    return !world->setup.mode->contactless && world->state.entities[seat].car.items.phase_ticks < TICK_HZ;
}

// On the grid, and in the queue at the end of an open road, cars only wait.
bool traffic_is_parked(const World *world, int seat, int other) {
    const Road *road = &world->level->road;
    const Entity *entity = &world->state.entities[other];
    return entity->car.throttle == 0 && glms_vec3_norm2(entity->body.velocity) < square(parked_mps) &&
           other != seat && world->state.tick > TICK_HZ &&
           (road->closed || entity->car.distance_m < road_finish_m(road)) && minds_others(world, seat) &&
           is_solid(&entity->car);
}

Opening traffic_opening(const World *world, int seat, float wanted_offset_m) {
    Neighbour self = neighbour_of(world, seat, seat, 0);
    float edge_m =
        world->level->road.samples[world->state.entities[seat].car.nav_cell].half_width_m - edge_margin_m;
    float rightmost_m = -edge_m;
    float leftmost_m = edge_m;
    float nearest_m = INFINITY;
    Opening opening = {wanted_offset_m, INFINITY, INFINITY};
    bool solid = minds_others(world, seat);
    for (int i = 0; solid && i < world->setup.seat_count; i++) {
        const Car *car = &world->state.entities[i].car;
        float gap_m =
            road_gap_m(&world->level->road, world->state.entities[seat].car.distance_m, car->distance_m);
        if (gap_m <= -nearby_m || gap_m > sight_m || i == seat || !is_solid(car) ||
            traffic_is_parked(world, seat, i)) {
            continue;
        }
        Neighbour other = neighbour_of(world, seat, i, gap_m);
        if (other.ahead_m < -alongside_m) {
            continue;
        }
        if (other.ahead_m > 0 && other.ahead_m < nearby_m) {
            opening.file_mps = fminf(opening.file_mps, following_speed_mps(&other, file_m));
        }
        bool blocking = other.along_mps < crawling_mps && is_on_the_line(world, i);
        if ((other.ahead_m > alongside_m - 2 && is_in_the_way(&self, &other)) ||
            (other.ahead_m > 12 && blocking)) {
            opening.speed_mps = fminf(opening.speed_mps, following_speed_mps(&other, following_m));
        }
        float catching_m = following_m + 6 + pull_out_s * (self.along_mps - other.along_mps);
        if (other.ahead_m < alongside_m && other.offset_m > self.offset_m) {
            leftmost_m = fminf(leftmost_m, other.offset_m - passing_width_m);
        } else if (other.ahead_m < alongside_m) {
            rightmost_m = fmaxf(rightmost_m, other.offset_m + passing_width_m);
        } else if (other.ahead_m < fminf(catching_m, nearest_m) &&
                   (fabsf(other.offset_m - wanted_offset_m) < passing_width_m || blocking)) {
            nearest_m = other.ahead_m;
            opening.offset_m = passing_offset_m(&self, &other, wanted_offset_m, edge_m);
        }
    }
    opening.offset_m = rightmost_m > leftmost_m ? (rightmost_m + leftmost_m) / 2
                                                : clamp(opening.offset_m, rightmost_m, leftmost_m);
    opening.offset_m = clamp(opening.offset_m, -edge_m, edge_m);
    return opening;
}
