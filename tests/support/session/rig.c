#include "support/session/rig.h"

#include "level/nav.h"
#include "modes/modes.h"

enum { PLAIN_LENGTH_M = 3000, PLAIN_WIDTH_M = 600, PLAIN_CELL_M = 100 };

static void lay_plain_terrain(Level *level, float grade) {
    Terrain *terrain = &level->terrain;
    *terrain = (Terrain){.columns = 35, .rows = 11, .cell_m = PLAIN_CELL_M, .origin = v2(-200, -500)};
    terrain->heights = ARENA_ARRAY(&level->arena, float, terrain->columns * terrain->rows);
    for (int i = 0; i < terrain->columns * terrain->rows; i++) {
        terrain->heights[i] = (terrain->origin.x + (i % terrain->columns) * terrain->cell_m) * grade - 0.3f;
    }
    terrain->lowest_m = terrain->heights[0] - 1;
    terrain->highest_m = terrain->heights[terrain->columns - 1] + 1;
}

static void raise_plain_obstacles(Level *level, float grade) {
    const int segment_m = 5;
    Barrier *rail = level->barriers = ARENA_NEW(&level->arena, Barrier);
    level->barrier_count = 1;
    rail->count = PLAIN_LENGTH_M / segment_m;
    rail->points = ARENA_ARRAY(&level->arena, vec3s, rail->count);
    for (int i = 0; i < rail->count; i++) {
        rail->points[i] = v3(i * segment_m, PLAIN_WALL_Y_M, i * segment_m * grade);
    }
    level->props = ARENA_NEW(&level->arena, Prop);
    level->props[level->prop_count++] =
        (Prop){.position = v3(PLAIN_TREE_X_M, PLAIN_TREE_Y_M, PLAIN_TREE_X_M * grade),
               .height_m = 10,
               .radius_m = 0.3f};
}

Level *rig_plain(float grade) {
    Arena arena = {0};
    Level *level = ARENA_NEW(&arena, Level);
    level->arena = arena;
    vec3s third = v3(PLAIN_LENGTH_M / 3.0f, 0, PLAIN_LENGTH_M / 3.0f * grade);
    for (int i = 0; i < 2; i++) {
        level->track.points[level->track.point_count++] =
            (TrackPoint){.position = glms_vec3_scale(third, 3 * i),
                         .handle_in = glms_vec3_negate(third),
                         .handle_out = third,
                         .width_m = PLAIN_WIDTH_M};
    }
    road_build(&level->road, &level->track, &level->arena);
    level->nav = nav_build(&level->road, &level->arena);
    lay_plain_terrain(level, grade);
    raise_plain_obstacles(level, grade);
    level->gates[level->gate_count++] = (Gate){.distance_m = PLAIN_LENGTH_M};
    for (int i = 0; i < LEVEL_GRID_SLOTS; i++) {
        level->grid[i] = nav_reset_pose(level, 100, 10 * i);
    }
    return level;
}

void rig_strew(Track *track, int count, float from_m, float row_gap_m) {
    const int columns = 4;
    Arena arena = {0};
    Road road;
    road_build(&road, track, &arena);
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        RoadSample sample = road_at(&road, from_m + row * row_gap_m);
        float offset_m = 2.2f * (i % columns - 1.5f) + 0.5f * (row % 3 - 1);
        track->obstacles[track->obstacle_count++] =
            (Obstacle){i % OBSTACLE_KIND_COUNT, v3_along(sample.centre, sample.axes.left, offset_m)};
    }
    arena_free(&arena);
}

Setup rig_setup(int people, int bots, Skill skill, int laps) {
    Setup setup = {.mode = &race_mode, .laps = laps, .skill = skill};
    while (setup.seat_count < people) {
        setup.seats[setup.seat_count++] = (SeatSetup){.name = "Player", .person = true};
    }
    match_add_bots(&setup, bots, 1);
    return setup;
}

World *rig_world(const Level *level, int seats, int car_model) {
    Setup setup = rig_setup(seats, 0, SKILL_HARD, 3);
    for (int seat = 0; seat < seats; seat++) {
        setup.seats[seat].car_model = car_model;
    }
    World *world = world_create(level, &setup);
    rig_hold(world, (Command){0}, COUNTDOWN_TICKS * TICK_S);
    return world;
}

void rig_free(World *world) {
    Level *level = (Level *)world->level;
    world_free(world);
    level_free(level);
}

static void launch(World *world, int seat, vec3s ground, vec3s forward, vec3s up, float speed_mps) {
    const CarSpec *spec = world_car_spec(world, seat);
    Entity *entity = &world->state.entities[seat];
    entity->body = (Body){
        .orientation = orientation_facing(forward, up),
        .position = v3_along(ground, up, spec->centre_height_m),
        .velocity = glms_vec3_scale(forward, speed_mps),
    };
    NavPoint place = nav_locate(world->level, ground);
    Car *car = &entity->car;
    *car = (Car){.gear = 1,
                 .nav_cell = place.cell,
                 .distance_m = place.distance_m,
                 .offset_m = place.offset_m,
                 .reset_m = place.distance_m};
    float spin_radps = speed_mps / spec->wheel_radius_m;
    while (car->gear < spec->gear_count &&
           spin_radps * spec->gear_ratios[car->gear - 1] > 0.85f * spec->redline_rpm * RADPS_PER_RPM) {
        car->gear++;
    }
    for (int i = 0; i < WHEEL_COUNT; i++) {
        car->wheels[i].spin_radps = spin_radps;
    }
}

void rig_launch(World *world, int seat, vec2s at, float heading_rad, float speed_mps) {
    Axes plane = world->level->road.samples[0].axes;
    vec3s ground = v3(at.x, at.y, at.x * plane.forward.z / plane.forward.x);
    launch(world, seat, ground, axes_to_world(plane, v3(cosf(heading_rad), sinf(heading_rad), 0)), plane.up,
           speed_mps);
}

void rig_launch_on_road(World *world, int seat, float distance_m, float offset_m, float speed_mps) {
    RoadSample sample = road_at(&world->level->road, distance_m);
    launch(world, seat, v3_along(sample.centre, sample.axes.left, offset_m), sample.axes.forward,
           sample.axes.up, speed_mps);
}

Command rig_command(float steer, float throttle, float brake) {
    return (Command){.steer = command_axis(steer),
                     .throttle = command_axis(throttle),
                     .brake = command_axis(brake),
                     .buttons = BUTTON_DRIFT_ASSIST};
}

int rig_count_events(const World *world, int seat, EventType type) {
    int count = 0;
    for (int i = 0; i < world->events.count; i++) {
        count += world->events.items[i].type == type && world->events.items[i].seat == seat;
    }
    return count;
}

int rig_drive(World *world, Command command, float seconds, EventType counted) {
    Command commands[MAX_SEATS] = {command};
    int count = 0;
    for (long tick = lroundf(seconds * TICK_HZ); tick > 0; tick--) {
        world_step(world, commands);
        count += rig_count_events(world, 0, counted);
    }
    return count;
}
