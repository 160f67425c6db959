#include "core/random.h"
#include "level/nav.h"
#include "modes/modes.h"
#include "sim/obstacle.h"
#include "sim/obstacle_spec.h"
#include "support/session/rig.h"

static Entity *place(World *world, ObstacleKind kind, float x, float y) {
    obstacle_spawn(world, &(Obstacle){kind, v3(x, y, 0)});
    Entity *entity = &world->state.entities[MAX_ENTITIES - 1];
    while (entity->type == ENTITY_NONE) {
        entity--;
    }
    return entity;
}

typedef struct {
    float lost_share; // of the car's speed
    float highest_m, thrown_m, settled_s;
} Outcome;

static Outcome drive_into(ObstacleKind kind, float speed_mps, float aside_m) {
    World *world = rig_world(rig_plain(0), 1, 0);
    const Entity *obstacle = place(world, kind, 500, aside_m);
    rig_launch(world, 0, v2(496.5f, 0), 0, speed_mps);
    Outcome outcome = {0};
    for (int tick = 0; tick < 20 * TICK_HZ && (tick < TICK_HZ || !entity_rests(obstacle)); tick++) {
        float before_mps = rig_speed_mps(world);
        if (rig_drive(world, rig_command(0, 0, tick > TICK_HZ && before_mps > 2), TICK_S, EVENT_KNOCK)) {
            outcome.lost_share += (before_mps - rig_speed_mps(world)) / speed_mps;
        }
        assert_between(rig_body(world)->position.z, 0.3, 0.55);
        assert_between(obstacle->body.position.z, 0.1, 8);
        assert_int_equal(rig_count_events(world, 0, EVENT_IMPACT), 0);
        outcome.highest_m = fmaxf(outcome.highest_m, obstacle->body.position.z);
        outcome.settled_s = tick * TICK_S;
    }
    assert_true(entity_rests(obstacle));
    outcome.thrown_m = obstacle->body.position.x - 500;
    rig_free(world);
    return outcome;
}

TEST(a_cone_flies_for_nothing_a_barrel_costs_a_little_and_tyres_cost_much) {
    Outcome cone = drive_into(OBSTACLE_CONE, 30, 0.3f);
    Outcome barrel = drive_into(OBSTACLE_BARREL, 30, 0.3f);
    Outcome tyres = drive_into(OBSTACLE_TYRES, 30, 0.3f);
    assert_between(cone.lost_share, 0, 0.015);
    assert_between(barrel.lost_share, 0.03, 0.1);
    assert_between(tyres.lost_share, 0.15, 0.35);
    assert_between(cone.highest_m, 1.5, 6);
    assert_between(tyres.highest_m, 0.5, 1.5);
    assert_true(barrel.settled_s > tyres.settled_s);
}

TEST(at_any_speed_it_is_thrown_forwards_and_settles_and_the_car_stays_down) {
    static const float speeds_mps[] = {4, 12, 70};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        for (int i = 0; i < COUNT_OF(speeds_mps); i++) {
            assert_between(drive_into(kind, speeds_mps[i], 0).thrown_m, 0.1 * speeds_mps[i], 250);
        }
    }
}

TEST(a_near_miss_leaves_it_asleep_and_one_that_is_hit_wakes_the_next) {
    World *world = rig_world(rig_plain(0), 1, 0);
    const Entity *missed = place(world, OBSTACLE_CONE, 495, 1.25f);
    const Entity *tyres = place(world, OBSTACLE_TYRES, 500, 0);
    const Entity *behind = place(world, OBSTACLE_BARREL, 501, 0.2f);
    Entity before = *missed;
    rig_launch(world, 0, v2(490, 0), 0, 20);
    while (entity_rests(tyres)) {
        rig_hold(world, (Command){0}, TICK_S);
    }
    rig_hold(world, (Command){0}, 2 * TICK_S);
    assert_between(behind->body.velocity.x, 10, 40);
    assert_true(fields_equal(entity_fields[ENTITY_OBSTACLE], missed, &before, FIELD_CARRIED));
    rig_free(world);
}

TEST(one_that_a_parked_car_leans_on_goes_to_sleep) {
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        World *world = rig_world(rig_plain(0), 1, 0);
        const Entity *obstacle = place(world, kind, 501.9f, 0);
        rig_launch(world, 0, v2(500, 0), 0, 0);
        rig_hold(world, (Command){0}, 12);
        assert_true(entity_rests(obstacle));
        assert_between(obstacle->body.position.x, 502.05, 510);
        rig_free(world);
    }
}

TEST(a_rail_stops_it_and_the_edge_of_the_world_removes_it) {
    World *world = rig_world(rig_plain(0), 1, 0);
    Entity *stopped = place(world, OBSTACLE_BARREL, 500, PLAIN_WALL_Y_M - 3);
    Entity *lost = place(world, OBSTACLE_BARREL, -195, 0);
    stopped->body.velocity = v3(20, 60, 0);
    lost->body.velocity = v3(-60, 0, 0);
    stopped->obstacle.moving_ticks = lost->obstacle.moving_ticks = 1;
    rig_hold(world, (Command){0}, 1);
    assert_between(stopped->body.position.y, 0, PLAIN_WALL_Y_M - 0.3);
    assert_int_equal(lost->type, ENTITY_NONE);
    rig_free(world);
}

TEST(where_cars_pass_through_each_other_they_still_hit_obstacles) {
    Mode mode = race_mode;
    mode.contactless = true;
    Setup setup = rig_setup(2, 0, SKILL_HARD, 1);
    setup.mode = &mode;
    World *world = world_create(rig_plain(0), &setup);
    world->state.tick = 0;
    place(world, OBSTACLE_CONE, 520, 0);
    rig_launch(world, 0, v2(490, 0), 0, 20);
    rig_launch(world, 1, v2(500, 0), 0, 0);
    assert_int_equal(rig_drive(world, (Command){0}, 1, EVENT_IMPACT), 0);
    assert_true(rig_drive(world, (Command){0}, 1, EVENT_KNOCK) > 0);
    assert_near(world->state.entities[1].body.position.x, 500, 0.01);
    rig_free(world);
}

static void assert_sound(const World *world) {
    for (int i = 0; i < TRACK_MAX_OBSTACLES; i++) {
        const Entity *entity = &world->state.entities[MAX_SEATS + i];
        vec3s at = entity->body.position;
        NavPoint place = nav_locate(world->level, at);
        assert_int_equal(entity->type, ENTITY_OBSTACLE);
        assert_between(at.z - terrain_height(&world->level->terrain, v3_xy(at)), 0, 30);
        assert_true(place.zone != ZONE_ROAD || place.height_m > 0);
    }
    for (const Event *event = world->events.items; event < world->events.items + world->events.count;
         event++) {
        assert_true(event->seat < world->setup.seat_count && event->other < world->setup.seat_count);
    }
}

TEST(a_pack_ploughs_through_a_full_track_which_rewinds_exactly_and_all_settles) {
    enum { SEATS = 6, REWIND_TICKS = 20 };
    static Track track;
    static WorldState saved;
    track_generate(&track, 2, THEME_ALPINE);
    rig_strew(&track, TRACK_MAX_OBSTACLES, 20, 2.5f);
    World *world = rig_world(level_build(&track), SEATS, 1);
    World *other = rig_world(world->level, SEATS, 1);
    Random random = random_stream(1, "commands");
    int most_awake = 0;
    for (int round = 0; round < 30; round++) {
        Command commands[MAX_SEATS] = {0};
        for (int seat = 0; seat < SEATS; seat++) {
            commands[seat] = rig_command(random_range(&random, -0.2f, 0.2f), 1, 0);
        }
        saved = world->state;
        rig_hold(other, rig_command(1, 1, 0), 0.1f);
        other->state = saved;
        for (int tick = 0; tick < REWIND_TICKS; tick++) {
            world_step(world, commands);
            world_step(other, commands);
        }
        assert_memory_equal(&other->state, &world->state, sizeof saved);
        assert_sound(world);
        int awake = 0;
        for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
            awake += !entity_rests(&world->state.entities[i]);
        }
        most_awake = max_int(most_awake, awake);
    }
    assert_in_range(most_awake, 30, TRACK_MAX_OBSTACLES);
    for (int seat = 0; seat < SEATS; seat++) {
        rig_launch_on_road(world, seat, 900 + 10 * seat, 0, 0);
    }
    rig_hold(world, (Command){0}, 20);
    assert_sound(world);
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        assert_true(entity_rests(&world->state.entities[i]));
    }
    world_free(other);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cone_flies_for_nothing_a_barrel_costs_a_little_and_tyres_cost_much),
        cmocka_unit_test(at_any_speed_it_is_thrown_forwards_and_settles_and_the_car_stays_down),
        cmocka_unit_test(a_near_miss_leaves_it_asleep_and_one_that_is_hit_wakes_the_next),
        cmocka_unit_test(one_that_a_parked_car_leans_on_goes_to_sleep),
        cmocka_unit_test(a_rail_stops_it_and_the_edge_of_the_world_removes_it),
        cmocka_unit_test(where_cars_pass_through_each_other_they_still_hit_obstacles),
        cmocka_unit_test(a_pack_ploughs_through_a_full_track_which_rewinds_exactly_and_all_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
